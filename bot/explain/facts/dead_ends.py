"""Facts that have no answer: the fewest that clash, or what is missing."""

from contextlib import suppress
from dataclasses import replace

from bot.explain.facts.exact import in_words
from bot.explain.facts.notes import conventions, quotes
from bot.explain.wording import figure, listed
from engine.facts import (
    Bounds,
    Conditional,
    Contradiction,
    Facts,
    ImpossibleCondition,
    NotLinear,
    Premise,
    Statement,
)
from engine.facts.question import SECONDS
from grammar.kinds.facts.notation import for_parser, notation, phrase, reading
from grammar.problems import Incomplete, Invalid, Refused

_SECONDS_FOR_ADVICE = 0.5


def contradiction(question: Facts, error: Contradiction) -> Invalid:
    culprits = error.premises
    if isinstance(error, ImpossibleCondition):
        assert question.asked.given
        because = f"By {quotes(culprits)}" if culprits else "By logic alone"
        return Invalid(
            f"{notation(question.asked)} has no value, because {in_words(question.asked.given)} "
            "can't happen.",
            f"{because}, its chance is 0, and there is nothing to condition on.",
        )
    statements = [premise for premise in culprits if isinstance(premise, Statement)]
    last: Premise = statements[-1] if statements else culprits[-1]
    verdict = {1: "be true", 2: "both be true"}.get(len(culprits), "all be true")
    others = tuple([premise for premise in question.premises if premise != last])
    return Invalid(
        f"{quotes(culprits)} can't {verdict}.",
        " ".join(filter(None, [_room_for(last, culprits), *conventions(culprits)])),
        suggestion=reading(replace(question, premises=others)) if others else None,
    )


def not_linear(question: Facts, error: NotLinear) -> Incomplete:
    outcomes = question.model.outcomes
    events, case = max(
        error.products, key=lambda p: bool(outcomes.of(p.case) & question.share.whole)
    )
    chances = [notation(Conditional(event, case)) for event in events]
    needed = listed(chances, "or") if len(chances) == 2 else f"all but one of {listed(chances)}"
    return Incomplete(
        f"I need {needed}.",
        f"To use the independence of {listed([phrase(event) for event in events])}, I need an "
        f"exact chance for {'one' if len(events) == 2 else 'all but one'} of them. Without that the "
        "facts may fit several answers, and I can't vouch for a range.",
        wanted=f"{notation(Conditional(events[0], case), for_parser)} =",
    )


def too_slow() -> Refused:
    return Refused(
        f"Those facts take longer than my limit of {SECONDS} seconds to solve.",
        "Leave out events that the question does not need.",
    )


def _room_for(last: Premise, culprits: tuple[Premise, ...]) -> str:
    """What the rest of the clashing facts allow in place of the last."""
    if not isinstance(last, Statement):
        return ""
    others = tuple([premise for premise in culprits if premise != last])
    source = {0: "By logic alone", 1: f"By {quotes(others[:1] or culprits)}"}.get(
        len(others), "By the others"
    )
    with suppress(NotLinear, TimeoutError):
        try:
            room = Facts(others, last.probability).answer(_SECONDS_FOR_ADVICE)
        except Contradiction:
            given = last.probability.given
            return (
                f"{source}, {in_words(given)} can't happen, so nothing has a chance given it."
                if given
                else ""
            )
        if not isinstance(room, Bounds):
            return f"{source}, {notation(last.probability)} is {figure(room)}."
        ends = f"between {figure(room.low)} and {figure(room.high)}"
        but = (
            f", and is not {listed([figure(end) for end in room.unreached], 'or')}"
            if room.unreached
            else ""
        )
        return f"{source}, {notation(last.probability)} lies {ends}{but}."
    return ""
