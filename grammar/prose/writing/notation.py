"""Facts in the P(...) notation."""

from collections.abc import Callable

from grammar import writing
from grammar.prose.matching.facts import Event, Fact, Outcome
from grammar.prose.writing.names import Names


def statement(fact: Fact, name: Callable[[Outcome], str], times: int = 1) -> str:
    if fact.is_independence:
        return " and ".join(name(outcome.affirmed) for outcome in fact.target) + " are independent"
    if fact.joint == "one of":
        a, b = fact.target
        event = f"({name(a)} and {name(~b)}) or ({name(~a)} and {name(b)})"
    else:
        event = f" {fact.joint} ".join(map(name, fact.target))
    given = " | " + " and ".join(map(name, fact.given)) if fact.given else ""
    given = f" | {name(Outcome(0))} or {name(Outcome(1))}" if fact.is_given_either else given
    ending = "?" if fact.value is None else f" = {writing.probability(fact.value)}"
    return f"P({event}{given}{writing.times(times)}){ending}"


def as_notation(
    facts: list[Fact], questions: list[Fact], groups: list[list[Event]], names: Names
) -> str:
    # Of an event's two names, the one that the question uses.
    asked = [outcome for question in questions for outcome in question.outcomes]

    def name(outcome: Outcome) -> str:
        sides = [
            o
            for o in (*asked, Outcome(outcome.event), ~Outcome(outcome.event))
            if o.event == outcome.event
        ]
        named = next(filter(names.has, sides))
        return "not " * (outcome != named) + writing.name(names[named])

    clauses = [statement(fact, name) for fact in _without_complements(facts)]
    for group in groups:
        *first, last = (name(Outcome(event)) for event in group)
        clauses.append(f"{', '.join(first)} and {last} are mutually exclusive")
    return "; ".join(dict.fromkeys(clauses + [statement(question, name) for question in questions]))


def _without_complements(facts: list[Fact]) -> list[Fact]:
    """Without the 60% of "40% are men and 60% are women", which says nothing new."""
    kept: list[Fact] = []
    for fact in facts:
        if not any(
            len(fact.target) == 1
            and (other.target, other.given) == ((~fact.target[0],), fact.given)
            and other.value is not None
            and 1 - other.value == fact.value
            for other in kept
        ):
            kept.append(fact)
    return kept
