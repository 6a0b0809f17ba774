"""A resolved message about a table: what was counted, and what a reply must own up to."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple

from engine.tables import Query
from grammar.kinds.tables.source import Head
from grammar.language.tables import Mark


class Settings(NamedTuple):
    """How the file was read."""

    head: Head
    mark: Mark | None
    """The decimal mark, if the message gave it."""
    counts: str | None
    """The column that says how many individuals a row stands for."""
    is_unweighted: bool
    """Whether the message turned that off."""


class Flaws(NamedTuple):
    left_out: int
    """Rows with a cell that the question needs and cannot use."""
    missing: Sequence[str]
    """The columns where such a cell was empty or NA."""
    strays: Mapping[str, Mapping[str, int]]
    """For each column of numbers, the words in it and how many rows have each."""
    unordered: Sequence[str]
    """The columns where those words were needed as numbers, so that their rows were left out."""
    lookalikes: Mapping[str, str]
    """Values that were not counted as the one asked for, though only punctuation differs."""


class Question(NamedTuple):
    query: Query
    by: str | None
    listed: Sequence[str]
    """The columns to show of the likeliest rows, if those were asked for."""
    settings: Settings
    flaws: Flaws


class Profile(NamedTuple):
    name: str
    words: Mapping[str, int]
    """The commonest, with their rows. In a column of numbers, they are strays."""
    extremes: tuple[Decimal, Decimal] | None
    middle: Decimal | None
    has_percentages: bool
    missing: int | None
    """None where the column has too many different words to count them all."""


class Overview(NamedTuple):
    rows: int
    columns: Sequence[Profile]
    settings: Settings
