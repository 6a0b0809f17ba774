"""Questions about a table's rows, once they are counted. Clues from outside weight the rows."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import prod
from typing import NamedTuple

from flint import fmpq

from engine.comparisons import holds
from engine.errors import ImpossibleEvidence
from engine.events import Atom, Event, Not
from engine.numbers import ONE, ZERO, Chance


class Row(NamedTuple):
    number: int
    cells: tuple[str, ...]
    size: int
    """How many individuals it stands for."""


class Group(NamedTuple):
    """Rows that the question cannot tell apart."""

    truths: frozenset[Atom]
    """The question's comparisons that hold for them."""
    label: str
    """Their value in the column that the answer is broken down by."""
    size: int
    rows: Sequence[Row] = ()
    """The largest few, if rows are to be listed."""

    def has(self, event: Event | None) -> bool:
        return event is None or holds(event, self.truths.__contains__)


class Clue(NamedTuple):
    """Something seen outside the table. The first case that fits a row gives its likelihood."""

    name: str
    cases: Sequence[tuple[fmpq, Event | None]]

    def likelihood(self, group: Group) -> fmpq | None:
        return next((chance for chance, event in self.cases if group.has(event)), None)


class Contrast(NamedTuple):
    """The chance of the event with the condition, and without it."""

    within: Chance
    without: Chance

    @property
    def direction(self) -> int | None:
        """1 if the condition raises the chance, -1 if it lowers it; None if a side has no rows."""
        if not (self.within.is_defined and self.without.is_defined):
            return None
        return (self.within.value > self.without.value) - (self.within.value < self.without.value)


class Query(NamedTuple):
    event: Event
    given: Event | None = None
    clues: Sequence[Clue] = ()
    groups: Sequence[Group] = ()

    def answer(self) -> Chance:
        if not (chance := self.chance(self.given, self.clues)).is_defined:
            raise ImpossibleEvidence(self.given)
        return chance

    def chance(self, given: Event | None, clues: Sequence[Clue] = ()) -> Chance:
        """The weights for and against the event."""
        weights = [ZERO, ZERO]
        for group in self.groups:
            if group.has(given):
                weights[not group.has(self.event)] += group.size * _likelihood(clues, group)
        return Chance(*weights)

    def counts(self, given: Event | None) -> tuple[int, int]:
        """How many have the event, and how many do not."""
        groups = [group for group in self.groups if group.has(given)]
        favour = sum(group.size for group in groups if group.has(self.event))
        return favour, sum(group.size for group in groups) - favour

    def steps(self) -> Iterator[tuple[Clue, Chance]]:
        for seen, clue in enumerate(self.clues, 1):
            yield clue, self.chance(self.given, self.clues[:seen])

    def remaining(self) -> list[Group]:
        """Those that meet the condition, and that no clue rules out."""
        return [g for g in self.groups if g.has(self.given) and _likelihood(self.clues, g) > 0]

    def contrast(self) -> Contrast:
        rest = self.chance(Not(self.given), self.clues) if self.given else Chance(ZERO, ZERO)
        return Contrast(self.chance(self.given, self.clues), rest)

    def breakdown(self) -> dict[str, "Query"]:
        parts = defaultdict(list)
        for group in self.groups:
            parts[group.label].append(group)
        return {label: self._replace(groups=groups) for label, groups in parts.items()}

    def reversals(self) -> tuple[int, int] | None:
        """Simpson's paradox: how many parts go against the whole, and of how many, if most do."""
        overall = self.contrast().direction
        directions = [part.contrast().direction for part in self.breakdown().values()]
        compared = [direction for direction in directions if direction is not None]
        against = compared.count(-overall) if overall else 0
        return (against, len(compared)) if 2 * against > len(compared) else None

    def likeliest(self) -> list[tuple[Row, fmpq]]:
        """The listed rows, each with the chance that it is the one, likeliest first."""
        weighted = [(group, _likelihood(self.clues, group)) for group in self.remaining()]
        total = sum([group.size * weight for group, weight in weighted], ZERO)
        rows = [(r, r.size * weight / total) for g, weight in weighted for r in g.rows if r.size]
        return sorted(rows, key=lambda pair: (-pair[1], pair[0].number))


def _likelihood(clues: Iterable[Clue], group: Group) -> fmpq:
    return prod([clue.likelihood(group) or ZERO for clue in clues], start=ONE)
