"""In a story about a test, "elevated" is a positive result, and "comes back clear" a negative."""

from itertools import pairwise

from grammar.prose import words
from grammar.prose.text.tokens import RESULTS, Token, at, has, says, says_any


def with_results(tokens: list[Token]) -> list[Token]:
    if (
        says_any(tokens, words.RAISED)
        and _tells_of_test(tokens)
        and not says(tokens, *words.LOWERED)
    ):
        tokens = [t._replace(kind="POSITIVE") if t.stem in words.RAISED else t for t in tokens]
    if not has(tokens, "POSITIVE", "SENSITIVITY", "DETECTS", "WRONG"):
        return tokens
    return [
        t._replace(kind="NEGATIVE") if _is_clear(tokens, i) else t for i, t in enumerate(tokens)
    ]


def _tells_of_test(tokens: list[Token]) -> bool:
    is_rated = any(a.kind == "WRONG" and b.kind in RESULTS for a, b in pairwise(tokens))
    is_rated |= has(tokens, "SENSITIVITY") or says(tokens, "abnormal result", "abnormal test")
    is_normal = says(tokens, "normal result") or any(
        _is_clear(tokens, i) for i in range(len(tokens))
    )
    return is_rated or (is_normal and not has(tokens, "POSITIVE"))


def _is_clear(tokens: list[Token], index: int) -> bool:
    """ "The scan is read as normal", but not "the test of normal hearing"."""
    before, token, after = (at(tokens, index + step) for step in (-1, 0, 1))
    if token.word not in ("normal", "clear") or after.kind == "WORD":
        return False
    is_reading = says_any(tokens[max(index - 4, 0) : index], words.READINGS)
    return before.word == "back" or (is_reading and before.kind in ("IS", "AS"))
