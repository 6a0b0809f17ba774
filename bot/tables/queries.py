"""Counting a plain CSV file's rows with DuckDB, which can reach that file and nothing else.

The SQL names columns by their place, and whatever a user wrote is a parameter. It decides no
comparison: it only lumps cells together that the caller is bound to judge alike.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import duckdb

from bot.tables.layout import NoTable
from grammar.kinds.tables.cells import MISSING
from grammar.kinds.tables.source import LISTED_ROWS, Cuts, Head, Lump, Words
from grammar.problems import Refused

_SETTINGS: dict[str, Any] = {
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
    "python_enable_replacements": False,
    "temp_directory": "",
    "memory_limit": "1GB",
}
_DIALECT = """header = true, quote = '"', escape = '"', auto_detect = false, strict_mode = true,
    compression = 'none', hive_partitioning = false"""
_PERHAPS_MISSING = rf"\W*({'|'.join(re.escape(word.strip('#')) for word in sorted(MISSING))})\W*"


class Plain(NamedTuple):
    """A file in UTF-8, with one line of column names and then rows of the same width."""

    path: Path
    delimiter: str
    header: Sequence[str]
    head: Head


class Table:
    def __init__(self, plain: Plain, fallback: Callable[[], Plain] | None = None) -> None:
        """`fallback` gives a plain copy, should the file prove less plain than it began."""
        self._plain, self._fallback = plain, fallback
        self._connection = confined_to(plain.path)

    @property
    def head(self) -> Head:
        return self._plain.head

    def close(self) -> None:
        self._connection.close()

    def size(self) -> int:
        cells = [f"c{position}" for position in range(len(self.head.names))]
        [(rows, filled)] = self._run(
            f"SELECT count(*), count(nullif(trim(concat({', '.join(cells)})), '')) FROM rows"
        )
        return self.size() if rows > filled and self._fall_back() else int(rows)

    def lumps(
        self,
        columns: Mapping[int, Cuts | Words | None],
        listing: Sequence[int] = (),
        most: int | None = None,
    ) -> list[Lump]:
        values = _Parameters()
        parts = [_grouping(f"c{position}", how, values) for position, how in columns.items()]
        keys, lowest, highest = (", ".join(sql) for sql in zip(*parts, strict=True))
        shown = ", ".join(f"coalesce(c{position}, '')" for position in listing)
        first = f"min_by((number, [{shown}]), number, {LISTED_ROWS})" if listing else "[]"
        rows = "(SELECT *, row_number() OVER () AS number FROM rows)" if listing else "rows"
        largest = f"ORDER BY 2 DESC, 1 LIMIT {most}" if most else ""
        found = self._run(
            f"SELECT [{lowest}], count(*), [{highest}], {first} FROM {rows} "
            f"GROUP BY {keys} {largest}",
            values,
        )
        header = [self._plain.header[position] for position in columns]
        if any(cells == header for cells, *_ in found) and self._fall_back():
            return self.lumps(columns, listing, most)  # Two files may have been joined.
        return list(map(Lump._make, found))

    def resembling(self, words: Words, columns: Sequence[int]) -> list[list[str]]:
        values = _Parameters()
        lists = [
            f"list(DISTINCT c{at}) FILTER ({_resembles(f'c{at}', words, values)})" for at in columns
        ]
        [found] = self._run(f"SELECT {', '.join(lists)} FROM rows", values)
        return [sorted(cells or ()) for cells in found]

    def _run(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        columns = ", ".join(f"c{position}: 'VARCHAR'" for position in range(len(self.head.names)))
        file = f"${len(values) + 1}, delim = ${len(values) + 2}"
        rows = f"FROM read_csv({file}, columns = {{{columns}}}, {_DIALECT})"
        path, delimiter, *_ = self._plain
        try:
            query = f"WITH rows AS ({rows}) {sql}"
            return self._connection.execute(query, [*values, str(path), delimiter]).fetchall()
        except duckdb.OutOfMemoryException:
            raise Refused("That question needs more memory than I allow for one table.") from None
        except duckdb.InvalidInputException:
            if self._fall_back():
                return self._run(sql, values)
            raise NoTable("one of its rows is too long") from None

    def _fall_back(self) -> bool:
        if self._fallback is None:
            return False
        self._plain, self._fallback = self._fallback(), None
        self._connection.close()
        self._connection = confined_to(self._plain.path)
        return True


def confined_to(path: Path) -> duckdb.DuckDBPyConnection:
    connection = duckdb.connect(config=_SETTINGS)
    connection.execute("SET allowed_paths = [?]", [str(path)])
    connection.execute(
        "SET enable_progress_bar = false; SET enable_external_access = false; "
        "SET lock_configuration = true"
    )
    return connection


class _Parameters(list[object]):
    def place(self, value: object) -> str:
        self.append(value)
        return f"${len(self)}"


class _Grouping(NamedTuple):
    """SQL for one column: what to group by, and a group's lowest and highest cell."""

    keys: str
    lowest: str
    highest: str


def _grouping(cell: str, how: Cuts | Words | None, values: _Parameters) -> _Grouping:
    if isinstance(how, Cuts):
        return _between_cuts(cell, how, values)
    if how is None:
        return _Grouping(cell, f"coalesce({cell}, '')", "''")
    missing = f"regexp_full_match(lower({cell}), {values.place(_PERHAPS_MISSING)})"
    kept = f"CASE WHEN {_resembles(cell, how, values)} OR {missing} THEN {cell} END"
    return _Grouping(f"{kept}, {cell} IS NULL", f"coalesce(any_value({cell}), '')", "''")


def _between_cuts(cell: str, cuts: Cuts, values: _Parameters) -> _Grouping:
    """Rounding keeps order, so floats settle every cell but those that round to a point itself."""
    text = {".": cell, ",": f"translate({cell}, ',.', '.x')", None: f"replace({cell}, '.', 'x')"}
    number = f"try_cast({text[cuts.mark]} AS DOUBLE)"
    points = [f"{values.place(point)}::DOUBLE" for point in cuts.points]
    is_clear = " AND ".join([f"isfinite({number})", *[f"{number} <> {at}" for at in points]])
    side = " + ".join(["0", *[f"({number} > {at})::INTEGER" for at in points]])
    kept = f"CASE WHEN {is_clear} THEN NULL ELSE {cell} END"
    # With an exponent, 1.234 cannot be taken for thousands.
    lowest, highest = (
        rf"coalesce({kept}, regexp_replace({end}({number})::VARCHAR, '^[^e]*$', '\0e0'), '')"
        for end in ("min", "max")
    )
    return _Grouping(f"{kept}, CASE WHEN {is_clear} THEN {side} END", lowest, highest)


def _resembles(cell: str, words: Words, values: _Parameters) -> str:
    """True of every spelling of the words. Cells beyond ASCII have too many to rule any out."""
    patterns = ["%".join(["", *re.findall("[a-z0-9]+", word), ""]) for word in words.folded]
    likenesses = [f"lower({cell}) LIKE {values.place(pattern)}" for pattern in patterns]
    return " OR ".join([f"strlen({cell}) <> length({cell})", *likenesses])
