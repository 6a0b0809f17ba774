"""What a convention supplied, which the reply must name."""

from collections.abc import Sequence

from bot.document import Note
from bot.explain.wording import listed
from engine.facts import Facts, Independence, Premise
from grammar.kinds.facts.notation import clause, phrase
from grammar.span import quoted

_MOST_QUOTED = 8


def assumptions(question: Facts) -> list[Note]:
    notes = conventions(question.premises)
    if idle := question.model.idle:
        notes.append(f"I did not use {quotes(idle)}, as that condition never happens.")
    return [Note(" ".join(notes))] if notes else []


def conventions(premises: Sequence[Premise]) -> list[str]:
    notes = []
    for premise in premises:
        if isinstance(premise, Independence) and (premise.events[2:] or premise.cases[1:]):
            first, *others = [f"given {phrase(case)}" for case in premise.cases if case] or [""]
            cases = f" {first}, and {_few(others)} too" if others else ""
            events = listed([phrase(event) for event in premise.events])
            mutually = "mutually " * (len(premise.events) > 2)
            notes.append(f"I took {events} as {mutually}independent{cases}.")
    return notes


def quotes(premises: Sequence[Premise]) -> str:
    return _few([quoted(clause(premise)) for premise in premises])


def _few(items: list[str]) -> str:
    if len(items) > _MOST_QUOTED + 1:
        items[_MOST_QUOTED:] = [f"{len(items) - _MOST_QUOTED} more"]
    return listed(items)
