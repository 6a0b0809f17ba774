"""Events as the P(...) notation writes them: names and comparisons, with "not", "and" and "or"."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from flint import fmpq

Relation = Literal["=", "!=", "<", "<=", ">", ">="]


class Comparison(NamedTuple):
    """`height > 70`, `gender = F`; or a tally, as `at least 2 red` is `red >= 2`."""

    subject: str
    relation: Relation
    value: fmpq | str


@dataclass(frozen=True)
class Not:
    event: "Event"


@dataclass(frozen=True)
class And:
    events: tuple["Event", ...]


@dataclass(frozen=True)
class Or:
    events: tuple["Event", ...]


Atom = str | Comparison
Event = Atom | Not | And | Or


def atoms(event: Event) -> Iterator[Atom]:
    """The simple events that an event is built from, left to right."""
    match event:
        case Not(inner):
            yield from atoms(inner)
        case And(parts) | Or(parts):
            for part in parts:
                yield from atoms(part)
        case _:
            yield event


def opposite(event: Event) -> Event:
    return event.event if isinstance(event, Not) else Not(event)
