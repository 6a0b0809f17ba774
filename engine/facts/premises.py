"""What can be said about events: a probability or a bound on it, independence, exclusion."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from flint import fmpq

from engine.events import Event, atoms

Relation = Literal["=", "<", "<=", ">", ">="]


class Conditional(NamedTuple):
    """P(event | given), or plain P(event)."""

    event: Event
    given: Event | None = None


@dataclass(frozen=True)
class Statement:
    probability: Conditional
    value: fmpq
    relation: Relation = "="


@dataclass(frozen=True)
class Independence:
    """The events are mutually independent within each of the cases, or outright."""

    events: tuple[str, ...]
    cases: tuple[Event | None, ...] = (None,)


@dataclass(frozen=True)
class Exclusion:
    """At most one of the events happens; if they are exhaustive, exactly one."""

    events: tuple[str, ...]
    is_exhaustive: bool = False


Premise = Statement | Independence | Exclusion


def events_in(part: Premise | Conditional) -> Iterable[Event]:
    """The events that it speaks of, as they were written."""
    if isinstance(part, Exclusion):
        return part.events
    if isinstance(part, Independence):
        return filter(None, (*part.events, *part.cases))
    return filter(None, part.probability if isinstance(part, Statement) else part)


def names_in(parts: Iterable[Premise | Conditional]) -> tuple[str, ...]:
    """The simple events, in order of first mention."""
    events = {event: None for part in parts for event in events_in(part)}
    return tuple({str(name): None for event in events for name in atoms(event)})
