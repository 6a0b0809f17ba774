"""What a question needs from a table. Whoever can read files provides it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple, Protocol

from grammar.language.message import Name
from grammar.language.tables import Mark


class Head(NamedTuple):
    """The top of a table, and what a reply should say of where it was found."""

    names: Sequence[str]
    sample: Sequence[Sequence[str]]
    delimiter: str = ""
    sheet: str | None = None
    sheets: Sequence[str] = ()
    footer: Sequence[str] = ()
    """The first words of rows under the table that are no part of it, such as a total."""


class Cuts(NamedTuple):
    """Numbers that lie between the same two points may be counted together."""

    points: Sequence[float]
    mark: Mark | None


class Words(NamedTuple):
    """Cells that are neither missing nor one of these may be counted together."""

    folded: Collection[str]


class Lump(NamedTuple):
    """Rows counted together. Whatever the question says of these cells, it says of them all."""

    cells: Sequence[str]
    rows: int
    highest: Sequence[str]
    """For a column with `Cuts`, where `cells` has the lowest."""
    first: Sequence[tuple[int, Sequence[str]]]
    """The numbers of the first few rows, with the cells that were asked for."""


class Source(Protocol):
    @property
    def head(self) -> Head: ...

    def size(self) -> int:
        """The number of rows."""

    def lumps(
        self,
        columns: Mapping[int, Cuts | Words | None],
        listing: Sequence[int] = (),
        most: int | None = None,
    ) -> list[Lump]:
        """Rows, counted by their cells in the columns: the largest `most` lumps, in that order."""

    def resembling(self, words: Words, columns: Sequence[int]) -> list[list[str]]:
        """For each column, its cells that are one of the words, and perhaps some others."""


Opener = Callable[[Name | None], Source]
"""Opens the sheet of that name, or the first that holds a table. Raises a `Problem` if it can't."""

LISTED_ROWS = 10
