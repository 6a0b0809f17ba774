"""Sentences that the reader writes for itself."""

from collections.abc import Iterable, Sequence

from flint import fmpq

from grammar.prose import words
from grammar.prose.text.tokens import Token, has, span_of, supplied

Sentences = list[list[Token]]


def joined(sentences: Sentences) -> list[Token]:
    return [token for sentence in sentences for token in sentence]


def figure(source: Sequence[Token], value: fmpq, word: str = "%") -> Token:
    """It stands for the whole of its source, so that the reply can quote that."""
    return Token("AMOUNT", word, span_of(source), value=value)


def spelt(parts: Iterable[str | Token], place: Token) -> list[Token]:
    return [
        supplied(place, part, words.KINDS.get((part,), "WORD")) if isinstance(part, str) else part
        for part in parts
    ]


def stating(event: Iterable[str | Token], amount: Token) -> list[Token]:
    """The sentence "… with probability 30%."."""
    return [*spelt([*event, "probability", amount], amount), supplied(amount, ".", "STOP")]


def is_question(sentence: list[Token]) -> bool:
    return has(sentence, "HOW_LIKELY") or (has(sentence, "ASK") and has(sentence, "CHANCE"))
