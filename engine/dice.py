"""The sum of a roll of fair dice."""

from typing import NamedTuple

from engine.distributions import DiceSum
from engine.numbers import Chance
from engine.stretches import Asked


class Dice(NamedTuple):
    roll: DiceSum
    asked: Asked

    def answer(self) -> Chance:
        return self.asked.chance(self.roll, is_whole=True)
