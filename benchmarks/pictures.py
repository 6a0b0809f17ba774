"""A picture, beside matplotlib drawing the same marks at the same size, in its own font.

Our time runs from the question to the PNG. matplotlib is handed the finished layout, and draws it
in its quickest ordinary way: no pyplot, no axes, and one artist for all the dots of a colour.
"""

from collections.abc import Callable, Iterator
from io import BytesIO
from typing import Any
from unittest.mock import patch

from matplotlib.artist import Artist
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Polygon
from matplotlib.text import Text as Label
from matplotlib.transforms import Affine2D

from benchmarks.measure import Row, race
from bot.document import Picture
from bot.pictures import diagnosis, hypotheses, trials
from bot.pictures.drawing import raster
from bot.pictures.drawing.marks import PIXELS_PER_POINT, WIDTH, Area, Dots, Line, Mark, Text
from grammar.kinds import resolve
from grammar.parser import parse

_POINTS_PER_INCH = 72
_TEST = "prior {n}%, sensitivity 80%, false positive 9.6%"
_CASES: dict[str, tuple[str, Callable[[Any], Picture]]] = {
    "frequency tree and icons": (
        _TEST,
        lambda q: diagnosis.frequencies("A test", q.answer().counts, q),
    ),
    "posterior against prior": (_TEST, lambda q: diagnosis.against_prior("A test", q, q.prior)),
    "clue by clue": (f"{_TEST}, positive 3 times", diagnosis.clue_by_clue),
    "hypotheses": (
        "hypotheses: A {n}%, B 35%, C the rest; defective: A 2%, B 4%, C 5%",
        lambda question: hypotheses.pictures(question)[0],
    ),
    "a distribution": ("20 trials at {n}%, P(at least 5)", lambda q: trials.pictures(q)[0]),
}


def rows() -> Iterator[Row]:
    for name, (message, draw) in _CASES.items():
        questions = [resolve(parse(message.format(n=n)))[0] for n in range(1, 41)]
        ours, theirs = race(
            [(question, _layout(draw, question)) for question in questions],
            lambda case, draw=draw: draw(case[0]),
            lambda case: with_matplotlib(*case[1]),
        )
        yield Row(f"A picture: {name}", ours, peer="matplotlib", theirs=theirs, goal=4)


def with_matplotlib(marks: list[Mark], height: float) -> bytes:
    size = WIDTH / _POINTS_PER_INCH, height / _POINTS_PER_INCH
    figure = Figure(size, dpi=_POINTS_PER_INCH * PIXELS_PER_POINT)
    page = Affine2D().scale(1, -1).translate(0, height).scale(PIXELS_PER_POINT)
    for mark in marks:
        artist = figure.add_artist(_artist(mark))
        artist.set_transform(page)
    figure.savefig(file := BytesIO(), format="png")
    return file.getvalue()


def _artist(mark: Mark) -> Artist:
    colour = [part / 255 for part in (mark.style if type(mark) is Text else mark).colour.rgb]
    match mark:
        case Text(start, text, style):
            weight = "bold" if style.is_bold else "normal"
            return Label(*start, text, color=colour, weight=weight, size=style.size)
        case Area(points, _):
            return Polygon(points, facecolor=colour)
        case Line(points, _, width):
            return Line2D(*zip(*points, strict=True), color=colour, linewidth=width)
        case Dots(centres, radius, _, is_hollow):
            look = {"marker": "o", "ms": 2 * radius, "fillstyle": "none" if is_hollow else "full"}
            return Line2D(*zip(*centres, strict=True), color=colour, linestyle="", **look)


def _layout(draw: Callable[[Any], Picture], question: object) -> tuple[Any, ...]:
    with patch.object(raster, "png") as png:
        draw(question)
    return png.call_args.args
