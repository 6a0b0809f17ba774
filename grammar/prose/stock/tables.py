"""A table run into a sentence: "the defect rates are: A, 2%; B, 3%; C, 5%"."""

import re
from collections.abc import Iterator

from grammar.prose.stock.retelling import Sentences, spelt
from grammar.prose.text.tokens import JOINTS, Token, has, shape_of

# It is found by its shape: c for a word such as "rates", w for another, 9 for a probability.
_ENTRY = re.compile(r"(w{1,4})[,:]?(9)(?:,+|$)")
_TABLE = re.compile(rf"([^:9c]*c[^:9]*):(?:{_ENTRY.pattern}){{2,}}")
_LETTERS = {"WORD": "w", "LABEL": "w", "AMOUNT": "9", "CHANCE": "c", ":": ":"}
_LETTERS |= dict.fromkeys(JOINTS, ",")


def with_tables(sentences: Sentences) -> Sentences:
    return [told for sentence in sentences for told in _retold(sentence)]


def _retold(sentence: list[Token]) -> Iterator[list[Token]]:
    shape = shape_of(sentence[:-1], _LETTERS)
    if not (table := _TABLE.fullmatch(shape)):
        yield sentence
        return
    heading = sentence[: table.end(1)]
    heading = heading[:-1] if has(heading[-1:], "IS") else heading
    for entry in _ENTRY.finditer(shape, table.end(1)):
        name, amount = sentence[slice(*entry.span(1))], sentence[entry.start(2)]
        yield spelt(["for", *name, ",", *heading, "is", amount, sentence[-1]], name[0])
