"""Shared birthdays, with every day equally likely."""

from typing import NamedTuple

from flint import arb, fmpq, fmpz

from engine.distributions import NEVER
from engine.numbers import EXACT_BITS, Chance, power

YEAR = 365


class Birthdays(NamedTuple):
    people: int
    days: int = YEAR
    is_mine: bool = False
    """Whether they must match one given birthday, and not just each other's."""
    is_negated: bool = False

    @property
    def pairs(self) -> int:
        """How many chances of a match there are."""
        return self.people if self.is_mine else self.people * (self.people - 1) // 2

    def answer(self) -> Chance:
        return self.no_match() if self.is_negated else self.no_match().opposite

    def no_match(self) -> Chance:
        people, days = self.people, self.days
        if self.is_mine:
            return Chance.of(power(fmpq(days - 1, days), people))
        if people > days:
            return NEVER
        if people * days.bit_length() <= EXACT_BITS:
            return Chance.of(fmpq(fmpz(days - people + 1).rising(people), days**people))
        return Chance.of(arb(days - people + 1).rising(people) / arb(days) ** people)
