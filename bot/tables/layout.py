"""Finding the table among a file's rows: under any title, and above any total or footnote."""

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from grammar import limits
from grammar.kinds.tables.cells import MISSING, cleaned, folded, numbers
from grammar.problems import Unclear
from grammar.span import quoted

Cells = Sequence[str]

SAMPLE_ROWS = 500
_HEADER_SEARCH, _LONGEST_FOOTER, _MOST_WORDS_IN_A_LIST = 60, 8, 4
_TOTALS = ("total", "totals", "grand total", "sum")
_ROOM_FOR_A_NUMBER = 6


class NoTable(Unclear):
    def __init__(self, why: str) -> None:
        super().__init__(
            f"I can't read that as a table: {why}.",
            "I read CSV files and Excel's .xlsx, with a row of column names above the data.",
        )


class Layout:
    """Reads the first rows at once, and the rest on demand."""

    def __init__(self, rows: Iterator[Cells]) -> None:
        self._top = list(islice(rows, SAMPLE_ROWS))
        self._rest = rows
        self._start = _header_position(self._top[:_HEADER_SEARCH])
        self.header = self._top[self._start]
        self.width = _extent(self.header)
        limits.TABLE_COLUMNS.check(self.width)
        self.names = _names(self.header[: self.width])
        self.footer: list[str] = []

    def is_plain(self, last: Cells) -> bool:
        """Whether, to judge by its first rows and its last, the file holds the table alone."""
        rows = [*self._top[1:], last]
        is_ragged = any(len(row) != self.width for row in [self.header, *rows])
        is_cluttered = any(_is_blank(row) or row == self.header for row in rows)
        return not (self._start or is_ragged or is_cluttered or _first(last).lower() in _TOTALS)

    def rows(self) -> Iterator[Cells]:
        """The rows of data, all of one width. This can be done once."""
        held: deque[tuple[Cells, bool]] = deque()
        follows_gap = False
        below = chain(self._top[self._start + 1 :], self._rest)
        for number, row in enumerate(below, self._start + 2):
            if number * self.width > limits.TABLE_CELLS.most:
                limits.TABLE_CELLS.check(number * self.width)
            if _is_blank(row) or row == self.header:
                follows_gap = True
                continue
            if len(row) > self.width and _extent(row) > self.width:
                raise Unclear(
                    f"Row {number:,} of the file has {_extent(row)} cells, but there are only "
                    f"{self.width} column names.",
                    "Give every column a name, and put quotes around any cell that holds the "
                    "separator.",
                )
            held.append((row, follows_gap or len(row) == 1))
            follows_gap = follows_gap and _extent(row) == 1
            if len(held) > _LONGEST_FOOTER:
                yield self._fitted(held.popleft()[0])
        while len(held) > 1 and self._is_footer(*held[-1]):
            self.footer.insert(0, _first(held.pop()[0]))
        yield from (self._fitted(row) for row, _ in held)

    def _fitted(self, row: Cells) -> Cells:
        return row if len(row) == self.width else [*row, *[""] * self.width][: self.width]

    def _is_footer(self, row: Cells, stands_apart: bool) -> bool:
        """A total or a note, unless other rows start with the same words."""
        words = _first(row).lower()
        is_note = stands_apart and _extent(row) == 1 < self.width
        if not (is_note or words in _TOTALS):
            return False
        others = [other for other in self._top[self._start + 1 :] if other is not row]
        return not numbers(words) and all(_first(other).lower() != words for other in others)


def _header_position(rows: Sequence[Cells]) -> int:
    filled = [(position, row) for position, row in enumerate(rows) if not _is_blank(row)]
    if len(filled) < 2:
        raise NoTable("it has only one row" if filled else "it is empty")
    extents = Counter(_extent(row) for _, row in filled if _extent(row) > 1)
    width = max(extents, key=lambda extent: (extents[extent], extent), default=1)
    for index, (position, row) in enumerate(filled[:-1]):
        below = [other for _, other in filled[index + 1 :] if other != row]
        if 2 * _filled(row) < width or (below and _is_title(row, below, width)):
            continue
        if _is_data(row, below):
            raise NoTable(f"its first row, which starts {quoted(_first(row))}, is data, not names")
        if (
            width == 1
            and max(len(row[0].split()) for row in below or [row]) > _MOST_WORDS_IN_A_LIST
        ):
            raise NoTable("it has lines of text, but no columns")
        return position
    raise NoTable("I found no column names with rows under them")


def _is_title(row: Cells, below: Sequence[Cells], width: int) -> bool:
    """A row that leaves columns unnamed, above one that names more of them."""
    following = next((at for at, other in enumerate(below) if _filled(other) > _filled(row)), None)
    if following is None or _filled(row) >= width:
        return False
    return not any(_are_values(below[following], below[following + 1 :]))


def _is_data(row: Cells, below: Sequence[Cells]) -> bool:
    return all(_are_values(row, below)) and any(numbers(cleaned(cell)) for cell in row)


def _are_values(row: Cells, below: Sequence[Cells]) -> Iterator[bool]:
    """For each cell that is not empty, whether it is a number or comes again in its column."""
    for position, cell in enumerate(row):
        if text := folded(cell):
            column = (folded(other[position]) for other in below if position < len(other))
            yield text in MISSING or bool(numbers(text)) or text in column


def _names(header: Cells) -> list[str]:
    """Names that can be typed: none is empty, too long, or the same as another."""
    names: dict[str, str] = {}
    for position, cell in enumerate(header, 1):
        name = cleaned(cell)[: limits.NAME_LENGTH.most - _ROOM_FOR_A_NUMBER].strip()
        name = name or f"column {position}"
        while name.lower() in names:
            name = f"{name} {position}"
        names[name.lower()] = name
    return list(names.values())


def _is_blank(row: Cells) -> bool:
    return not "".join(row).strip()


def _filled(row: Cells) -> int:
    return sum(bool(cell.strip()) for cell in row)


def _extent(row: Cells) -> int:
    """How many cells there are up to the last that is not empty."""
    return next((at for at in range(len(row), 0, -1) if row[at - 1].strip()), 0)


def _first(row: Cells) -> str:
    return next((cleaned(cell) for cell in row if cell.strip()), "")
