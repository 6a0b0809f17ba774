"""Facts and their question in canonical form."""

from collections.abc import Sequence

from engine.events import And, Event, Not, Or
from engine.facts import Conditional, Exclusion, Facts, Independence, Premise, Statement
from grammar import writing
from grammar.kinds.diagnosis.reading import population


def reading(question: Facts) -> str:
    closing = population(question.population, question.names)
    return ", ".join([*clauses(question.premises), *closing, f"{notation(question.asked)}?"])


def clauses(premises: Sequence[Premise]) -> list[str]:
    """A lower bound and the upper bound after it make one clause."""
    written: list[str] = []
    for before, premise in zip((None, *premises), premises, strict=False):
        match before, premise:
            case Statement(first, low, ">" | ">=" as above), Statement(
                second, high, "<" | "<=" as below
            ) if first == second:
                start, end = writing.probability(low), writing.probability(high)
                written[-1] = f"{start} {above.replace('>', '<')} {notation(first)} {below} {end}"
            case _:
                written.append(clause(premise))
    return written


def clause(premise: Premise) -> str:
    match premise:
        case Statement(probability, value, relation):
            return f"{notation(probability)} {relation} {writing.probability(value)}"
        case Independence(events, (case, *_)) if case:
            return f"{_listed(events)} are independent given {phrase(case)}"
        case Independence(events):
            return f"{_listed(events)} are independent"
        case Exclusion(events, is_exhaustive):
            return f"{_listed(events)} are mutually exclusive{' and exhaustive' * is_exhaustive}"


def notation(probability: Conditional) -> str:
    event, given = probability
    return f"P({phrase(event)} | {phrase(given)})" if given else f"P({phrase(event)})"


def phrase(event: Event) -> str:
    """Brackets go wherever "and" meets "or", so that nobody needs to know which binds tighter."""
    match event:
        case Not(inner):
            return f"not {_operand(inner)}"
        case And(parts):
            return " and ".join(map(_operand, parts))
        case Or(parts):
            return " or ".join(map(_operand, parts))
    return writing.name(str(event))


def _operand(event: Event) -> str:
    return f"({phrase(event)})" if isinstance(event, And | Or) else phrase(event)


def _listed(events: Sequence[str]) -> str:
    *others, last = map(phrase, events)
    return f"{', '.join(others)} and {last}"
