"""One event within another: what lasts over 200 hours also lasts over 100."""

import re

from flint import fmpq

from engine.numbers import ONE
from grammar.prose.matching.facts import Fact

_BOUND = re.compile(r"([<>])([0-9]+(?:/[0-9]+)?)")


def nesting(facts: list[Fact]) -> list[Fact]:
    """If the only two facts differ in nothing but a bound on the same side."""
    if len(facts) != 2 or not all(fact.is_prior and fact.target[0].holds for fact in facts):
        return []
    bounds, others = zip(*map(_parts, facts), strict=True)
    if not all(len(own) == 1 for own in bounds) or not (others[1] <= others[0]):
        return []
    (first_side, first), (second_side, second) = (own[0] for own in bounds)
    if first_side != second_side or first == second:
        return []
    outer, inner = facts if (first < second) == (first_side == ">") else facts[::-1]
    return [Fact(inner.claim, outer.target, inner.target, ONE)]


def _parts(fact: Fact) -> tuple[list[tuple[str, fmpq]], set[str]]:
    """Its bounds, and the stems of its other telling words."""
    said = (*fact.parse.event, *(token for _, phrase in fact.parse.givens for token in phrase))
    told = [token for token in said if token.is_telling or token.kind == "NOT"]
    matches = [_BOUND.fullmatch(token.word) for token in told]
    bounds = [(match[1], fmpq(match[2])) for match in matches if match]
    return bounds, {token.stem for token, match in zip(told, matches, strict=True) if not match}
