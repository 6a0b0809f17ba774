"""Events, probabilities and premises written in the notation."""

import re
from collections.abc import Callable, Sequence

from engine.events import And, Event, Not, Or
from engine.facts import Conditional, Exclusion, Facts, Independence, Premise, Statement, Whether
from grammar import writing
from grammar.kinds.diagnosis.reading import population

Writer = Callable[[str], str]

_LOGIC = re.compile(r"\b(?:and|or|not|given)\b|[|()]", re.IGNORECASE)


def for_reader(name: str) -> str:
    """In quotes only where a person, and not just the parser, could misread it."""
    return f'"{name}"' if _LOGIC.search(name) else name


def for_parser(name: str) -> str:
    stem = name[:-1] if name[1:].endswith(("+", "-")) else name
    return name if writing.name(stem) == stem else f'"{name}"'


def reading(question: Facts | Whether) -> str:
    if isinstance(question, Whether):
        asked = f"are {_listed(question.events, for_parser)} {question.relation}?"
        return ", ".join([*clauses(question.premises), asked])
    closing = population(question.population, question.names)
    asked = notation(question.asked, for_parser)
    return ", ".join([*clauses(question.premises), *closing, f"{asked}?"])


def clauses(premises: Sequence[Premise]) -> list[str]:
    """A lower bound and the upper bound after it make one clause."""
    written: list[str] = []
    for before, premise in zip((None, *premises), premises, strict=False):
        match before, premise:
            case Statement(first, low, ">" | ">=" as above), Statement(
                second, high, "<" | "<=" as below
            ) if first == second:
                start = f"{writing.probability(low)} {above.replace('>', '<')}"
                end = f"{below} {writing.probability(high)}"
                written[-1] = f"{start} {notation(first, for_parser)} {end}"
            case _:
                written.append(clause(premise, for_parser))
    return written


def clause(premise: Premise, write: Writer = for_reader) -> str:
    match premise:
        case Statement(probability, value, relation):
            return f"{notation(probability, write)} {relation} {writing.probability(value)}"
        case Independence(events, (case, *_)) if case:
            return f"{_listed(events, write)} are independent given {phrase(case, write)}"
        case Independence(events):
            return f"{_listed(events, write)} are independent"
        case Exclusion(events, is_exhaustive):
            ending = " and exhaustive" * is_exhaustive
            return f"{_listed(events, write)} are mutually exclusive{ending}"


def notation(probability: Conditional, write: Writer = for_reader) -> str:
    return f"P({' | '.join([phrase(event, write) for event in probability if event])})"


def phrase(event: Event, write: Writer = for_reader) -> str:
    """Brackets go wherever "and" meets "or", so that nobody needs to know which binds tighter."""

    def operand(inner: Event) -> str:
        text = phrase(inner, write)
        return f"({text})" if isinstance(inner, And | Or) else text

    match event:
        case Not(inner):
            return f"not {operand(inner)}"
        case And(parts):
            return " and ".join(map(operand, parts))
        case Or(parts):
            return " or ".join(map(operand, parts))
    return write(str(event))


def _listed(events: Sequence[str], write: Writer) -> str:
    *others, last = map(write, events)
    return f"{', '.join(others)} and {last}"
