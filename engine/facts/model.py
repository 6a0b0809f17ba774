"""Premises as constraints on the weights of the outcomes."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from flint import fmpq

from engine.events import Event
from engine.facts.linear import Constraint, Solutions, Weights, weigh
from engine.facts.outcomes import Outcomes, Share, is_made_of, is_within, overlap, pieces, union
from engine.facts.premises import Conditional, Exclusion, Independence, Premise, Statement

_TRIES_FOR_AN_EXAMPLE = 4


class Product(NamedTuple):
    """Independence in one case. It is not linear until all but one of the chances are known."""

    events: tuple[str, ...]
    case: Event | None

    def without(self, event: str) -> "Product":
        return Product(tuple([other for other in self.events if other != event]), self.case)

    def shares(self, event: str, outcomes: Outcomes) -> list[Share]:
        """The event's chance under each combination of the others. They must all be equal."""
        others = map(outcomes.of, self.without(event).events)
        happens = outcomes.of(event)
        return [Share(happens & whole, whole) for whole in pieces(outcomes.of(self.case), others)]


class Model:
    def __init__(self, premises: Sequence[Premise], outcomes: Outcomes) -> None:
        self.outcomes = outcomes
        stated = [(p, _constraint(p, outcomes)) for p in premises if isinstance(p, Statement)]
        exclusions = [premise for premise in premises if isinstance(premise, Exclusion)]
        denied = [_denied_by(exclusion, outcomes) for exclusion in exclusions]
        denied += [share for _, constraint in stated if (share := _denied(constraint))]
        self.idle = [p for p, c in stated if _is_ruled_out(c.share.whole, denied, outcomes)]
        """Statements given a condition that was ruled out in so many words."""
        self.constraints = [c for statement, c in stated if statement not in self.idle]
        self.conditions = {outcomes.all, *[c.share.whole for c in self.constraints]}
        """Each has some weight, because a conditional implies that its condition is possible."""
        self.possible = outcomes.all & ~union([share.part for share in denied])
        self.products = [
            Product(premise.events, case)
            for premise in premises
            if isinstance(premise, Independence)
            for case in premise.cases
        ]
        """The independence that could not be made linear."""
        self._linearise(self._stated_chance)
        self.solutions = self._solve(self.possible)
        while self._linearise(self._implied_chance) | self._exhaust(exclusions):
            self.solutions = self._solve(self.possible)
        self.products = [
            p for p in self.products if not self.solutions.rule_out(outcomes.of(p.case))
        ]

    def has_example(self, condition: int) -> bool:
        """Whether weights that fit everything and allow the condition are easy to find.

        False proves nothing. It leaves the matter to the solver.
        """
        possible, solutions = self.possible, self.solutions
        for _ in range(_TRIES_FOR_AN_EXAMPLE):
            if not solutions.dimension:
                break
            weights = solutions.most_even()
            if not (negative := union([1 << o for o, weight in weights.items() if weight < 0])):
                return self._fits(weights, condition)
            possible &= ~negative
            solutions = self._solve(possible)
        return False

    def equal_shares(self) -> Iterator[list[Share]]:
        """What the remaining products demand: in each list, the shares are equal where defined."""
        for product in self.products:
            for event in product.events[:-1]:
                yield product.shares(event, self.outcomes)
                product = product.without(event)

    def _fits(self, weights: Weights, condition: int) -> bool:
        return (
            all(weigh(whole, weights) for whole in {condition, *self.conditions})
            and all(c.holds(weights) for c in self.constraints if c.relation != "=")
            and all(len(_values(shares, weights)) < 2 for shares in self.equal_shares())
        )

    def _solve(self, possible: int) -> Solutions:
        return Solutions(possible, [c for c in self.constraints if c.relation == "="])

    def _linearise(self, chance_of: Callable[[str, Product], fmpq | None]) -> bool:
        """An event with a known chance has that chance whatever the others in its product do."""
        count, remaining = len(self.constraints), []
        for product in self.products:
            for event in product.events:
                if product.events[1:] and (chance := chance_of(event, product)) is not None:
                    shares = product.shares(event, self.outcomes)
                    self.constraints += [Constraint(share, chance) for share in shares]
                    product = product.without(event)
            if product.events[1:]:
                remaining.append(product)
        self.products = remaining
        return len(self.constraints) > count

    def _stated_chance(self, event: str, product: Product) -> fmpq | None:
        """The usual case, which needs nothing solved."""
        share = self.outcomes.share(Conditional(event, product.case))
        return next(
            (c.value for c in self.constraints if c.share == share and c.relation == "="), None
        )

    def _implied_chance(self, event: str, product: Product) -> fmpq | None:
        """Known for the whole case, or given a condition made of the product's other events."""
        happens, case = self.outcomes.of(event), self.outcomes.of(product.case)
        if (chance := self.solutions.value(Share(happens & case, case))) is not None:
            return chance
        parts = [share.whole for share in product.shares(event, self.outcomes)]
        for condition in self.conditions:
            if is_made_of(condition, parts):
                chance = self.solutions.value(Share(happens & condition, condition))
                if chance is not None:
                    return chance
        return None

    def _exhaust(self, exclusions: list[Exclusion]) -> bool:
        """Exclusive events whose chances add up to 1 leave nothing for any outcome outside them."""
        before = self.possible
        for exclusion in exclusions:
            inside = union(map(self.outcomes.of, exclusion.events))
            if self.solutions.rule_out(~inside):
                self.possible &= inside
        return self.possible != before


def _constraint(statement: Statement, outcomes: Outcomes) -> Constraint:
    return Constraint(outcomes.share(statement.probability), statement.value, statement.relation)


def _denied(constraint: Constraint) -> Share | None:
    """The share that the constraint sets to zero."""
    share, value, relation = constraint
    if value == 0 and relation in ("=", "<="):
        return share
    return share.rest if value == 1 and relation in ("=", ">=") else None


def _denied_by(exclusion: Exclusion, outcomes: Outcomes) -> Share:
    events = [outcomes.of(event) for event in exclusion.events]
    outside = outcomes.all & ~union(events) if exclusion.is_exhaustive else 0
    return Share(overlap(events) | outside, outcomes.all)


def _is_ruled_out(condition: int, denied: list[Share], outcomes: Outcomes) -> bool:
    """Only by statements on a wider condition: 0% and 100% given B contradict, and leave B be."""
    if not denied or condition in (0, outcomes.all):
        return False
    wider = [part for part, whole in denied if whole != condition and is_within(condition, whole)]
    return is_within(condition, union(wider))


def _values(shares: list[Share], weights: Weights) -> set[fmpq]:
    sums = [(weigh(part, weights), weigh(whole, weights)) for part, whole in shares]
    return {fmpq(part, whole) for part, whole in sums if whole}
