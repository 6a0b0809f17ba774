"""The next trial after a run of one outcome. Independent trials have no memory."""

from typing import NamedTuple

from flint import fmpq

from engine.distributions import accurately
from engine.numbers import Chance, power


class Streak(NamedTuple):
    length: int
    outcome: str
    chance: fmpq
    """Of `outcome`, in one trial."""
    asked: str
    """The outcome again or, under any other name, its opposite."""
    is_fair: bool = False

    def run(self) -> Chance:
        """The chance of the streak, before it began."""
        return accurately(lambda: Chance.of(power(self.chance, self.length)))

    def answer(self) -> Chance:
        again = Chance.of(self.chance)
        return again if self.asked == self.outcome else again.opposite
