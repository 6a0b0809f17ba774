"""The joint outcomes of a few events. Any event is a set of them, held as the bits of an int."""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import and_, or_
from typing import NamedTuple

from engine.events import And, Event, Not, Or
from engine.facts.premises import Conditional


class Share(NamedTuple):
    """A probability as the weight of some outcomes among more."""

    part: int
    whole: int

    @property
    def rest(self) -> "Share":
        return Share(self.whole & ~self.part, self.whole)


class Outcomes:
    """The first outcome is that every event happens, and the last that none does."""

    def __init__(self, names: Sequence[str]) -> None:
        count = 1 << len(names)
        self.all = (1 << count) - 1
        # Runs of ones and zeros, half as long for each next event.
        self.named = {
            name: self.all // ((1 << (count >> position)) + 1)
            for position, name in enumerate(names, 1)
        }

    def of(self, event: Event | None) -> int:
        match event:
            case str():
                return self.named[event]
            case None:
                return self.all
            case Not(inner):
                return self.all & ~self.of(inner)
            case And(parts):
                return intersection(map(self.of, parts))
            case Or(parts):
                return union(map(self.of, parts))
        raise ValueError("Facts are about named events, and not comparisons.")

    def share(self, probability: Conditional) -> Share:
        whole = self.of(probability.given)
        return Share(self.of(probability.event) & whole, whole)

    def factors(self, share: Share) -> dict[Event, int] | None:
        """The events and negations that make up the part, if it is a plain "and" of them."""
        part, whole = share
        factors: dict[Event, int] = {}
        for name, happens in self.named.items():
            if not part & ~happens and whole & ~happens:
                factors[name] = happens
            elif not part & happens and whole & happens:
                factors[Not(name)] = self.all & ~happens
        return factors if factors and intersection(factors.values()) & whole == part else None


def union(events: Iterable[int]) -> int:
    return reduce(or_, events, 0)


def intersection(events: Iterable[int]) -> int:
    return reduce(and_, events, -1)


def is_within(inner: int, outer: int) -> bool:
    return not inner & ~outer


def is_made_of(event: int, parts: Iterable[int]) -> bool:
    return event == union([part for part in parts if is_within(part, event)])


def members(event: int) -> list[int]:
    return [outcome for outcome in range(event.bit_length()) if event >> outcome & 1]


def pieces(whole: int, events: Iterable[int]) -> list[int]:
    """The parts into which the events cut the whole."""
    parts = [whole] if whole else []
    for event in events:
        parts = [half for part in parts for half in (part & event, part & ~event) if half]
    return parts


def overlap(events: Iterable[int]) -> int:
    """Where two or more of the events happen."""
    once = twice = 0
    for event in events:
        once, twice = once | event, twice | once & event
    return twice
