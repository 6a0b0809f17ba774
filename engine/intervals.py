"""95% intervals for a proportion."""

from flint import fmpq

from engine.distributions import ALWAYS, NEVER, Beta
from engine.numbers import Chance

TAIL = fmpq(1, 40)
"""What a 95% interval leaves out at each end."""


def credible(belief: Beta) -> tuple[Chance, Chance]:
    return belief.quantile(TAIL), belief.quantile(1 - TAIL)


def clopper_pearson(favour: fmpq | int, against: fmpq | int) -> tuple[Chance, Chance]:
    """The exact confidence interval for a share, from the counts for and against."""
    a, b = fmpq(favour), fmpq(against)
    return (
        Beta(a, b + 1).quantile(TAIL) if a else NEVER,
        Beta(a + 1, b).quantile(1 - TAIL) if b else ALWAYS,
    )
