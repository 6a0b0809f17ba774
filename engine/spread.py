"""The middle and the spread of a list of numbers."""

from typing import Literal, NamedTuple

from flint import fmpq

from engine.distributions import square_root
from engine.numbers import ZERO, Number

Statistic = Literal["mean", "median", "sd", "variance", "population sd", "population variance"]


class Spread(NamedTuple):
    values: tuple[fmpq, ...]
    """Two or more."""
    asked: Statistic = "mean"

    def mean(self) -> fmpq:
        return sum(self.values, ZERO) / len(self.values)

    def squares(self) -> fmpq:
        """The sum of the squared distances from the mean."""
        return sum([v * v for v in self.values], ZERO) - len(self.values) * self.mean() ** 2

    def statistics(self) -> dict[Statistic, Number]:
        size, ordered, squares = len(self.values), sorted(self.values), self.squares()
        return {
            "mean": self.mean(),
            "median": (ordered[size // 2] + ordered[(size - 1) // 2]) / 2,
            "sd": square_root(squares / (size - 1)),
            "variance": squares / (size - 1),
            "population sd": square_root(squares / size),
            "population variance": squares / size,
        }

    def answer(self) -> Number:
        return self.statistics()[self.asked]
