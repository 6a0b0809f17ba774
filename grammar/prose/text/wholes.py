"""Counts whose sentence opens with what they are out of: "of every 100 smokers, 30 cough"."""

from engine.numbers import ONE, ZERO
from grammar.prose.text.tokens import Token, at, has, says


def with_wholes(sentence: list[Token]) -> list[Token]:
    first, second, third, fourth = (at(sentence, index) for index in range(4))
    if first.kind == "OF" and second.word in ("every", "each") and third.kind == "COUNT":
        return _as_shares(sentence)
    is_all = first.word in ("each", "all") and (second.kind, third.word) == ("OF", "the")
    if is_all and fourth.kind == "COUNT" and has(sentence, "OR"):  # "Each of the 9 sings or acts."
        everyone = first._replace(kind="AMOUNT", value=ONE, whole=fourth.value)
        return [everyone, second, third, *sentence[4:]]
    return list(sentence)


def _as_shares(sentence: list[Token]) -> list[Token]:
    """Unchanged if a later count may be a part of another, and not of the whole."""
    opener, _, whole, *rest = sentence
    counts = (index for index, token in enumerate(rest) if token.kind == "COUNT")
    parts = [index for index in counts if at(rest, index - 1).kind in ("COMMA", "AND")]
    is_nested = any(at(rest, index + 1).kind == "OF" for index in parts) or has(rest, "THESE")
    if not (whole.value and parts) or is_nested or says(rest, "whom", "which"):
        return list(sentence)
    for index in parts:
        rest[index] = rest[index]._replace(
            kind="AMOUNT", value=(rest[index].value or ZERO) / whole.value
        )
    return [opener, *rest]
