"""A distribution, with the part that was asked about shaded."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.pictures.drawing.marks import Colour, Point
from bot.pictures.drawing.plot import Plot

_THINNEST = 0.004


class Piece(NamedTuple):
    """A bar, or a stretch of a curve."""

    outline: list[Point]
    verdict: bool | None
    """Whether it is what was asked about. None where the question's condition rules it out."""


def histogram(plot: Plot, pieces: Sequence[Piece]) -> None:
    # What was asked about goes on top, and is underlined in case it is too low to see.
    for outline, verdict in sorted(pieces, key=lambda piece: bool(piece.verdict)):
        left, right = outline[0][0], outline[-1][0]
        if verdict is None:
            plot.line([(left, 0), *outline, (right, 0)], Colour.GREY, 0.7)
        else:
            plot.area(outline, Colour.BLUE if verdict else Colour.PALE_BLUE)
        if verdict:
            plot.line([(min(left, right - _THINNEST), 0), (right, 0)], Colour.BLUE, 2.5)
