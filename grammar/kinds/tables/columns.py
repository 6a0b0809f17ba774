"""A table's columns, and what their first rows say about them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from decimal import Decimal
from functools import cached_property

from grammar import writing
from grammar.kinds.tables import cells
from grammar.kinds.tables.source import Source
from grammar.language.message import Name
from grammar.language.tables import Mark
from grammar.problems import Unclear
from grammar.span import quoted
from grammar.spelling import find_name, nearest

_FEW_VALUES, _MOST_SUGGESTED_FROM, _MOST_LISTED = 32, 2000, 12


class Ambiguous(Exception):
    """A cell such as `1,234`, in a table that nowhere shows which its decimal mark is."""

    def __init__(self, column: str, cell: str) -> None:
        self.column, self.cell = column, cell


class Column:
    def __init__(self, table: "Columns", position: int) -> None:
        self._table, self.position = table, position
        self.name = table.head.names[position]

    @cached_property
    def sample(self) -> dict[str, int]:
        """How often each value comes in the first rows, missing ones aside."""
        raw = Counter(row[self.position] for row in self._table.head.sample)
        return tallied(raw.items())

    @cached_property
    def is_numeric(self) -> bool:
        numbers = sum(rows for text, rows in self.sample.items() if cells.numbers(text))
        return 2 * numbers > sum(self.sample.values())

    @property
    def has_percentages(self) -> bool:
        signed = [text.endswith("%") for text in self.sample if cells.numbers(text)]
        return 2 * sum(signed) > len(signed)

    @property
    def has_many_values(self) -> bool:
        return len(self.sample) > _FEW_VALUES

    @cached_property
    def marks(self) -> set[Mark]:
        """The decimal marks that its cells prove, as `9,5` does and `9,500` does not."""
        both: tuple[Mark, Mark] = (".", ",")
        texts = [text for text in self.sample if "." in text or "," in text]
        readings = [{m for m in both if cells.number(text, m) is not None} for text in texts]
        return {mark for marks in readings if len(marks) == 1 for mark in marks}

    @cached_property
    def mark(self) -> Mark | None:
        if self._table.mark:
            return self._table.mark
        if marks := self.marks or {mark for column in self._table.all for mark in column.marks}:
            return next(iter(marks)) if len(marks) == 1 else self._usual_mark()
        return self._usual_mark()

    def _usual_mark(self) -> Mark | None:
        has_commas = any("," in text and cells.numbers(text) for text in self.sample)
        return None if has_commas or self._table.head.delimiter == ";" else "."

    def number(self, text: str) -> Decimal | None:
        if len(values := cells.numbers(text)) < 2:
            return next(iter(values), None)
        if self.mark is None:
            raise Ambiguous(self.name, text)
        return cells.number(text, self.mark)

    def commonest(self, most: int = _MOST_SUGGESTED_FROM) -> dict[str, int]:
        """As `sample`, but from every row."""
        lumps = self._table.source.lumps({self.position: None}, most=most)
        return tallied((lump.cells[0], lump.rows) for lump in lumps)


class Columns:
    def __init__(self, source: Source, mark: Mark | None) -> None:
        self.source, self.head, self.mark = source, source.head, mark
        self.all = [Column(self, position) for position in range(len(self.head.names))]
        self._by_name = {column.name.lower(): column for column in self.all}

    def find(self, name: str) -> Column | None:
        """However it is spelt: `body mass` finds `Body_Mass`."""
        if (spelling := cells.folded(name)) in self._by_name:
            return self._by_name[spelling]
        alike = [column for column in self.all if find_name(name, [column.name])]
        return alike[0] if len(alike) == 1 else None

    def __getitem__(self, name: str) -> Column:
        return self._by_name[name.lower()]

    def known(self, name: Name) -> Column:
        if column := self.find(name.text):
            return column
        raise misspelt(name, f"{self.title} has no column {quoted(name.text)}.", self.head.names)

    @property
    def title(self) -> str:
        sheet, sheets = self.head.sheet, self.head.sheets
        return (
            f"The sheet {quoted(sheet)}, one of {len(sheets)},"
            if sheet and sheets[1:]
            else "The table"
        )


def tallied(counts: Iterable[tuple[str, int]]) -> dict[str, int]:
    """Each value under its commonest spelling, commonest first. Missing cells are left out."""
    spellings: dict[str, str] = {}
    totals: Counter[str] = Counter()
    for cell, rows in sorted(counts, key=lambda pair: (-pair[1], pair[0])):
        if (text := cells.cleaned(cell)).lower() not in cells.MISSING:
            totals[spellings.setdefault(text.lower(), text)] += rows
    return dict(totals.most_common())


def misspelt(name: Name, reason: str, known: Sequence[str]) -> Unclear:
    """Offers the nearest name, or the only one that holds the words, or else lists some."""
    holding = [other for other in known if name.text.lower() in other.lower()]
    starting = [other for other in known if name.text.lower().startswith(other.lower())]
    partial = holding or starting
    if near := nearest(name.text, known) or (partial[0] if len(partial) == 1 else None):
        suggestion = name.span.replaced(writing.name(near)) if name.span.text else None
        return Unclear(f"{reason} Did you mean {quoted(near)}?", suggestion=suggestion)
    listed = ", ".join(map(quoted, known[:_MOST_LISTED]))
    return Unclear(reason, f"It has {listed}{'…' if known[_MOST_LISTED:] else '.'}" * bool(known))
