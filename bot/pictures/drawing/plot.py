"""A pair of axes, and what is drawn between them."""

from collections.abc import Iterable, Mapping

from bot.pictures.drawing.lettering import width
from bot.pictures.drawing.marks import SMALL, Area, Colour, Dots, Line, Point
from bot.pictures.drawing.sheet import CENTRED, FROM_RIGHT, LEFT, RIGHT, Sheet

Ticks = Mapping[float, str]

PERCENTS: Ticks = {quarter / 4: f"{25 * quarter}%" for quarter in range(5)}
_HEIGHT, _GAP = 150, 8


class Plot:
    """Its coordinates run from 0 to 1, rightwards and upwards."""

    def __init__(self, sheet: Sheet, across: str, x_ticks: Ticks, y_ticks: Ticks) -> None:
        """Of labels that would collide, the one that comes first in `x_ticks` is kept."""
        self._sheet = sheet
        self._left = LEFT + max([width(text, SMALL) + 5 for text in y_ticks.values()], default=0)
        self._bottom = sheet.top + _HEIGHT + 6
        for y, text in y_ticks.items():
            self.line([(0, y), (1, y)], Colour.FAINT)
            sheet.write(text, (self._left - 5, self._at((0, y))[1] + 4), SMALL, FROM_RIGHT)
        self.line([(0, 0), (1, 0)], Colour.GREY)
        self._label(x_ticks)
        sheet.write(across, (self._at((0.5, 0))[0], self._bottom + 34), SMALL, CENTRED)
        sheet.top = self._bottom + 40

    def line(self, points: Iterable[Point], colour: Colour, thickness: float = 1) -> None:
        self._sheet.add(Line([self._at(point) for point in points], colour, thickness))

    def area(self, outline: list[Point], colour: Colour) -> None:
        """Between the outline and the axis."""
        points = [(outline[0][0], 0), *outline, (outline[-1][0], 0)]
        self._sheet.add(Area([self._at(point) for point in points], colour))

    def point_out(self, point: Point) -> None:
        """A dot, with a guide to each axis."""
        x, y = point
        self.line([(x, 0), point, (0, y)], Colour.ORANGE)
        centre = [self._at(point)]
        self._sheet.add(Dots(centre, 6, Colour.PAPER), Dots(centre, 4.5, Colour.ORANGE))

    def _at(self, point: Point) -> Point:
        x, y = point
        return self._left + x * (RIGHT - self._left), self._bottom - y * _HEIGHT

    def _label(self, ticks: Ticks) -> None:
        taken: list[tuple[float, float]] = []
        for position, text in ticks.items():
            (x, y), size = self._at((position, 0)), width(text, SMALL)
            start = max(LEFT, min(x - size / 2, RIGHT - size))
            if all(start > right + _GAP or start + size < left - _GAP for left, right in taken):
                taken.append((start, start + size))
                self._sheet.add(Line([(x, y), (x, y + 4)], Colour.GREY))
                self._sheet.write(text, (start, y + 18), SMALL)
