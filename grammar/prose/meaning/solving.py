"""Whether a reading is a fair problem: about two things, consistent, and with one answer."""

from functools import reduce
from itertools import combinations, product
from operator import and_, or_, xor

from flint import fmpq

from engine.facts.linear import Constraint, Solutions
from engine.facts.outcomes import Share
from engine.numbers import ZERO
from grammar.prose import reasons
from grammar.prose.matching.facts import Event, Fact, Outcome
from grammar.prose.text.tokens import Unread

_STATED = "As I read it, {} asks for what the problem states."
_SAME = "I read {} as a second figure for the same thing, but the two can't both be true."
_JOINTS = {"and": and_, "or": or_, "one of": xor}


def answers(facts: list[Fact], questions: list[Fact], groups: list[list[Event]]) -> list[fmpq]:
    cells = _cells(facts, questions, groups)
    everyone = (1 << len(cells)) - 1

    def mask(outcome: Outcome) -> int:
        return sum(
            1 << i for i, cell in enumerate(cells) if (outcome.event in cell) == outcome.holds
        )

    def share(fact: Fact) -> Share:
        whole = reduce(and_, map(mask, fact.given), everyone)
        whole &= mask(Outcome(0)) | mask(Outcome(1)) if fact.is_given_either else everyone
        return Share(reduce(_JOINTS[fact.joint], map(mask, fact.target)) & whole, whole)

    equations = [Constraint(share(fact), fact.value or ZERO) for fact in facts]
    ruled_out = [
        e.share.part if e.value == 0 else e.share.rest.part for e in equations if e.value in (0, 1)
    ]
    solutions = Solutions(everyone & ~reduce(or_, ruled_out, 0) or everyone, equations)
    parts = [Share(1 << cell, everyone) for cell in range(len(cells))]
    is_empty = any(solutions.rule_out(equation.share.whole) for equation in equations)
    if is_empty or any((solutions.value(part) or 0) < 0 for part in parts):
        raise _clash(facts)
    found = []
    for question in questions:
        _check_not_stated(question, facts)
        if (value := solutions.value(share(question))) is None:
            reason = "As I read it, the problem doesn't give enough to fix the answer."
            raise Unread(question.claim.span, reason)
        found.append(value)
    return found


def _cells(
    facts: list[Fact], questions: list[Fact], groups: list[list[Event]]
) -> list[set[Event | None]]:
    """Each way for things to be. More than two things means that two wordings were not matched."""
    most = 2 if groups or any(fact.given for fact in facts) else 3
    variables: dict[tuple[Event | None, ...], None] = {}
    for fact in facts + questions:
        for event in fact.events:
            variables[next((tuple(g) for g in groups if event in g), (event, None))] = None
        if len(variables) > most:
            raise _unmatched(fact, facts)
    if len(variables) < 2 or not facts:
        raise Unread((facts or questions)[-1].claim.span, "I found no second event to go with {}.")
    return list(map(set, product(*variables)))


def _clash(facts: list[Fact]) -> Unread:
    """Two figures for one probability may well be a misreading, so this points at one."""
    for first, second in combinations(facts, 2):
        if first.given == second.given and first.target[1:] == second.target[1:] == ():
            is_other = first.target == second.target and first.value != second.value
            is_opposite = first.target == (~second.target[0],)
            if is_other or (is_opposite and (first.value or ZERO) + (second.value or ZERO) != 1):
                return Unread(second.claim.span, _SAME)
    return Unread(facts[-1].claim.span, "As I read it, the problem's numbers can't all be true.")


def _unmatched(fact: Fact, facts: list[Fact]) -> Unread:
    """Most often a second group goes by a name that is not in the list of opposites."""
    measured = {outcome.event for other in facts for outcome in other.target}
    has_prior = sum(other.is_prior for other in facts) == 1
    for mention, outcome, _ in fact.uses if has_prior and fact.claim.amount else ():
        is_typed = not all(term.token.is_supplied for term in mention.terms)
        if outcome and outcome.is_plain and outcome.event not in measured and is_typed:
            return Unread([term.token for term in mention.terms], reasons.NO_SHARE)
    return Unread(fact.claim.span, "I couldn't match {} to the events before it.")


def _check_not_stated(question: Fact, facts: list[Fact]) -> None:
    """A question that the problem answers outright was probably misread."""
    for fact in facts:
        is_same = set(fact.target) == set(question.target) and fact.joint == question.joint
        is_opposite = fact.is_prior and question.is_prior and fact.events == question.events
        amount = fact.claim.amount
        was_counted = fact.given and amount and (fact.claim.is_count or amount.whole)
        is_alike = set(fact.given) == set(question.given) and not question.is_given_either
        is_derived = was_counted or fact.claim.is_relative or fact.is_independence
        if is_alike and (is_same or is_opposite) and not is_derived:
            raise Unread(question.claim.span, _STATED if question.given else reasons.UNSEEN)
