"""Bayes' rule: a belief is weights over hypotheses, and evidence multiplies them."""

from collections.abc import Iterable, Mapping
from math import prod
from typing import NamedTuple

from flint import fmpq

from engine.errors import ImpossibleEvidence, OutOfRange
from engine.numbers import ZERO, Chance, Number, Rational, power, probability, rational, settled


class Clue(NamedTuple):
    """Something seen `times` times, and how likely each hypothesis makes one sighting."""

    likelihood: Mapping[str, fmpq]
    times: int = 1

    @classmethod
    def of(cls, **likelihood: Rational) -> "Clue":
        return cls({hypothesis: probability(value) for hypothesis, value in likelihood.items()})

    @property
    def absent(self) -> "Clue":
        return Clue({h: 1 - value for h, value in self.likelihood.items()}, self.times)

    def repeated(self, times: int) -> "Clue":
        if times < 1:
            raise OutOfRange(times)
        return Clue(self.likelihood, self.times * times)

    def factors(self, hypotheses: Iterable[str]) -> Iterable[Number]:
        """What the clue multiplies each hypothesis by, up to a common factor."""
        once = map(self.likelihood.__getitem__, hypotheses)
        if self.times == 1:
            return once
        # Cancelling before raising to a power keeps the fractions as short as the answer.
        largest = max(self.likelihood.values()) or 1
        return [power(value / largest, self.times) for value in once]


class Belief(NamedTuple):
    """How much weight each hypothesis holds. Only the proportions matter."""

    weights: Mapping[str, Number]

    @classmethod
    def of(cls, **weights: Rational) -> "Belief":
        exact = {hypothesis: rational(weight) for hypothesis, weight in weights.items()}
        if not any(exact.values()) or min(exact.values()) < 0:
            raise OutOfRange(exact)
        return cls(exact)

    def given(self, *clues: Clue) -> "Belief":
        """The belief after the clues, which are independent given each hypothesis."""
        factors = [clue.factors(self.weights) for clue in clues]
        weights = {
            hypothesis: settled(prod(column, start=weight))
            for hypothesis, weight, *column in zip(
                self.weights, self.weights.values(), *factors, strict=True
            )
        }
        if all(weight == 0 for weight in weights.values()):
            raise ImpossibleEvidence(*clues)
        return Belief(weights)

    def chance(self, *hypotheses: str) -> Chance:
        """The chance that one of the hypotheses is the true one."""
        favour = sum([self.weights[h] for h in hypotheses], ZERO)
        return Chance(
            favour, sum([w for h, w in self.weights.items() if h not in hypotheses], ZERO)
        )

    def predict(self, *clues: Clue) -> Chance:
        """The chance of seeing all the clues, by the law of total probability."""
        seen = [(weight, likelihood(clues, h)) for h, weight in self.weights.items()]
        return Chance(
            sum([weight * chance for weight, chance in seen], ZERO),
            sum([weight * (1 - chance) for weight, chance in seen], ZERO),
        )

    @property
    def likeliest(self) -> tuple[str, ...]:
        """The hypotheses that no other outweighs: several, if they tie."""
        most = max(self.weights.values())
        return tuple(h for h, weight in self.weights.items() if not weight < most)


def likelihood(clues: Iterable[Clue], hypothesis: str) -> Number:
    """The chance of all the clues together, if the hypothesis is true."""
    return settled(prod([power(c.likelihood[hypothesis], c.times) for c in clues], start=fmpq(1)))
