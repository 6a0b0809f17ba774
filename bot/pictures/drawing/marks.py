"""All that a picture is made of. Lengths are in points, of which a phone shows 360 across."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

WIDTH, PIXELS_PER_POINT = 360, 3

Point = tuple[float, float]


class Colour(IntEnum):
    """A grey is its own lightness. The darkest greys are unused, and stand for the hues."""

    BLUE = 0
    ORANGE = 1
    PALE_BLUE = 2
    INK = 28
    MUTED = 90
    GREY = 145
    FAINT = 222
    PAPER = 255

    @property
    def rgb(self) -> tuple[int, int, int]:
        return _HUES.get(self, (self.value, self.value, self.value))


# Blue and orange stay apart in the common kinds of colour blindness, and differ in lightness too.
_HUES = {
    Colour.BLUE: (0, 84, 166),
    Colour.ORANGE: (222, 120, 0),
    Colour.PALE_BLUE: (160, 198, 235),
}


class Style(NamedTuple):
    size: int
    is_bold: bool = False
    colour: Colour = Colour.INK


TITLE, STRONG, PLAIN = Style(16, is_bold=True), Style(14, is_bold=True), Style(14)
SMALL = Style(12, colour=Colour.MUTED)


class Text(NamedTuple):
    """Always in a grey and on bare paper, since its edges are blended in greys."""

    start: Point
    """The left end of the baseline."""
    text: str
    style: Style


class Area(NamedTuple):
    points: Sequence[Point]
    colour: Colour


class Line(NamedTuple):
    points: Sequence[Point]
    colour: Colour
    width: float = 1


class Dots(NamedTuple):
    centres: Sequence[Point]
    radius: float
    colour: Colour
    is_hollow: bool = False


Mark = Text | Area | Line | Dots


def box(left: float, top: float, right: float, bottom: float, colour: Colour) -> Area:
    return Area([(left, top), (right, top), (right, bottom), (left, bottom)], colour)
