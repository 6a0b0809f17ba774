"""Put each sentence about a verdict in one form, so that one pattern reads them all."""

from collections.abc import Iterator
from itertools import takewhile

from grammar.prose import words
from grammar.prose.text.tokens import JOINTS, REPORTING, Token, at, has, split, supplied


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


def without_comments(tokens: list[Token]) -> list[Token]:
    """To block a letter wrongly is still to block it, unless the question is about the mistake."""
    if any(has(s, "RIGHT", "WRONG") for s in split(tokens, "STOP") if not has(s, "AMOUNT")):
        return tokens
    return [token for index, token in enumerate(tokens) if not _is_comment(tokens, index)]


def _is_comment(tokens: list[Token], index: int) -> bool:
    """With no object, as in "wrongly blocks 5% of the time", the adverb tells which cases."""
    if not (tokens[index].kind in ("RIGHT", "WRONG") and tokens[index].word.endswith("ly")):
        return False
    before, verb, after, later = (at(tokens, index + step) for step in (-1, 1, 2, 3))
    has_cases = after.kind == "DETERMINER" or (after.kind, later.kind) == ("AMOUNT", "OF")
    has_cases |= before.kind == "IS" and after.kind in ("STOP", *JOINTS)
    return verb.kind == "WORD" and verb.stem in words.SORTING and has_cases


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
