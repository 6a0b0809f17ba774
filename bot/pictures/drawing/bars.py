"""Horizontal bars, each under its own name and figure."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.pictures.drawing.lettering import width
from bot.pictures.drawing.marks import PLAIN, STRONG, Colour, box
from bot.pictures.drawing.sheet import FROM_RIGHT, LEFT, RIGHT, Sheet

_THINNEST = 0.7  # So that a tiny share still looks different from none.


class Bar(NamedTuple):
    label: str
    figure: str
    share: float
    """Of the full width."""
    is_answer: bool = False
    before: float | None = None
    """An earlier share, drawn as a thin bar above."""
    start: float = 0
    """Where the bar begins, for a range."""


def bars(sheet: Sheet, rows: Sequence[Bar]) -> None:
    for bar in rows:
        _labels(sheet, bar)
        if bar.before is not None:
            _bar(sheet, 0, bar.before, 4, Colour.GREY)
        sheet.add(box(LEFT, sheet.top, RIGHT, sheet.top + 9, Colour.FAINT))
        _bar(sheet, bar.start, bar.share, 9, Colour.BLUE)
        sheet.top += 4
    sheet.describe(f"Bars show {'; '.join(f'{bar.label}: {bar.figure}' for bar in rows)}")


def _labels(sheet: Sheet, bar: Bar) -> None:
    """Side by side, unless that leaves the name too little room."""
    style = STRONG if bar.is_answer else PLAIN
    room = RIGHT - LEFT - width(bar.figure, style) - 10
    is_crowded = room < min(width(bar.label, style), (RIGHT - LEFT) / 2)
    sheet.lines(bar.label, style, LEFT, RIGHT if is_crowded else LEFT + room, most=2)
    sheet.top += 18 * is_crowded
    sheet.write(bar.figure, (RIGHT, sheet.top - 4), style, FROM_RIGHT)
    sheet.top += 1


def _bar(sheet: Sheet, start: float, end: float, height: float, colour: Colour) -> None:
    if end:
        right = LEFT + max(end * (RIGHT - LEFT), _THINNEST)
        left = min(LEFT + start * (RIGHT - LEFT), right - _THINNEST)
        sheet.add(box(left, sheet.top, right, sheet.top + height, colour))
    sheet.top += height + 2
