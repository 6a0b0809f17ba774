"""Urns with names, and the balls in each: "urn A holds 3 red and 2 blue balls"."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from flint import fmpq

from engine.numbers import ZERO
from grammar.prose import words
from grammar.prose.text.tokens import Token, Tokens, at, has, says, span_of
from grammar.span import Span


class Urn(NamedTuple):
    name: str
    balls: dict[str, fmpq]
    """How many there are of each colour."""
    source: Span

    @property
    def size(self) -> fmpq:
        return sum(self.balls.values(), ZERO)


def is_name(token: Token) -> bool:
    """As in "urn A", "box 2" and "the second bag"."""
    is_number = token.kind == "COUNT" and token.follows(*words.CONTAINERS)
    return is_number or token.kind == "LABEL" or token.word in words.ORDINALS


def urns_in(sentence: Tokens) -> Iterator[Urn]:
    starts = [index for index, token in enumerate(sentence) if is_name(token)]
    for start, end in pairwise([*starts, len(sentence)]):
        name, *told = sentence[start:end]
        told = told[3:] if says(told[:1], "of") else told  # "The first of two urns."
        pairs = [(count, colour) for count, colour in pairwise(told) if count.kind == "COUNT"]
        balls = {colour.word: count.value or ZERO for count, colour in pairs if _is_colour(colour)}
        is_plain = len(balls) == len(pairs) and any(balls.values())
        if is_plain and not has(told, "THAT", "NOT", "OR"):
            noun = at(sentence, start - 1), at(told, told.index(pairs[-1][1]) + 1)
            phrase = [name, pairs[-1][1], *(token for token in noun if token.kind == "WORD")]
            yield Urn(name.word, balls, span_of(phrase))


def _is_colour(token: Token) -> bool:
    return token.kind == "WORD" and token.stem not in words.BALLS | words.CONTAINERS
