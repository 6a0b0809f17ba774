"""Counts whose sentence opens with what they are out of: "of every 100 smokers, 30 cough"."""

from engine.numbers import ZERO
from grammar.prose.stock.retelling import Sentences
from grammar.prose.text.tokens import JOINTS, Token, at, has, says


def with_wholes(sentences: Sentences) -> Sentences:
    """With those counts as shares, unless the story goes on to count "of these"."""
    openings = (sentence[:4] for sentence in sentences if has(sentence, "COUNT"))
    if any(has(opening, "THESE") or has(opening[:3], "OTHER", "REST") for opening in openings):
        return sentences
    return [_as_shares(list(map(_as_rate, sentence))) for sentence in sentences]


def _as_rate(token: Token) -> Token:
    """By itself, "3 in every 10" does not say that there are 10."""
    return token._replace(whole=None) if token.whole and "every" in token.word else token


def _is_opened(clause: list[Token]) -> bool:
    return (
        has(clause[:1], "OF") and says(clause[1:2], "every", "each") and has(clause[2:3], "COUNT")
    )


def _as_shares(sentence: list[Token]) -> list[Token]:
    whole, rest = at(sentence, 2), sentence[3:]
    if not (_is_opened(sentence) and whole.value):
        return sentence
    if again := next((i for i in range(4, len(sentence)) if _is_opened(sentence[i : i + 3])), None):
        return _as_shares(sentence[:again]) + _as_shares(sentence[again:])
    counts = (index for index, token in enumerate(rest) if token.kind == "COUNT")
    parts = [i for i in counts if at(rest, i - 1).kind in JOINTS or (i and rest[i - 1].is_plural)]
    is_nested = any(at(rest, index + 1).kind == "OF" for index in parts) or has(rest, "THESE")
    if not parts or is_nested or says(rest, "whom", "which"):
        return sentence
    for index in parts:
        share = (rest[index].value or ZERO) / whole.value
        rest[index] = rest[index]._replace(kind="AMOUNT", value=share)
    return [sentence[0], *rest]
