"""The distribution of one number, shaded where the answer comes from."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from flint import arb, fmpq

from bot.document import Picture
from bot.explain.wording import listed
from bot.pictures.drawing.histogram import Piece, histogram
from bot.pictures.drawing.marks import Colour
from bot.pictures.drawing.plot import Plot, Ticks
from bot.pictures.drawing.sheet import Sheet
from bot.pictures.scales import Window, middle
from bot.pictures.titles import title_of
from engine.numbers import ZERO, Number
from engine.rounding import nearest
from engine.stretches import Asked
from grammar import writing

_MOST_BARS, _FEW_BARS, _SAMPLES = 80, 30, 80
_BULK, _FURTHEST = 4, 10  # In standard deviations from the mean.
_HALF = fmpq(1, 2)


class Shape(NamedTuple):
    across: str
    """What the number is."""
    height: Callable[[fmpq], Number]
    mean: fmpq
    variance: fmpq
    ends: tuple[fmpq | int, fmpq | int] | None = None
    is_whole: bool = False
    write: Callable[[fmpq], str] = writing.number


def shaded(question: object, shape: Shape, asked: Asked, meaning: str = "asked about") -> Picture:
    sheet = Sheet(title_of(question))
    key = {meaning: Colour.BLUE, "the rest": Colour.PALE_BLUE}
    sheet.key(key | ({"ruled out (unfilled)": Colour.FAINT} if asked.given else {}))
    window = _window(shape, asked)
    has_bars = shape.is_whole and window.high - window.low <= _MOST_BARS
    outlines = list((_bars if has_bars else _curves)(shape, asked, window))
    tallest = max(height for outline, _ in outlines for _, height in outline)
    chances = Window(ZERO, middle(tallest)).round_numbers(4) if has_bars else []
    y_ticks = {float(chance / tallest): writing.probability(chance) for chance in chances}
    plot = Plot(sheet, shape.across, _ticks(shape, asked, window), y_ticks)
    pieces = [
        Piece([(window.place(x), float(height / tallest)) for x, height in outline], verdict)
        for outline, verdict in outlines
    ]
    histogram(plot, pieces)
    sheet.describe(
        f"{'A bar chart' if has_bars else 'A curve'} shows the distribution of the "
        f"{shape.across}, shaded {_shading(shape, asked)}"
    )
    if beyond := [shape.write(at) for at in asked.thresholds() if not window.has(at)]:
        sheet.paragraph(f"Too far out to show: {listed(beyond)}.")
    return sheet.picture()


Outline = tuple[list[tuple[fmpq, Number]], bool | None]


def _bars(shape: Shape, asked: Asked, window: Window) -> Iterator[Outline]:
    half_width = fmpq(2, 5)
    for value in map(fmpq, range(int(window.low + _HALF), int(window.high + _HALF))):
        if (height := shape.height(value)) != 0:
            top = [(value - half_width, height), (value + half_width, height)]
            yield top, asked.verdict_at(value)


def _curves(shape: Shape, asked: Asked, window: Window) -> Iterator[Outline]:
    step = (window.high - window.low) / _SAMPLES
    shift = _HALF if shape.is_whole else ZERO  # A whole number owns the line half a step each way.
    for (low, high), verdict in asked.stretches(shape.is_whole):
        left = window.low if low is None else max(low - shift, window.low)
        right = window.high if high is None else min(high - shift, window.high)
        if left < right:
            parts = int(((right - left) / step).ceil())
            places = [left + (right - left) * n / parts for n in range(parts + 1)]
            # Just inside the window, since a density may be infinite at its very end.
            inside = [min(max(x, window.low + step / 2), window.high - step / 2) for x in places]
            values = [fmpq(nearest(x)) for x in inside] if shape.is_whole else inside
            yield list(zip(places, map(shape.height, values), strict=True)), verdict


def _window(shape: Shape, asked: Asked) -> Window:
    """The bulk of the distribution, and any of the question's numbers that are not far outside."""
    sd = middle(arb(shape.variance).sqrt())
    slack = _FEW_BARS if shape.is_whole else 0
    near = [at for at in asked.thresholds() if abs(at - shape.mean) <= _FURTHEST * sd + slack]
    low = min([shape.mean - _BULK * sd, *[at - sd for at in near]])
    high = max([shape.mean + _BULK * sd, *[at + sd for at in near]])
    if shape.is_whole:
        low, high = fmpq(low.floor() - 2), fmpq(high.ceil() + 2)
    if shape.ends:
        first, last = map(fmpq, shape.ends)
        is_small = shape.is_whole and last - first <= _FEW_BARS
        low, high = (first, last) if is_small else (max(low, first), min(high, last))
    return Window(low - _HALF, high + _HALF) if shape.is_whole else Window(low, high)


def _ticks(shape: Shape, asked: Asked, window: Window) -> Ticks:
    values = [*asked.thresholds(), *window.round_numbers(12 if shape.is_whole else 8)]
    return {
        window.place(value): shape.write(value)
        for value in values
        if window.has(value) and (value.q == 1 or not shape.is_whole)
    }


def _shading(shape: Shape, asked: Asked) -> str:
    parts = []
    for (low, high), verdict in asked.stretches(shape.is_whole):
        last = None if high is None else high - shape.is_whole
        since = "" if low is None else f"from {shape.write(low)} "
        until = "upwards" if last is None else f"up to {shape.write(last)}"
        if verdict:
            parts.append(
                f"at {shape.write(low)}" if low is not None and low == last else since + until
            )
    return listed(parts) if parts else "nowhere"
