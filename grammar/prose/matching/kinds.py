"""Events sorted into kinds: machines A, B and C are one thing, and "defective" is another.

A problem is about two things, so a reading that needs a third is strained.
"""

from typing import NamedTuple

from grammar.prose.matching.facts import CORRECT, RESULT, Event, Fact, Outcome
from grammar.prose.words import STRAIN


class Kinds(NamedTuple):
    firsts: tuple[Event, ...] = ()
    """For each event, the first of its kind."""
    has_test: bool = False
    strain: int = 0

    def after(self, facts: tuple[Fact, ...], events: int) -> "Kinds":
        """With the last of these facts taken in."""
        fact = facts[-1]
        events = max([events, *(event + 1 for event in fact.events)])
        firsts = self.firsts + tuple(range(len(self.firsts), events))
        for other in facts[:-1]:
            if pair := _alternatives(fact, other):
                kept, lost = sorted(firsts[event] for event in pair)
                firsts = tuple(kept if first == lost else first for first in firsts)
        verdicts = (o.event in (RESULT, CORRECT) or o.is_reported for o in fact.outcomes)
        has_test = self.has_test or any(verdicts)
        return Kinds(firsts, has_test, _strain(facts, firsts, has_test))


def _strain(facts: tuple[Fact, ...], firsts: tuple[Event, ...], has_test: bool) -> int:
    strain = 0
    if extra := max(len(set(firsts)) + has_test - 2, 0):
        needed = {firsts[o.event] for fact in facts for o in _needs(fact) if o.event >= 0}
        third = max(len(needed) + has_test - 2, 0)
        strain = STRAIN["third_thing"] * third + STRAIN["spare_thing"] * (extra - third)
    rates = (fact for fact in facts if len(firsts) > 2 and fact.given and fact.target)
    return strain + STRAIN["alternatives_together"] * sum(_are_of_a_kind(r, firsts) for r in rates)


def _needs(fact: Fact) -> tuple[Outcome, ...]:
    """An event that only has a probability may be beside the point."""
    return fact.given if fact.claim.amount and len(fact.target) < 2 else fact.outcomes


def _alternatives(fact: Fact, other: Fact) -> tuple[Event, Event] | None:
    """Shares of one whole are alternatives, and so are the conditions of one event."""
    if len(fact.target) == len(other.target) == 2 and fact.claim.sentence == other.claim.sentence:
        unlike = sorted(fact.events ^ other.events)  # "Tall and red", after "tall and yellow".
        return (unlike[0], unlike[1]) if len(unlike) == 2 and unlike[0] >= 0 else None
    if len(fact.target) != 1 or len(other.target) != 1:
        return None
    pair = fact.target[0].event, other.target[0].event
    if not (fact.claim.follows(other.claim) and fact.given == other.given):
        if pair[0] != pair[1] or len(fact.given) != 1 or len(other.given) != 1:
            return None
        pair = fact.given[0].event, other.given[0].event
    return pair if min(pair) >= 0 else None


def _are_of_a_kind(fact: Fact, firsts: tuple[Event, ...]) -> bool:
    event, condition = fact.target[0], fact.given[0]
    return event.is_plain and condition.is_plain and firsts[event.event] == firsts[condition.event]
