"""Random joint distributions and true facts about them, worked out without the product."""

from fractions import Fraction
from itertools import product
from typing import NamedTuple

from scipy.optimize import linprog


class Event(NamedTuple):
    text: str
    outcomes: frozenset


class Fact(NamedTuple):
    event: Event
    given: Event
    relation: str
    value: Fraction

    def __str__(self):
        return f"{written(self.event, self.given)} {self.relation} {self.value}"


def written(event, given):
    return f"P({event.text} | {given.text})" if given.text else f"P({event.text})"


class World:
    """Some outcomes have no chance, so that zeros and impossible conditions come up."""

    def __init__(self, random, size):
        self.random, self.names = random, "ABCDE"[:size]
        self.outcomes = list(product((True, False), repeat=size))
        self.weights = {o: random.choice((0, 1, 2, 3, 5, 8, 13)) for o in self.outcomes}
        self.weights[random.choice(self.outcomes)] += 1
        self.anything = Event("", frozenset(self.outcomes))

    def chance(self, event, given):
        whole = sum(self.weights[outcome] for outcome in given.outcomes)
        part = sum(self.weights[outcome] for outcome in event.outcomes & given.outcomes)
        return Fraction(part, whole) if whole else None

    def event(self, depth=2):
        if not depth or self.random.random() < 0.45:
            place, holds = self.random.randrange(len(self.names)), self.random.random() < 0.7
            outcomes = frozenset(o for o in self.outcomes if o[place] == holds)
            return Event("not " * (not holds) + self.names[place], outcomes)
        first, second = self.event(depth - 1), self.event(depth - 1)
        if self.random.random() < 0.6:
            return Event(f"({first.text} and {second.text})", first.outcomes & second.outcomes)
        return Event(f"({first.text} or {second.text})", first.outcomes | second.outcomes)

    def probability(self):
        while True:
            event, given = self.event(), self.random.choice((self.anything, self.event(1)))
            if self.chance(event, given) is not None:
                return event, given

    def fact(self):
        event, given = self.probability()
        truth, slack = self.chance(event, given), Fraction(1, 10)
        if self.random.random() < 0.8 or not slack <= truth <= 1 - slack:
            return Fact(event, given, "=", truth)
        relation = self.random.choice(("<", "<=", ">", ">="))
        return Fact(event, given, relation, truth + (slack if "<" in relation else -slack))

    def extremes(self, facts, event, given):
        """By SciPy's simplex, with the condition's weight fixed at 1."""
        goal = self._row(event.outcomes & given.outcomes)
        equal = [self._gap(fact) for fact in facts if fact.relation == "="]
        below = [self._gap(fact) for fact in facts if fact.relation != "="]
        problem = {
            "A_eq": [self._row(given.outcomes), *equal],
            "b_eq": [1] + [0] * len(equal),
            "A_ub": below or None,
            "b_ub": [0] * len(below) or None,
        }
        return linprog(goal, **problem).fun, -linprog([-g for g in goal], **problem).fun

    def allows(self, facts):
        """Scaled freely, whatever must be positive can be at least 1."""
        equal = [self._gap(fact) for fact in facts if fact.relation == "="]
        below = [(self._gap(f), -(f.relation in "<>")) for f in facts if f.relation != "="]
        conditions = [self.anything, *[fact.given for fact in facts]]
        below += [([-entry for entry in self._row(c.outcomes)], -1) for c in conditions]
        rows, limits = zip(*below, strict=True)
        nothing = [0] * len(self.outcomes)
        return linprog(nothing, rows, limits, equal or None, [0] * len(equal) or None).success

    def _row(self, outcomes):
        return [int(outcome in outcomes) for outcome in self.outcomes]

    def _gap(self, fact):
        """At most zero for an inequality."""
        sign, (top, bottom) = -1 if ">" in fact.relation else 1, fact.value.as_integer_ratio()
        part, whole = fact.event.outcomes & fact.given.outcomes, fact.given.outcomes
        return [sign * (bottom * (o in part) - top * (o in whole)) for o in self.outcomes]
