"""Bayes' own problem: what successes and failures say about the rate behind them."""

from typing import NamedTuple

from engine.distributions import Beta
from engine.intervals import credible
from engine.numbers import ONE, Chance
from engine.stretches import Asked

UNIFORM = Beta(ONE, ONE)


class Rate(NamedTuple):
    successes: int
    trials: int
    prior: Beta = UNIFORM
    asked: Asked | None = None
    """An event about the rate. None asks about the next trial."""
    outcome: str = "success"
    is_negated: bool = False
    """Whether the next trial is asked to fail."""
    is_implied: bool = False
    """Whether nothing was asked at all, so that the next trial stands in."""

    def posterior(self) -> Beta:
        return Beta(self.prior.a + self.successes, self.prior.b + self.trials - self.successes)

    def interval(self) -> tuple[Chance, Chance]:
        """The central 95% credible interval."""
        return credible(self.posterior())

    def answer(self) -> Chance:
        if self.asked:
            return self.asked.chance(self.posterior(), is_whole=False)
        success = Chance.of(self.posterior().mean)
        return success.opposite if self.is_negated else success
