"""Events that are built from comparisons: whether they hold, and how to rewrite them."""

import operator
from collections.abc import Callable
from typing import Any

from flint import fmpq

from engine.events import And, Atom, Comparison, Event, Not, Or, Relation

MIRRORED: dict[Relation, Relation] = {
    "=": "=",
    "!=": "!=",
    "<": ">",
    "<=": ">=",
    ">": "<",
    ">=": "<=",
}
_TESTS = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def compare(number: fmpq | int, comparison: Comparison) -> bool:
    return bool(_TESTS[comparison.relation](number, comparison.value))


def holds(event: Event, is_true: Callable[[Any], bool]) -> bool:
    """Whether the event holds, given which of its simple events do."""
    match event:
        case Not(inner):
            return not holds(inner, is_true)
        case And(parts):
            return all(holds(part, is_true) for part in parts)
        case Or(parts):
            return any(holds(part, is_true) for part in parts)
    return is_true(event)


def mapped(
    event: Event, rewrite: Callable[[Atom], Event], negate: Callable[[Event], Event] = Not
) -> Event:
    """The same event, with each simple one in it rewritten."""
    match event:
        case Not(inner):
            return negate(mapped(inner, rewrite, negate))
        case And(parts) | Or(parts):
            return type(event)(tuple([mapped(part, rewrite, negate) for part in parts]))
    return rewrite(event)
