"""The working: a short chain of rules from the stated probabilities to the one asked for."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from flint import fmpq

from engine.facts.outcomes import Share
from engine.facts.rules import Rulebook, Term, Way
from engine.numbers import ONE, ZERO

_DEEPEST = 16


class Step(NamedTuple):
    found: Share
    value: fmpq
    way: Way
    inputs: Mapping[Share, fmpq]


class _Proof(NamedTuple):
    value: fmpq
    steps: dict[Share, Step]


class _GaveUp(Exception):
    pass


def derive(rules: Rulebook, goal: Share, effort: int) -> list[Step] | None:
    """Search back from the goal, one rule deeper each time, for at most `effort` tries."""
    ways = cache(rules.ways)

    @cache
    def prove(share: Share, depth: int) -> _Proof | None:
        nonlocal effort
        if share in rules.stated:
            return _Proof(rules.stated[share].value, {})
        if share.part == share.whole:
            return _Proof(ONE, {})
        if not depth:
            return None
        if (effort := effort - 1) < 0:
            raise _GaveUp
        proofs = [proof for way in ways(share) if (proof := follow(way, share, depth - 1))]
        return min(proofs, key=lambda proof: len(proof.steps), default=None)

    def follow(way: Way, share: Share, depth: int) -> _Proof | None:
        inputs: dict[Share, fmpq] = {}
        steps: dict[Share, Step] = {}
        for _, needed in way.top + way.bottom:
            if not (proof := prove(needed, depth)):
                return None
            inputs[needed] = proof.value
            steps |= {found: step for found, step in proof.steps.items() if found not in steps}
        divisor = _evaluate(way.bottom, inputs) if way.bottom else ONE
        if divisor == 0 or share in steps:
            return None
        value = _evaluate(way.top, inputs) / divisor
        return _Proof(value, {**steps, share: Step(share, value, way, inputs)})

    try:
        proof = next(filter(None, (prove(goal, depth) for depth in range(1, _DEEPEST))), None)
    except _GaveUp:
        return None
    return _needed(goal, proof.steps) if proof else None


def _evaluate(terms: tuple[Term, ...], values: Mapping[Share, fmpq]) -> fmpq:
    total = ZERO
    for operator, share in terms:
        value = values[share]
        total = total * value if operator == "*" else total + (value if operator == "+" else -value)
    return total


def _needed(goal: Share, steps: dict[Share, Step]) -> list[Step]:
    """Where two branches found the same share in different ways, one way's steps are left over."""
    needed = {goal}
    for share, step in reversed(steps.items()):
        if share in needed:
            needed.update(step.inputs)
    return [step for share, step in steps.items() if share in needed]
