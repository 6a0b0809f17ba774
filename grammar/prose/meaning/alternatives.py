"""Events of which exactly one happens: machines A, B and C, whose shares add up to 100%."""

from collections import defaultdict
from dataclasses import replace

from engine.numbers import ONE, ZERO
from grammar.prose.meaning.facts import Event, Fact, Outcome
from grammar.prose.text.tokens import Unread


def with_rests(facts: list[Fact]) -> list[Fact]:
    """Give "the rest" its value."""
    done: list[Fact] = []
    for fact in facts:
        if fact.value is None:
            peers = [f for f in done if set(f.given) == set(fact.given) and len(f.target) == 1]
            peers = [f for f in peers if f.target == (~fact.target[0],)][:1] or peers
            rest = ONE - sum((peer.value or ZERO for peer in peers), ZERO)
            if not peers or rest < 0 or len(fact.target) > 1:
                raise Unread(fact.claim.tokens, "I couldn't tell what {} is the rest of.")
            fact = replace(fact, value=rest)
        done.append(fact)
    return done


def alternatives(facts: list[Fact], questions: list[Fact]) -> list[list[Event]]:
    peers: dict[frozenset[Outcome], dict[Event, Fact]] = defaultdict(dict)
    for fact in facts:
        if (
            len(fact.target) == 1
            and fact.target[0].holds
            and fact.target[0].event.core
            and not fact.target[0].is_reported
        ):
            peers[frozenset(fact.given)].setdefault(fact.target[0].event, fact)
    together = [
        {o.event for o in fact.outcomes if not o.is_reported}
        for fact in facts + [question for question in questions if question.joint != "or"]
    ]
    found: list[list[Event]] = []
    for group in peers.values():
        run = _adding_to_one(list(group.values()))
        if run and all(len(events.intersection(run)) < 2 for events in together):
            known = next((other for other in found if set(other) & set(run)), None)
            if known is None:
                found.append(run)
            else:
                known += [event for event in run if event not in known]
    return found


def as_opposites(fact: Fact, pair: list[Event]) -> Fact:
    """With only two alternatives, the second is "not the first"."""

    def merged(outcomes: tuple[Outcome, ...]) -> tuple[Outcome, ...]:
        return tuple(
            replace(o, event=pair[0], holds=not o.holds) if o.event is pair[1] else o
            for o in outcomes
        )

    return replace(fact, target=merged(fact.target), given=merged(fact.given))


def _adding_to_one(facts: list[Fact]) -> list[Event]:
    for start in range(len(facts)):
        for end in range(len(facts), start + 1, -1):
            if sum((fact.value or ZERO for fact in facts[start:end]), ZERO) == 1:
                return [fact.target[0].event for fact in facts[start:end]]
    return []
