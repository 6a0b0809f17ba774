"""Verbs that give a verdict in one word: "fails the test", "rejects", "convicts".

Alone, such a verb is an event like any other. Beside "positive" or "correctly" it is a result.
"""

from itertools import pairwise

from grammar.prose import words
from grammar.prose.text.tokens import (
    REPORTING,
    RESULTS,
    Token,
    at,
    has,
    in_sentences_with,
    says,
    says_any,
)

_SIDES = dict.fromkeys(words.CONDEMNING, "POSITIVE") | dict.fromkeys(words.CLEARING, "NEGATIVE")
_GRADES = {"fail": "POSITIVE", "pass": "NEGATIVE"}


def with_rulings(tokens: list[Token]) -> list[Token]:
    rulings = _rulings(tokens)
    if not (rulings and _seeks_fault(tokens) and _is_mixed(tokens, rulings)):
        return tokens
    return [
        token._replace(kind=rulings[index], is_light=False) if index in rulings else token
        for index, token in enumerate(tokens)
    ]


def _rulings(tokens: list[Token]) -> dict[int, str]:
    """The result at each place that gives one. A verb that does so once does so as a participle."""
    is_sorting = any(token.stem in ("reject", "accept") for token in tokens)
    plain = {i: side for i in range(len(tokens)) if (side := _side(tokens, i, is_sorting))}
    sides = {tokens[index].stem: side for index, side in plain.items()}
    return {
        index: sides[token.stem]
        for index, token in enumerate(tokens)
        if token.stem in sides and token.kind == "WORD" and (index in plain or token.form == "ed")
    }


def _side(tokens: list[Token], index: int, is_sorting: bool) -> str | None:
    token, ahead = tokens[index], tokens[index + 1 : index + 5]
    if token.kind != "WORD" or token.is_name:
        return None
    if (token.stem in words.CLEARING or token.stem == "pass") and says(ahead[:1], "for", "to"):
        return None  # To be "accepted for treatment" is no all-clear.
    if token.stem in _GRADES:  # A pump that fails is no verdict.
        is_test = says_any(ahead, words.EXAMINATIONS)
        is_test |= is_sorting and not (has(ahead, "FOR") or says(ahead, "under"))
        is_judged = is_test or has(ahead[:1], "AMOUNT") or at(ahead, 0).word == "it"
        return _GRADES[token.stem] if is_judged else None
    is_adjective = token.stem == "clear" and token.form == "base" and not has(ahead[:1], "AMOUNT")
    return None if is_adjective else _SIDES.get(token.stem)


def _seeks_fault(tokens: list[Token]) -> bool:
    """To fail is a positive result only where the test looks for something unwanted."""
    roots = {words.SYNONYMS.get(root, (root,))[0] for root in (words.root(t.word) for t in tokens)}
    return bool((roots | set(map(_family, roots))) & words.UNWANTED)


def _is_mixed(tokens: list[Token], rulings: dict[int, str]) -> bool:
    """Whether the problem has another way to say the same."""
    if len({_family(words.root(tokens[index].word)) for index in rulings}) > 1:
        return True
    told = in_sentences_with(tokens, "AMOUNT", "ASK")
    rest = [t for t, after in pairwise(told) if t.stem != "accus" and after.stem not in _SIDES]
    return has(tokens, *RESULTS) or has(rest, "RIGHT", "WRONG", *REPORTING)


def _family(root: str) -> str:
    return words.OPPOSITES.get(root, (root,))[0]
