"""A puzzle, as a Bayes table with the words that each figure came from."""

from typing import NamedTuple

from flint import fmpq

from grammar.span import Span


class Figure(NamedTuple):
    value: fmpq
    source: Span

    @property
    def complement(self) -> "Figure":
        return Figure(1 - self.value, self.source)


class Row(NamedTuple):
    name: str
    prior: Figure
    likelihood: Figure


class Puzzle(NamedTuple):
    rows: list[Row]
    clue: str
    question: Span
    asked: Row | None
    """None if the question is how likely the clue is."""
    convention: str
    """What the puzzle leaves unsaid, to follow "I took it that"."""
    is_denied: bool = False
    """Whether the question is about all the other rows."""
