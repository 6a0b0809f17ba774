"""Exact linear algebra on the weights of the outcomes.

Only the proportions of the weights matter, so `P(A | B) = p` is `weight(A and B) = p × weight(B)`
whether or not B is the sure event, and the solutions of any such equations are a null space.
"""

import operator
from collections.abc import Callable, Sequence
from typing import NamedTuple

from flint import fmpq, fmpq_mat, fmpz, fmpz_mat

from engine.facts.outcomes import Share, members
from engine.facts.premises import Relation

Weights = dict[int, fmpz]
"""The weight of each outcome that has not been ruled out."""

_MOST_DIMENSIONS_TO_PROJECT = 32
_HOLDS: dict[Relation, Callable[[fmpz, fmpz], bool]] = {
    "=": operator.eq,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


class Constraint(NamedTuple):
    share: Share
    value: fmpq
    relation: Relation = "="

    def holds(self, weights: Weights) -> bool:
        (part, whole), value, relation = self
        return _HOLDS[relation](value.q * weigh(part, weights), value.p * weigh(whole, weights))

    def row(self, outcomes: Sequence[int]) -> list[int]:
        part, whole = self.share
        outside = -int(self.value.p)
        inside = int(self.value.q) + outside
        return [inside if part >> o & 1 else outside if whole >> o & 1 else 0 for o in outcomes]


def weigh(event: int, weights: Weights) -> fmpz:
    return sum([weight for outcome, weight in weights.items() if event >> outcome & 1], fmpz())


class Solutions:
    """All weights on the possible outcomes that solve the equations, negative ones included."""

    def __init__(self, possible: int, equations: Sequence[Constraint]) -> None:
        self.outcomes = members(possible)
        size = len(self.outcomes)
        entries = [entry for equation in equations for entry in equation.row(self.outcomes)]
        self._columns, self.dimension = fmpz_mat(len(equations), size, entries).nullspace()

    def vector(self, event: int) -> list[fmpz]:
        """The event's weight in each solution of a basis."""
        row = fmpz_mat([[event >> outcome & 1 for outcome in self.outcomes]])
        return (row * self._columns).entries()[: self.dimension]

    def rule_out(self, event: int) -> bool:
        return not any(self.vector(event))

    def value(self, share: Share) -> fmpq | None:
        """The share, if it is the same in every solution that gives its whole any weight."""
        pairs = list(zip(self.vector(share.part), self.vector(share.whole), strict=True))
        for top, bottom in pairs:
            if bottom:
                is_fixed = all(part * bottom == whole * top for part, whole in pairs)
                return fmpq(top, bottom) if is_fixed else None
        return None

    def most_even(self) -> Weights:
        """The solution nearest to equal weights, or where that is slow to find, the basis's sum."""
        size, dimension = len(self.outcomes), self.dimension
        if 1 < dimension <= _MOST_DIMENSIONS_TO_PROJECT:
            basis = fmpq_mat([[self._columns[i, j] for i in range(size)] for j in range(dimension)])
            mixture = (basis * basis.transpose()).solve(basis * fmpq_mat(size, 1, [1] * size))
            weights = (mixture.transpose() * basis).numer_denom()[0].entries()
        else:
            weights = (self._columns * fmpz_mat(size, 1, [1] * size)).entries()
            weights = weights if sum(weights) > 0 else [-weight for weight in weights]
        return dict(zip(self.outcomes, weights, strict=True))
