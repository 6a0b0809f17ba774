"""The sheets of an .xlsx file, as rows of text."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from bot.tables import check_size
from bot.tables.layout import Cells, NoTable
from grammar import limits

_ADDRESS = re.compile(rb"""r\s*=\s*["']([A-Za-z]*)([0-9]+)["']""")
_CHUNK, _OVERLAP = 1 << 22, 64


class Workbook:
    def __init__(self, path: Path) -> None:
        with _reading(), path.open("rb") as file:
            _check_parts(file)
            file.seek(0)
            self._book = CalamineWorkbook.from_filelike(file)
        self.sheets = [
            sheet.name
            for sheet in self._book.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
        ]

    def rows(self, sheet: str) -> Iterator[Cells]:
        with _reading():
            cells = self._book.get_sheet_by_name(sheet, load_merged_cells=False)
            for row in cells.iter_rows() if cells.height else ():
                yield [cell if type(cell) is str else _text(cell) for cell in row]


def _text(cell: object) -> str:
    """A spreadsheet shows 15 digits, so to its user 0.1 + 0.2 is 0.3."""
    if not isinstance(cell, float):
        return str(cell)
    text = f"{cell:.15g}"
    return f"{text}0" if text[-4:-3] == "." and "e" not in text else text  # 1.234 is not 1,234.


@contextmanager
def _reading() -> Iterator[None]:
    damage = CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError
    try:
        yield
    except (*damage, OverflowError):
        raise NoTable("it is a damaged workbook, or another kind of archive") from None


def _check_parts(file: IO[bytes]) -> None:
    """The library holds a sheet as one rectangle, so a lone cell far out would fill the memory."""
    with zipfile.ZipFile(file) as archive:
        if "xl/workbook.xml" not in archive.namelist():
            raise NoTable("it is an archive or a document, but no .xlsx workbook")
        check_size(sum(part.file_size for part in archive.infolist()), limits.UNPACKED)
        for part in archive.infolist():
            with archive.open(part) as content:
                limits.TABLE_CELLS.check(_area(content))


def _area(content: IO[bytes]) -> int:
    width = height = 0
    chunk = b""
    while more := content.read(_CHUNK):
        chunk = chunk[-_OVERLAP:] + more
        if addresses := _ADDRESS.findall(chunk):
            columns, rows = map(set, zip(*addresses, strict=True))
            width = max(width, *map(_column_number, columns))
            height = max(height, *[int(row[:18]) for row in rows])
    return width * height


def _column_number(letters: bytes) -> int:
    return sum((code - 64) * 26**place for place, code in enumerate(reversed(letters[:9].upper())))
