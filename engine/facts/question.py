"""A probability asked of some facts: its value, its range, or why it has neither."""

from dataclasses import dataclass
from functools import cached_property
from time import monotonic
from typing import NamedTuple

from flint import fmpq

from engine.diagnosis import Names
from engine.errors import Impossible
from engine.facts.conflicts import NotLinear, allows, culprits
from engine.facts.derivation import Step, derive
from engine.facts.model import Model
from engine.facts.outcomes import Outcomes, Share
from engine.facts.premises import Conditional, Premise, names_in
from engine.facts.rules import Rulebook

SECONDS = 5
_SHORT_SEARCH, _LONG_SEARCH, _MOST_STATED = 150, 10_000, 40


class Bounds(NamedTuple):
    low: fmpq
    high: fmpq
    examples: dict[fmpq, dict[int, fmpq]]
    """For each end that can be reached: chances for sets of outcomes that reach it."""

    @property
    def unreached(self) -> list[fmpq]:
        return [end for end in (self.low, self.high) if end not in self.examples]


class Contradiction(Impossible):
    """These premises cannot all be true, and no fewer of them clash."""

    def __init__(self, premises: tuple[Premise, ...]) -> None:
        super().__init__(premises)
        self.premises = premises


class ImpossibleCondition(Contradiction):
    """These premises leave no chance for the condition of the question."""


@dataclass(frozen=True)
class Facts:
    premises: tuple[Premise, ...]
    asked: Conditional
    population: int | None = None
    names: Names = Names()  # noqa: RUF009 (it is immutable)

    @cached_property
    def events(self) -> tuple[str, ...]:
        return names_in([*self.premises, self.asked])

    @cached_property
    def model(self) -> Model:
        return Model(self.premises, Outcomes(self.events))

    @cached_property
    def share(self) -> Share:
        return self.model.outcomes.share(self.asked)

    @cached_property
    def rules(self) -> Rulebook:
        return Rulebook(self.premises, self.model, self.share)

    @cached_property
    def plain_answer(self) -> fmpq | None:
        """The answer, if it can be had without the solver."""
        value = self.model.solutions.value(self.share)
        return value if value is not None and self.model.has_example(self.share.whole) else None

    @cached_property
    def short_working(self) -> list[Step] | None:
        """The working, if it can be found in a millisecond or two."""
        return derive(self.rules, self.share, _SHORT_SEARCH)

    def working(self) -> list[Step] | None:
        """Named rules that lead to an exact answer. None if it takes simultaneous equations."""
        if self.short_working is not None or len(self.rules.stated) > _MOST_STATED:
            return self.short_working
        return derive(self.rules, self.share, _LONG_SEARCH)

    def answer(self, seconds: float = SECONDS) -> fmpq | Bounds:
        """Raises `Contradiction`, `NotLinear`, or `TimeoutError` if the solver takes too long."""
        deadline = monotonic() + seconds
        if self.plain_answer is not None:
            return self.plain_answer
        self._check(deadline)
        if (value := self.model.solutions.value(self.share)) is not None:
            return value
        from engine.facts.solver import Solver

        solver = Solver(self.model, self.share, deadline)
        low, high = solver.extreme(is_highest=False), solver.extreme(is_highest=True)
        if low == high:
            return low
        if products := self.model.products:
            cases = {p: self.model.outcomes.of(p.case) & self.share.whole for p in products}
            raise NotLinear(max(products, key=lambda product: bool(cases[product])))
        return Bounds(
            low, high, {end: found for end in (low, high) if (found := solver.example(end))}
        )

    def _check(self, deadline: float) -> None:
        model = self.model
        if allows(model, self.share.whole, deadline):
            return
        premises = [premise for premise in self.premises if premise not in model.idle]
        if self.asked.given and allows(model, model.outcomes.all, deadline):
            positions = culprits(premises, Conditional(self.asked.given), deadline)
            raise ImpossibleCondition(tuple([premises[position] for position in positions]))
        positions = culprits(premises, None, deadline)
        raise Contradiction(tuple([premises[position] for position in positions]))
