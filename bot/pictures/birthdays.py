"""Shared birthdays: how the chance changes with the size of the group."""

from math import isqrt

from flint import fmpq

from bot.document import Picture
from bot.pictures.drawing.marks import Colour
from bot.pictures.drawing.plot import PERCENTS, Plot
from bot.pictures.drawing.sheet import Sheet
from bot.pictures.scales import Window, share
from bot.pictures.titles import title_of
from engine.birthdays import Birthdays
from engine.numbers import ZERO
from grammar import figures, writing

_SAMPLES = 80


def pictures(question: Birthdays) -> list[Picture]:
    nearly_sure = 4 * (question.days if question.is_mine else isqrt(question.days))
    most = max(nearly_sure, question.people * 5 // 4 + 1)
    window = Window(ZERO, fmpq(most))
    sizes = sorted({question.people, *[max(1, most * n // _SAMPLES) for n in range(_SAMPLES + 1)]})
    chances = {size: question._replace(people=size).answer() for size in sizes}
    points = {size: (size / most, share(chance)) for size, chance in chances.items()}
    marks = [fmpq(question.people), *window.round_numbers(min(8, most))]
    sheet = Sheet(title_of(question))
    plot = Plot(sheet, "people", {window.place(n): writing.number(n) for n in marks}, PERCENTS)
    plot.line(points.values(), Colour.BLUE, 2.5)
    plot.point_out(points[question.people])
    first, last = (figures.percent(chances[size]) for size in (1, most))
    sheet.describe(f"A curve follows the chance from {first} for one person to {last} for {most:,}")
    return [sheet.picture()]
