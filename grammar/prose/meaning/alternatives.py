"""Events of which exactly one happens: machines A, B and C, whose shares add up to 100%."""

from collections import defaultdict
from itertools import combinations

from engine.numbers import ONE, ZERO
from grammar.prose.matching.facts import Event, Fact, Outcome
from grammar.prose.text.tokens import Unread


def with_rests(facts: list[Fact]) -> list[Fact]:
    """Give "the rest" its value."""
    done: list[Fact] = []
    for fact in facts:
        if fact.value is None and fact.target[1:]:
            cells = [f.value or ZERO for f in done if len(f.target) == 2 and f.joint == "and"]
            if len(cells) == 3 and not fact.given:
                fact = fact._replace(value=ONE - sum(cells, ZERO))
            elif not any(outcome.holds for outcome in fact.target):
                continue  # "The rest have neither" says nothing new.
        if fact.value is None:
            peers = [f for f in done if set(f.given) == set(fact.given) and len(f.target) == 1]
            rated = {o.event for f in facts if f.given and not fact.given for o in f.target}
            if fact.events <= rated and not any(f.events == fact.events for f in peers):
                continue  # Nor does "the others oppose it", after each group's rate.
            peers = [f for f in peers if f.target[0].event not in rated] or peers
            peers = peers or [f for f in done if _is_cell_beside(f, fact)]
            peers = [f for f in peers if f.target == (~fact.target[0],)][:1] or peers
            rest = ONE - sum((peer.value or ZERO for peer in peers), ZERO)
            if not peers or rest < 0 or len(fact.target) > 1:
                raise Unread(fact.claim.span, "I couldn't tell what {} is the rest of.")
            fact = fact._replace(value=rest)
        done.append(fact)
    return done


def _is_cell_beside(cell: Fact, rest: Fact) -> bool:
    """ "20% have both, 30% have tea alone, and the rest have no tea"."""
    is_apart = cell.joint == "and" and ~rest.target[0] in cell.target
    return is_apart and cell.given == rest.given and cell.claim.sentence == rest.claim.sentence


def alternatives(facts: list[Fact], questions: list[Fact]) -> list[list[Event]]:
    peers: dict[frozenset[Outcome], dict[Event, Fact]] = defaultdict(dict)
    for fact in facts:
        first = fact.target[0]
        if len(fact.target) == 1 and first.holds and first.is_plain:
            peers[frozenset(fact.given)].setdefault(first.event, fact)
    together = [
        {o.event for o in fact.outcomes if not o.is_reported}
        for fact in facts
        + [q for q in questions if q.joint != "or" and any(o.holds for o in q.target)]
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
    return found or _of_table(facts)


def _of_table(facts: list[Fact]) -> list[list[Event]]:
    """Where four cells hold everyone, the two events that never meet are alternatives."""
    cells = [fact for fact in facts if len(fact.target) == 2 and fact.joint == "and"]
    if len(cells) != 4 or sum((cell.value or ZERO for cell in cells), ZERO) != 1:
        return []
    events = sorted({event for cell in cells for event in cell.events})
    apart = [list(p) for p in combinations(events, 2) if all(set(p) != c.events for c in cells)]
    return apart if len(events) - len(apart) == 2 else []


def with_alternatives(events: set[Event], groups: list[list[Event]]) -> set[Event]:
    return events.union(*(group for group in groups if events & set(group)))


def as_opposites(fact: Fact, pair: list[Event]) -> Fact:
    """With only two alternatives, the second is "not the first"."""

    def merged(outcomes: tuple[Outcome, ...]) -> tuple[Outcome, ...]:
        return tuple(merged_outcome(outcome, pair) for outcome in outcomes)

    return fact._replace(target=merged(fact.target), given=merged(fact.given))


def merged_outcome(outcome: Outcome, pair: list[Event]) -> Outcome:
    if outcome.event != pair[1]:
        return outcome
    return Outcome(pair[0], not outcome.holds, outcome.is_reported, outcome.is_denied)


def _adding_to_one(facts: list[Fact]) -> list[Event]:
    for start in range(len(facts)):
        for end in range(len(facts), start + 1, -1):
            if sum((fact.value or ZERO for fact in facts[start:end]), ZERO) == 1:
                return [fact.target[0].event for fact in facts[start:end]]
    return []
