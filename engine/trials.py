"""Repeated independent trials: coins, faces of a die, or anything with a fixed chance."""

from typing import Literal, NamedTuple

from flint import fmpq

from engine.comparisons import MIRRORED, mapped
from engine.distributions import Binomial
from engine.events import Comparison
from engine.numbers import Chance
from engine.stretches import Asked

Unit = Literal["trial", "flip", "roll", "die", "birth"]


class Trials(NamedTuple):
    trials: int
    chance: fmpq
    asked: Asked
    """It compares the count of `outcome`, or of any other name for its opposite, or says "all"."""
    outcome: str = "success"
    unit: Unit = "trial"
    is_fair: bool = False
    """Whether the chance comes from taking a coin or a die to be fair."""

    def distribution(self) -> Binomial:
        return Binomial(self.trials, self.chance)

    def about_successes(self) -> Asked:
        """The question, with each comparison about how often `outcome` happens."""
        event, given = self.asked
        return Asked(mapped(event, self._counted), given and mapped(given, self._counted))

    def answer(self) -> Chance:
        return self.about_successes().chance(self.distribution(), is_whole=True)

    def _counted(self, atom: str | Comparison) -> Comparison:
        assert isinstance(atom, Comparison)
        subject, relation, value = atom
        count = value if isinstance(value, fmpq) else fmpq(self.trials)
        if subject == self.outcome:
            return Comparison(subject, relation, count)
        return Comparison(self.outcome, MIRRORED[relation], self.trials - count)
