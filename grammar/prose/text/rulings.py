"""Verbs that give a verdict in one word: "fails the test", "rejects", "convicts".

Alone, such a verb is an event like any other. Beside "positive" or "correctly" it is a result.
"""

from collections.abc import Iterator
from itertools import pairwise, takewhile

from grammar.prose import words
from grammar.prose.text.tokens import JOINTS, REPORTING, Token, at, has, says, split, supplied


def with_rulings(tokens: list[Token]) -> list[Token]:
    roots = {words.SYNONYMS.get(root, (root,))[0] for root in (words.root(t.word) for t in tokens)}
    roots |= {words.OPPOSITES[root][0] for root in roots & words.OPPOSITES.keys()}
    found = {index: side for index in range(len(tokens)) if (side := _side(tokens, index))}
    sides = {tokens[index].stem: side for index, side in found.items()}
    found = {
        i: sides[t.stem]
        for i, t in enumerate(tokens)
        if t.stem in sides and t.kind == "WORD" and (i in found or t.form == "ed")
    }
    if not (found and roots & words.UNWANTED and _is_mixed(tokens, found)):
        return tokens
    return [
        t._replace(kind=found[i], is_light=False) if i in found else t for i, t in enumerate(tokens)
    ]


def _side(tokens: list[Token], index: int) -> str | None:
    token, ahead = tokens[index], tokens[index + 1 : index + 5]
    if token.kind != "WORD" or token.is_name:
        return None
    if token.stem in ("pass", "fail"):  # A pump that fails is no verdict.
        is_test = any(other.stem in words.EXAMINATIONS for other in ahead)
        is_test |= not (has(ahead, "FOR") or says(ahead, "under")) and any(
            t.stem in ("reject", "accept") for t in tokens
        )
        is_judged = is_test or has(ahead[:1], "AMOUNT") or at(ahead, 0).word == "it"
        return ("POSITIVE" if token.stem == "fail" else "NEGATIVE") if is_judged else None
    if token.stem == "clear" and token.form == "base" and not has(ahead[:1], "AMOUNT"):
        return None
    return (
        "POSITIVE"
        if token.stem in words.CONDEMNING
        else "NEGATIVE"
        if token.stem in words.CLEARING
        else None
    )


def _is_mixed(tokens: list[Token], found: dict[int, str]) -> bool:
    """Whether the problem has another way to say the same."""
    told = [t for s in split(tokens, "STOP") if has(s, "AMOUNT", "ASK") for t in s]
    families = {
        words.OPPOSITES.get(root, (root,))[0]
        for root in (words.root(tokens[i].word) for i in found)
    }
    told = [
        t
        for t, after in pairwise(told)
        if t.stem != "accus" and after.stem not in words.CONDEMNING | words.CLEARING
    ]
    return (
        len(families) > 1
        or has(tokens, "POSITIVE", "NEGATIVE")
        or has(told, "RIGHT", "WRONG", *REPORTING)
    )


def with_as(tokens: list[Token]) -> Iterator[Token]:
    """ "Calls a grey van white" as "calls a grey van as white", and likewise "misjudges"."""
    verdicts = {end for index in range(len(tokens)) if (end := _bare_verdict(tokens, index))}
    for index, token in enumerate(tokens):
        if index in verdicts:
            yield supplied(token, "as", "AS")
        if token.kind == "AS" and _lacks_verb(tokens, index):
            yield supplied(token, "judged", "JUDGES")
        is_judging = token.kind == "WRONG" and token.word.startswith("mis") and token.form
        if is_judging and has(takewhile(_is_in_clause, tokens[index : index + 12]), "AS"):
            yield from (supplied(token, "wrongly", "WRONG"), token._replace(kind="JUDGES"))
        else:
            yield token


def _lacks_verb(tokens: list[Token], index: int) -> bool:
    """As the second half of "marks 90% of spam as spam and 2% of real mail as spam" does."""
    earlier = list(
        takewhile(lambda t: t.kind != "STOP", reversed(tokens[max(index - 40, 0) : index]))
    )
    clause = list(takewhile(_is_in_clause, earlier))
    is_bare = has(clause[-1:], "AMOUNT") and not has(clause, *REPORTING, "IS", "WRONG")
    return is_bare and has(earlier, "AS") and (has(earlier, *REPORTING) or has(earlier, "WRONG"))


def _bare_verdict(tokens: list[Token], verb: int) -> int | None:
    """The place of the last word, if it follows the verb's whole object."""
    if tokens[verb].kind != "JUDGES" or at(tokens, verb - 1).kind in ("IS", "DETERMINER"):
        return None
    start = verb + 1 + 2 * (at(tokens, verb + 1).kind == "AMOUNT")
    start += at(tokens, start).kind == "DETERMINER"
    run = list(takewhile(lambda token: token.kind == "WORD", tokens[start : start + 5]))
    is_last = at(tokens, start + len(run)).kind in ("AMOUNT", "WITH", "STOP", *JOINTS)
    others = {token.stem for token in tokens[:verb]}
    is_verdict = (
        len(run) > 2
        and not run[-1].is_plural
        and run[-1].stem != run[-2].stem
        and run[-2].stem in others
    )
    return start + len(run) - 1 if start > verb + 1 and is_last and is_verdict else None


def _is_in_clause(token: Token) -> bool:
    return token.kind not in ("STOP", *JOINTS)
