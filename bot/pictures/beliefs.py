"""How a belief moves: clue by clue, and with the prior."""

from collections.abc import Sequence
from typing import NamedTuple

from flint import arb, fmpq

from bot.document import Picture
from bot.explain.wording import figure
from bot.pictures.drawing.bars import Bar, bars
from bot.pictures.drawing.marks import Colour
from bot.pictures.drawing.plot import PERCENTS, Plot, Ticks
from bot.pictures.drawing.sheet import Sheet
from bot.pictures.scales import share
from engine.belief import Clue
from engine.numbers import Chance, Number
from engine.rounding import magnitude
from engine.update import Step, Update
from grammar import figures

_MOST_BARS, _SAMPLES = 12, 200
_PART_WAY = (1, 2, 3, 5, 10, 100, 1000, 10**4, 10**6)
_RARE = fmpq(1, 200)


def checkpoints(update: Update) -> list[Step]:
    """The update's steps. One long run of repeats is also shown part of the way through."""
    if len(steps := update.steps()) > 1:
        return steps
    (clue,) = update.clues
    early = [Clue(clue.likelihood, times) for times in _PART_WAY if times < clue.times]
    return [*[Step(0, part, update.prior.given(part)) for part in early], *steps]


def clue_by_clue(subject: str, prior: Chance, steps: Sequence[tuple[str, Chance]]) -> Picture:
    """`subject` follows "chance". A few steps are bars, and many a line."""
    title = f"From {figure(prior)} to {figures.percent(steps[-1][1])}"
    sheet = Sheet(title, f"The chance {subject}, as the evidence comes in")
    rows = [Bar("before", figure(prior), share(prior))]
    rows += [Bar(label, figures.percent(belief), share(belief)) for label, belief in steps]
    if len(rows) <= _MOST_BARS:
        bars(sheet, [*rows[:-1], rows[-1]._replace(is_answer=True)])
        return sheet.picture()
    last = len(steps)
    ticks = {step / last: str(step) for step in (0, last, *range(5, last, 5))}
    plot = Plot(sheet, "steps taken", ticks, PERCENTS)
    plot.line([(step / last, row.share) for step, row in enumerate(rows)], Colour.BLUE, 2)
    plot.point_out((1, rows[-1].share))
    low, high = (extreme(rows, key=lambda row: row.share).figure for extreme in (min, max))
    sheet.describe(f"A line follows it through {last} steps, between {low} and {high}")
    return sheet.picture()


def against_prior(title: str, caption: str, ratio: Chance, priors: Sequence[fmpq]) -> Picture:
    """The posterior that a likelihood ratio gives from every prior, with dots at `priors`."""
    sheet = Sheet(title, caption)
    sheet.key({"with this evidence": Colour.BLUE, "with none": Colour.GREY})
    rarest = min([prior for prior in priors if prior], default=fmpq(1))
    axis = _PlainAxis() if rarest >= _RARE or 0 in priors else _PowersAxis(1 - magnitude(rarest))
    plot = Plot(sheet, axis.name, axis.ticks(), PERCENTS)
    # Closer together near the ends, where strong evidence bends the curve sharply.
    places = [t * t * (3 - 2 * t) for t in (fmpq(n, _SAMPLES) for n in range(1, _SAMPLES))]
    samples = [(float(x), axis.prior_at(x)) for x in places]
    plot.line([(x, float(prior)) for x, prior in samples], Colour.GREY)
    plot.line([(x, share(posterior(prior, ratio))) for x, prior in samples], Colour.BLUE, 2.5)
    for prior in priors:
        plot.point_out((axis.place_of(prior), share(posterior(prior, ratio))))
    points = [
        f"{figure(prior)} gives {figures.percent(posterior(prior, ratio))}"
        for prior in (fmpq(1, 1000), fmpq(1, 10), fmpq(1, 2))
    ]
    sheet.describe(f"On the curve of posterior against prior, {', '.join(points)}")
    return sheet.picture()


def posterior(prior: Number, ratio: Chance) -> Chance:
    return Chance(prior * ratio.favour, (1 - prior) * ratio.against)


class _PlainAxis:
    name = "prior"

    def ticks(self) -> Ticks:
        return PERCENTS

    def prior_at(self, place: fmpq) -> Number:
        return place

    def place_of(self, prior: fmpq) -> float:
        return float(prior)


class _PowersAxis(NamedTuple):
    """For a prior so small that a plain axis would put it at zero."""

    powers: int
    name: str = "prior, in powers of ten"

    def ticks(self) -> Ticks:
        steps = range(0, self.powers + 1, 1 + self.powers // 8)
        return {
            1 - n / self.powers: f"1 in 10^{n}" if n > 4 else figure(fmpq(1, 10**n)) for n in steps
        }

    def prior_at(self, place: fmpq) -> Number:
        return arb(10) ** ((place - 1) * self.powers)

    def place_of(self, prior: fmpq) -> float:
        return 1 + float(arb(prior).log_base(10)) / self.powers
