"""From exact numbers to places on the page. No printed figure comes from these floats."""

from sys import float_info
from typing import NamedTuple

from flint import fmpq

from engine.numbers import Chance, Number
from engine.rounding import magnitude


class Window(NamedTuple):
    """The part of the number line that an axis shows."""

    low: fmpq
    high: fmpq

    def has(self, value: fmpq) -> bool:
        return self.low <= value <= self.high

    def place(self, value: Number) -> float:
        return float((value - self.low) / (self.high - self.low))

    def round_numbers(self, most_gaps: int) -> list[fmpq]:
        """Multiples of 1, 2 or 5 times a power of ten."""
        least = (self.high - self.low) / most_gaps
        steps = (digit * fmpq(10) ** magnitude(least) for digit in (1, 2, 5, 10))
        step = next(step for step in steps if step >= least)
        first, last = (self.low / step).ceil(), (self.high / step).floor()
        return [n * step for n in range(int(first), int(last) + 1)]


def share(chance: Chance) -> float:
    """Zero only for what cannot happen."""
    return 0 if chance.is_impossible else max(float(chance.value), float_info.min)


def middle(number: Number) -> fmpq:
    return number if isinstance(number, fmpq) else number.mid().fmpq()
