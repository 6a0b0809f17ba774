"""The chance that a normally distributed value lies in a range."""

from typing import NamedTuple

from engine.distributions import Bell
from engine.numbers import Chance
from engine.stretches import Asked


class Normal(NamedTuple):
    bell: Bell
    asked: Asked

    def answer(self) -> Chance:
        return self.asked.chance(self.bell, is_whole=False)
