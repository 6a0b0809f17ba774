"""A file as it was saved, opened as a table.

DuckDB reads a plain CSV file where it lies. Any other is first written out again as a plain one.
"""

import csv
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.tables import check_size, text
from bot.tables.layout import SAMPLE_ROWS, Layout, NoTable
from bot.tables.queries import Plain, Table
from grammar.kinds.tables.cells import cleaned
from grammar.kinds.tables.columns import misspelt
from grammar.kinds.tables.source import Head
from grammar.language.message import Name
from grammar.problems import Problem, Unclear
from grammar.span import quoted
from grammar.spelling import find_name

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_TOP_BYTES, _TAIL_BYTES = 1 << 16, 1 << 13


class DataFile:
    """Opens each sheet once, and leaves nothing behind when it is closed."""

    def __init__(self, path: Path, scratch: Path | None = None) -> None:
        """Copies go under `scratch`, for a caller that may have to clear up after a kill."""
        self._path, self._scratch = path.absolute(), scratch
        self._tables: dict[str | None, Table] = {}
        self._cleanup = ExitStack()

    def __call__(self, sheet: Name | None) -> Table:
        if (name := sheet.text if sheet else None) not in self._tables:
            with _reporting(self._path):
                table = self._open(sheet)
            self._cleanup.callback(table.close)
            self._tables[name] = self._tables[table.head.sheet] = table
        return self._tables[name]

    def close(self) -> None:
        self._cleanup.close()

    def _open(self, sheet: Name | None) -> Table:
        if self._path.exists() and not self._path.is_file():
            raise NoTable("it is not an ordinary file")
        check_size(size := self._path.stat().st_size)
        with self._path.open("rb") as file:
            top = file.read(_TOP_BYTES)
            file.seek(max(0, size - _TAIL_BYTES))
            tail = file.read()
        if top.startswith(_OLD_OFFICE):
            raise NoTable("it is an old .xls file or has a password, so save it as .xlsx or CSV")
        if top.startswith(_ZIP):
            return Table(self._sheet(sheet))
        if sheet:
            raise Unclear("This table has no sheets.")
        plain = self._in_place(top, tail)
        return Table(plain, fallback=self._from_text) if plain else Table(self._from_text())

    def _in_place(self, top: bytes, tail: bytes) -> Plain | None:
        if not set("*?[").isdisjoint(str(self._path)):  # DuckDB would take it for a pattern.
            return None
        with suppress(UnicodeDecodeError, Problem):
            whole_lines = top if len(top) < _TOP_BYTES else top[: top.rfind(b"\n")]
            start = text.checked(whole_lines.decode("utf-8-sig"))
            delimiter = text.delimiter_of(start)
            layout = Layout(text.rows_of(start, delimiter))
            last_line = tail.rstrip(b"\r\n").rpartition(b"\n")[2].decode()
            if layout.is_plain(next(text.rows_of(last_line, delimiter), [])):
                head = Head(layout.names, list(islice(layout.rows(), SAMPLE_ROWS)), delimiter)
                return Plain(self._path, delimiter, layout.header, head)
        return None

    def _from_text(self) -> Plain:
        content = text.decoded(self._path.read_bytes())
        delimiter = text.delimiter_of(content)
        return self._copy(Layout(text.rows_of(content, delimiter)), Head((), (), delimiter))

    def _sheet(self, wanted: Name | None) -> Plain:
        from bot.tables.workbook import Workbook

        book = Workbook(self._path)
        sheets = {cleaned(sheet) or "?": sheet for sheet in book.sheets}
        found, problems = [], []
        for name in [_known_sheet(wanted, list(sheets))] if wanted else sheets:
            head = Head((), (), sheet=name, sheets=list(sheets))
            try:
                found.append(self._copy(Layout(book.rows(sheets[name])), head))
            except Unclear as problem:
                problems.append(problem)
            if found and len(found[-1].head.names) > 1:  # One column may be only a cover note.
                return found[-1]
        if found:
            return found[0]
        raise problems[0] if problems else NoTable("it has no sheet of cells")

    def _copy(self, layout: Layout, head: Head) -> Plain:
        folder = self._cleanup.enter_context(TemporaryDirectory(dir=self._scratch))
        path = Path(folder, "table.csv")
        rows = layout.rows()
        if not (sample := list(islice(rows, SAMPLE_ROWS))):
            raise NoTable("it has column names, but no rows")
        with path.open("w", encoding="utf-8", newline="") as file:
            writer = csv.writer(file, quoting=csv.QUOTE_ALL)
            writer.writerows([["-"] * layout.width, *sample])
            writer.writerows(rows)
        head = head._replace(names=layout.names, sample=sample, footer=layout.footer)
        return Plain(path, ",", layout.header, head)


def _known_sheet(wanted: Name, sheets: list[str]) -> str:
    """By its name, or else by its place."""
    places = {str(place): sheet for place, sheet in enumerate(sheets, 1)}
    if found := find_name(wanted.text, sheets) or places.get(wanted.text):
        return found
    raise misspelt(wanted, f"The workbook has no sheet {quoted(wanted.text)}.", sheets)


@contextmanager
def _reporting(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Unclear(f"I can't open {quoted(cleaned(path.name))}: {error.strerror}.") from None
