"""Marks as a PNG. One byte a pixel makes it several times quicker to compress than three."""

from collections.abc import Iterable, Sequence
from io import BytesIO
from itertools import accumulate

from PIL import Image, ImageDraw

from bot.pictures.drawing.lettering import runs
from bot.pictures.drawing.marks import (
    PIXELS_PER_POINT,
    WIDTH,
    Area,
    Colour,
    Dots,
    Line,
    Mark,
    Point,
    Text,
)

_RGB = {colour.value: colour.rgb for colour in Colour}
_PALETTE = bytes(part for value in range(256) for part in _RGB.get(value, (value,) * 3))


def png(marks: Iterable[Mark], height: float) -> bytes:
    """On opaque paper, so that it reads the same in a dark theme."""
    image = Image.new("L", (_pixels(WIDTH), _pixels(height)), Colour.PAPER)
    pen = ImageDraw.Draw(image)
    for mark in marks:
        _draw(pen, mark)
    image.putpalette(_PALETTE)
    image.save(file := BytesIO(), "PNG", compress_level=2)
    return file.getvalue()


def _draw(pen: ImageDraw.ImageDraw, mark: Mark) -> None:
    match mark:
        case Text(start, text, style):
            x, y = map(_pixels, start)
            pieces = list(runs(text, style))
            advances = [round(font.getlength(run)) for run, font in pieces[:-1]]
            for left, (run, font) in zip(accumulate(advances, initial=x), pieces, strict=False):
                pen.text((left, y), run, style.colour, font, anchor="ls")
        case Area(points, colour):
            pen.polygon(_placed(points), colour)
        case Line(points, colour, width):
            pen.line(_placed(points), colour, _pixels(width))
        case Dots(centres, radius, colour, is_hollow):
            size, fill = _pixels(radius), None if is_hollow else colour
            for centre in _placed(centres):
                pen.circle(centre, size, fill, colour, width=max(2, size // 3))


def _placed(points: Sequence[Point]) -> list[tuple[int, int]]:
    return [(_pixels(x), _pixels(y)) for x, y in points]


def _pixels(points: float) -> int:
    return round(points * PIXELS_PER_POINT)
