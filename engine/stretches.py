"""The chance of any event about one number. Its comparisons cut the line into stretches."""

from collections.abc import Callable, Iterator
from itertools import groupby, pairwise
from typing import NamedTuple, Protocol

from flint import fmpq

from engine.comparisons import compare, holds
from engine.distributions import ALWAYS, NEVER, accurately
from engine.errors import ImpossibleEvidence
from engine.events import And, Comparison, Event, atoms
from engine.numbers import ZERO, Chance, Number

_HALF = fmpq(1, 2)


class Distribution(Protocol):
    def split(self, at: fmpq) -> Chance: ...


class Stretch(NamedTuple):
    """From `low` up to but not including `high`. None is no end."""

    low: fmpq | None
    high: fmpq | None

    @property
    def event(self) -> Event:
        low = [] if self.low is None else [Comparison("", ">=", self.low)]
        return And((*low, *([] if self.high is None else [Comparison("", "<", self.high)])))


class Asked(NamedTuple):
    """`P(event | given)`."""

    event: Event
    given: Event | None = None

    def atoms(self) -> Iterator[str | Comparison]:
        yield from atoms(self.event)
        yield from () if self.given is None else atoms(self.given)

    def verdict(self, is_true: Callable[[Comparison], bool]) -> bool | None:
        """Whether the event holds, or None where the condition does not."""
        if self.given is None or holds(self.given, is_true):
            return holds(self.event, is_true)
        return None

    def verdict_at(self, number: fmpq | int) -> bool | None:
        return self.verdict(lambda atom: compare(number, atom))

    def thresholds(self) -> list[fmpq]:
        values = {atom.value for atom in self.atoms() if isinstance(atom, Comparison)}
        return sorted(value for value in values if isinstance(value, fmpq))

    def stretches(self, is_whole: bool) -> list[tuple[Stretch, bool | None]]:
        """The whole line from left to right, cut wherever the verdict changes."""
        cuts = self.thresholds()
        if is_whole:
            cuts = sorted({fmpq(cut) for at in cuts for cut in (at.ceil(), at.floor() + 1)})
        pieces = [Stretch(*ends) for ends in pairwise([None, *cuts, None])]
        joined = []
        for verdict, run in groupby(pieces, lambda p: self.verdict_at(_inside(p, is_whole))):
            together = list(run)
            joined.append((Stretch(together[0].low, together[-1].high), verdict))
        return joined

    def chance(self, distribution: Distribution, is_whole: bool) -> Chance:
        return conditioned(accurately(lambda: self._weights(distribution, is_whole)))

    def _weights(self, distribution: Distribution, is_whole: bool) -> Chance:
        stretches, verdicts = zip(*self.stretches(is_whole), strict=True)
        splits = [NEVER, *[distribution.split(stretch.high) for stretch in stretches[:-1]], ALWAYS]
        weights: dict[bool | None, Number] = dict.fromkeys((True, False, None), ZERO)
        for verdict, (low, high) in zip(verdicts, pairwise(splits), strict=True):
            weights[verdict] += _between(low, high)
        return Chance(weights[True], weights[False])


def conditioned(weights: Chance) -> Chance:
    if not weights.is_defined:
        raise ImpossibleEvidence
    return weights


def _between(low: Chance, high: Chance) -> Number:
    """From the nearer tail, whose digits are the ones that matter."""
    if high.is_certain or low.favour > _HALF:
        return low.against - high.against
    return high.favour - low.favour


def _inside(stretch: Stretch, is_whole: bool) -> fmpq:
    low, high = stretch
    if low is None or high is None:
        return low + (not is_whole) if low is not None else (high or ZERO) - 1
    return low if is_whole else (low + high) / 2
