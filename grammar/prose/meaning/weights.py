"""Sizes from comparisons: if A is twice B and B is three times C, they are as 6, 3 and 1."""

from flint import fmpq

from engine.numbers import ONE
from grammar.prose.matching.facts import Outcome

Weights = dict[Outcome, fmpq]
Comparison = tuple[Outcome, fmpq, Outcome]
"""The first is so many times the second."""


def weights_of(comparisons: list[Comparison]) -> Weights:
    """Empty unless they agree, and link all that they name."""
    weights = {first: ONE for first, _, _ in comparisons[:1]}
    for first, factor, second in comparisons * len(comparisons):
        if first in weights:
            weights.setdefault(second, weights[first] / factor)
        elif second in weights:
            weights[first] = weights[second] * factor
    agree = (a in weights and a != b and weights[a] == k * weights[b] for a, k, b in comparisons)
    return weights if all(agree) else {}
