"""From a table's rows to the groups that a question tells apart. Every cell is judged exactly."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from decimal import Decimal
from functools import cache
from typing import NamedTuple

from flint import fmpq

from engine.comparisons import compare
from engine.events import Atom, Comparison
from engine.tables import Group, Row
from grammar import limits
from grammar.kinds.tables import cells
from grammar.kinds.tables.columns import Column, Columns
from grammar.kinds.tables.questions import Flaws
from grammar.kinds.tables.source import LISTED_ROWS, Cuts, Words
from grammar.problems import Unclear
from grammar.span import quoted

_LARGEST_FLOAT = fmpq(10**308)


class NotACount(Exception):
    """The column of counts holds a number that is negative or not whole."""


class _Cell(NamedTuple):
    text: str
    number: Decimal | None
    truths: frozenset[Atom]


class _Use:
    """What a question does with one column."""

    def __init__(self, column: Column, comparisons: Iterable[Comparison], is_counts: bool) -> None:
        self.column = column
        own = [comparison for comparison in comparisons if comparison.subject == column.name]
        self.words = {c: c.value.lower() for c in own if isinstance(c.value, str)}
        self.limits = {c: c.value for c in own if isinstance(c.value, fmpq)}
        self.needs_numbers = is_counts or any(c.relation not in ("=", "!=") for c in own)
        self.rows_with_numbers = 0
        self.rows_with_word: Counter[str] = Counter()
        self.has_missing = False
        self._judged = cache(self._judge)

    def lumping(self) -> Cuts | Words | None:
        if not self.column.has_many_values or (self.words and self.limits):
            return None
        if self.words:
            return Words(set(self.words.values()))
        if not any(map(cells.numbers, self.column.sample)):
            raise _holds_words(self.column, list(self.column.sample)[:3])
        points = [max(-_LARGEST_FLOAT, min(_LARGEST_FLOAT, at)) for at in self.limits.values()]
        return Cuts(sorted({int(at.p) / int(at.q) for at in points}), self.column.mark)

    def read(self, raw: str, rows: int) -> _Cell | None:
        """None if its rows must be left out."""
        cell = self._judged(raw)
        if cell is None:
            self.has_missing = True
        elif cell.number is not None:
            self.rows_with_numbers += rows
        else:
            self.rows_with_word[cell.text] += rows
            return None if self.needs_numbers and not self._is_named(cell) else cell
        return cell

    def strays(self) -> dict[str, int]:
        """The words in a column that was compared with numbers. Raises if that makes no sense."""
        words = self.rows_with_word
        if not (self.limits or self.needs_numbers):
            return {}
        is_wordy = words.total() > self.rows_with_numbers
        if is_wordy and (self.needs_numbers or not self.rows_with_numbers):
            raise _holds_words(self.column, [word for word, _ in words.most_common(3)])
        named = self.words.values()
        return {} if is_wordy else {w: n for w, n in words.most_common() if w.lower() not in named}

    def lookalikes(self) -> dict[str, str]:
        asked = {_letters(word): str(c.value) for c, word in self.words.items() if _letters(word)}
        others = [w for w in self.rows_with_word if w.lower() not in self.words.values()]
        return {word: asked[_letters(word)] for word in others if _letters(word) in asked}

    def _is_named(self, cell: _Cell) -> bool:
        """In `children > 2 or children = "5+"`, that word is no stray."""
        return cell.text.lower() in self.words.values()

    def _judge(self, raw: str) -> _Cell | None:
        text = cells.cleaned(raw)
        if (spelling := text.lower()) in cells.MISSING:
            return None
        number = self.column.number(text) if self.limits or not self.words else None
        truths = [c for c, word in self.words.items() if (spelling == word) == (c.relation == "=")]
        if number is None:
            truths += [c for c in self.limits if c.relation == "!="]
        else:
            exact = fmpq(*number.as_integer_ratio())
            truths += [c for c in self.limits if compare(exact, c)]
        return _Cell(text, number, frozenset(truths))


def count(
    table: Columns,
    comparisons: Sequence[Comparison],
    by: Column | None,
    counts: Column | None,
    listed: Sequence[Column],
) -> tuple[list[Group], Flaws]:
    columns = [*[table[comparison.subject] for comparison in comparisons], by, counts]
    uses = {c: _Use(c, comparisons, c is counts) for c in dict.fromkeys(columns) if c}
    lumpings = {c.position: None if c in (by, counts) else u.lumping() for c, u in uses.items()}
    sizes: Counter[tuple[frozenset[Atom], str]] = Counter()
    first: defaultdict[tuple[frozenset[Atom], str], list[Row]] = defaultdict(list)
    labels: dict[object, str] = {}
    left_out = 0
    lumps = table.source.lumps(lumpings, [column.position for column in listed])
    for lump in lumps:
        pairs = zip(uses.items(), lump.cells, strict=True)
        row = {column: cell for (column, use), raw in pairs if (cell := use.read(raw, lump.rows))}
        if len(row) < len(uses):
            left_out += lump.rows
            continue
        size = _size(row[counts]) if counts else 1
        truths = frozenset().union(*[cell.truths for cell in row.values()])
        key = truths, _label(row[by], labels) if by else ""
        sizes[key] += size * lump.rows
        first[key] += [Row(n, tuple(map(cells.cleaned, shown)), size) for n, shown in lump.first]
    limits.TABLE_GROUPS.check(len(sizes))
    limits.TABLE_COUNT.check(sizes.total())
    groups = [
        Group(*key, size, sorted(first[key], key=lambda r: (-r.size, r.number))[:LISTED_ROWS])
        for key, size in sizes.items()
        if size
    ]
    return groups, _flaws(list(uses.values()), left_out)


def _holds_words(column: Column, words: Sequence[str]) -> Unclear:
    return Unclear(
        f"{quoted(column.name)} holds words such as {', '.join(map(quoted, words))}, not numbers.",
        "Compare it with one of them, in quotes if it has digits or signs.",
    )


def _flaws(uses: Sequence[_Use], left_out: int) -> Flaws:
    strays = {use.column.name: words for use in uses if (words := use.strays())}
    return Flaws(
        left_out,
        missing=[use.column.name for use in uses if use.has_missing],
        strays=strays,
        unordered=[use.column.name for use in uses if use.needs_numbers],
        lookalikes={word: asked for use in uses for word, asked in use.lookalikes().items()},
    )


def is_count(number: Decimal) -> bool:
    return number >= 0 and number == number.to_integral_value()


def _size(cell: _Cell) -> int:
    if cell.number is None or not is_count(cell.number):
        raise NotACount(cell.text)
    return int(cell.number)


def _label(cell: _Cell, labels: dict[object, str]) -> str:
    """One spelling for `Yes` and `yes`, and for `11` and `11.0`."""
    label = labels.setdefault(cell.text.lower() if cell.number is None else cell.number, cell.text)
    limits.BREAKDOWN.check(len(labels))
    return label


def _letters(word: str) -> str:
    return re.sub(r"[\s.,;:!?'*_`]|<[^<>]*>|(?<=\w)-(?=\w)", "", word.lower())
