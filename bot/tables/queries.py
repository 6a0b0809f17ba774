"""Counting a plain CSV file's rows with DuckDB, which can reach that file and nothing else.

The SQL names columns by their place, and whatever a user wrote is a parameter.
"""

import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import duckdb

from bot.tables.layout import NoTable
from bot.tables.lumping import Parameters, grouping, resembles
from grammar import limits
from grammar.kinds.tables.source import LISTED_ROWS, Cuts, Head, Lump, Words
from grammar.problems import Refused

_SETTINGS: dict[str, Any] = {
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
    "python_enable_replacements": False,
    "temp_directory": "",
    "threads": min(os.cpu_count() or 1, 8),
    "memory_limit": "1GB",
}
_DIALECT = """header = true, quote = '"', escape = '"', auto_detect = false, strict_mode = true,
    compression = 'none', hive_partitioning = false, buffer_size = 4200000"""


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
        values = Parameters()
        parts = [grouping(f"c{position}", how, values) for position, how in columns.items()]
        keys, lowest, highest, _ = (", ".join(sql) for sql in zip(*parts, strict=True))
        derived = " ".join(part.derived for part in parts)
        first = "[]"
        if listing:
            shown = ", ".join(f"coalesce(c{position}, '')" for position in listing)
            first = f"min_by((place, [{shown}]), place, {LISTED_ROWS})"
            derived += " row_number() OVER () AS place,"
        found = self._run(
            f"SELECT [{lowest}], count(*), [{highest}], {first} "
            f"FROM (SELECT {derived} * FROM rows) "
            f"GROUP BY {keys} ORDER BY 2 DESC, 1 LIMIT {most or limits.TABLE_LUMPS.most + 1}",
            values,
        )
        limits.TABLE_LUMPS.check(len(found))
        header = [self._plain.header[position] for position in columns]
        if any(cells == header for cells, *_ in found) and self._fall_back():
            return self.lumps(columns, listing, most)  # Two files may have been joined.
        return list(map(Lump._make, found))

    def resembling(self, words: Words, columns: Sequence[int]) -> list[list[str]]:
        values = Parameters()
        lists = [
            f"list(DISTINCT c{at}) FILTER ({resembles(f'c{at}', words.folded, values)})"
            for at in columns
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
