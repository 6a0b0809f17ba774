"""Slips with P(...) facts. Most are the right answer to a neighbouring question."""

from collections.abc import Iterator

from flint import fmpq

from bot.explain.wording import figure
from bot.study.slips import Slip, opposite
from engine.events import And, Event, Or
from engine.facts import Conditional, Facts
from engine.numbers import Chance
from grammar.kinds.facts.notation import notation


def slips(question: Facts) -> Iterator[Slip]:
    match question.asked:
        case (event, given) if given:
            yield from _of_a_conditional(question, event, given)
        case (And((first, second)), _):
            yield from _of_both(question, first, second)
        case (Or((first, second)), _):
            yield from _of_either(question, first, second)
    if (answer := _value(question, question.asked)) is not None:
        yield opposite(Chance.of(answer))


def _of_a_conditional(question: Facts, event: Event, given: Event) -> Iterator[Slip]:
    both, condition = Conditional(And((event, given))), Conditional(given)
    rule = (
        f"Only the cases that meet the condition count, so {notation(question.asked)} is "
        f"{notation(both)} ÷ {notation(condition)}."
    )
    yield from _mistaken(question, "inverse", Conditional(given, event), rule)
    yield from _mistaken(question, "joint", both, rule)
    yield from _mistaken(question, "prior-only", Conditional(event), rule)
    yield from _mistaken(question, "evidence-only", condition, rule)


def _of_both(question: Facts, first: Event, second: Event) -> Iterator[Slip]:
    for one, other in ((first, second), (second, first)):
        rule = f"The missing step is to multiply it by {notation(Conditional(one))}."
        yield from _mistaken(question, "conditional", Conditional(other, one), rule)
    a, b = _value(question, Conditional(first)), _value(question, Conditional(second))
    if a is not None and b is not None:
        yield Slip(
            "independence",
            Chance.of(a * b),
            f"That is {figure(a)} × {figure(b)}, which holds only for independent events. The "
            f"second factor must be {notation(Conditional(second, first))}.",
        )


def _of_either(question: Facts, first: Event, second: Event) -> Iterator[Slip]:
    both = Conditional(And((first, second)))
    a, b = _value(question, Conditional(first)), _value(question, Conditional(second))
    if a is not None and b is not None:
        yield Slip(
            "added",
            Chance.of(a + b),
            f"That is {figure(a)} + {figure(b)}, which counts the cases with both twice. The "
            f"missing step is to take away {notation(both)}.",
        )
    yield from _mistaken(question, "both", both, "“Or” also takes the cases with only one of them.")


def _mistaken(question: Facts, name: str, other: Conditional, rule: str) -> Iterator[Slip]:
    if (value := _value(question, other)) is not None:
        yield Slip(name, Chance.of(value), f"That is {notation(other)}. {rule}")


def _value(question: Facts, probability: Conditional) -> fmpq | None:
    """None unless the facts fix it."""
    return question.model.solutions.value(question.model.outcomes.share(probability))
