"""A test's own 2×2 table: each of its measures, with a 95% interval."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from flint import arb, fmpq

from engine.distributions import ALWAYS, NEVER
from engine.intervals import TAIL, clopper_pearson
from engine.numbers import ZERO, Chance, Number
from engine.stretches import conditioned


class Cells(NamedTuple):
    tp: fmpq
    fp: fmpq
    fn: fmpq
    tn: fmpq


class Estimate(NamedTuple):
    """For a ratio, these stand for their odds, which may be zero or infinite."""

    value: Chance
    low: Chance
    high: Chance

    @property
    def opposite(self) -> "Estimate":
        return Estimate(self.value.opposite, self.high.opposite, self.low.opposite)


# Each proportion as the cases for and against.
PROPORTIONS: dict[str, Callable[[Cells], tuple[fmpq, fmpq]]] = {
    "sensitivity": lambda c: (c.tp, c.fn),
    "specificity": lambda c: (c.tn, c.fp),
    "ppv": lambda c: (c.tp, c.fp),
    "npv": lambda c: (c.tn, c.fn),
    "accuracy": lambda c: (c.tp + c.tn, c.fp + c.fn),
    "prior": lambda c: (c.tp + c.fn, c.fp + c.tn),
    "false_positive": lambda c: (c.fp, c.tn),
    "false_negative": lambda c: (c.fn, c.tp),
    "no_evidence": lambda c: (c.fn + c.tn, c.tp + c.fp),
    "evidence": lambda c: (c.tp + c.fp, c.fn + c.tn),
}

_RATIO_BEHIND = {"ppv": "positive_ratio", "npv": "negative_ratio"}
COMPLEMENTS = {"false_discovery": "ppv", "false_omission": "npv"}

# Each ratio as its top and bottom, and then the variance of its logarithm.
RATIOS: dict[str, tuple[Callable[[Cells], tuple[fmpq, fmpq]], Callable[[Cells], fmpq]]] = {
    "positive_ratio": (
        lambda c: (c.tp * (c.fp + c.tn), c.fp * (c.tp + c.fn)),
        lambda c: 1 / c.tp - 1 / (c.tp + c.fn) + 1 / c.fp - 1 / (c.fp + c.tn),
    ),
    "negative_ratio": (
        lambda c: (c.fn * (c.fp + c.tn), c.tn * (c.tp + c.fn)),
        lambda c: 1 / c.fn - 1 / (c.tp + c.fn) + 1 / c.tn - 1 / (c.fp + c.tn),
    ),
    "odds_ratio": (
        lambda c: (c.tp * c.tn, c.fp * c.fn),
        lambda c: sum([1 / count for count in c], ZERO),
    ),
}


class Contingency(NamedTuple):
    cells: Cells
    prior: fmpq | None = None
    """None takes the table's own prevalence."""
    positive: bool = True
    asked: str = "posterior"
    """Or any proportion or ratio."""

    def value(self, measure: str) -> Chance:
        """It is not defined if the table has no cases to measure it on."""
        if (measure := self.named(measure)) in COMPLEMENTS:
            return self.value(COMPLEMENTS[measure]).opposite
        if self.is_at_prior(measure):
            return self._updated(measure, self.value(_RATIO_BEHIND[measure]))
        formula = RATIOS[measure][0] if measure in RATIOS else PROPORTIONS[measure]
        return Chance(*formula(self.cells))

    def estimate(self, measure: str) -> Estimate:
        """Raises `ImpossibleEvidence` for a measure that is not defined."""
        if (measure := self.named(measure)) in COMPLEMENTS:
            return self.estimate(COMPLEMENTS[measure]).opposite
        value = conditioned(self.value(measure))
        if measure in RATIOS:
            return Estimate(value, *self._log_interval(measure, value))
        if not self.is_at_prior(measure):
            return Estimate(value, *clopper_pearson(*PROPORTIONS[measure](self.cells)))
        if self.prior in (0, 1):
            return Estimate(value, value, value)
        ends = [self._updated(measure, end) for end in self.estimate(_RATIO_BEHIND[measure])[1:]]
        return Estimate(value, *(ends if measure == "ppv" else reversed(ends)))

    def answer(self) -> Estimate:
        return self.estimate(self.asked)

    def named(self, measure: str) -> str:
        """The posterior is a measure with a name of its own, which depends on the result."""
        if measure != "posterior":
            return measure
        return "ppv" if self.positive else "false_omission"

    def is_at_prior(self, measure: str) -> bool:
        return self.prior is not None and measure in _RATIO_BEHIND

    @property
    def is_corrected(self) -> bool:
        """Whether the ratios' intervals add a half to each cell, after Haldane and Anscombe."""
        return 0 in self.cells

    def _updated(self, measure: str, ratio: Chance) -> Chance:
        assert self.prior is not None
        favour = _times(self.prior, ratio.favour)
        posterior = Chance(favour, _times(1 - self.prior, ratio.against))
        return posterior if measure == "ppv" else posterior.opposite

    def _log_interval(self, measure: str, value: Chance) -> tuple[Chance, Chance]:
        cells = Cells(*[count + fmpq(self.is_corrected, 2) for count in self.cells])
        formula, variance = RATIOS[measure]
        top, bottom = formula(cells)
        factor = (_z() * arb(variance(cells)).sqrt()).exp()
        low, high = Chance(top / factor, bottom), Chance(top * factor, bottom)
        return NEVER if value.is_impossible else low, ALWAYS if value.is_certain else high


def _times(weight: fmpq, factor: Number) -> Number:
    return weight * factor if weight else ZERO


@cache
def _z() -> arb:
    """About 1.96."""
    return arb(2 * TAIL).erfcinv() * arb(2).sqrt()
