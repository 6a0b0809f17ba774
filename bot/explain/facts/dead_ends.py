"""Facts that have no answer: the fewest that clash, or what is missing."""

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
    Whether,
)
from engine.facts.question import SECONDS
from grammar.kinds.facts.notation import for_parser, notation, phrase, reading
from grammar.problems import Incomplete, Invalid, Refused

_SECONDS_FOR_ADVICE = 0.5


def contradiction(question: Facts | Whether, error: Contradiction) -> Invalid:
    culprits = error.premises
    if isinstance(error, ImpossibleCondition) and isinstance(question, Facts):
        condition = in_words(question.asked.given or "")
        return Invalid(
            f"{notation(question.asked)} has no value, because {condition} can't happen.",
            f"{_by(culprits)}, its chance is 0, and there is nothing to condition on.",
        )
    statements = [premise for premise in culprits if isinstance(premise, Statement)]
    last = statements[-1] if statements else culprits[-1]
    verdict = {1: "be true", 2: "both be true"}.get(len(culprits), "all be true")
    room = _room_for(last, _without(last, culprits)) if isinstance(last, Statement) else ""
    others = _without(last, question.premises)
    return Invalid(
        f"{quotes(culprits)} can't {verdict}.",
        " ".join(filter(None, [room, *conventions(culprits)])),
        suggestion=reading(replace(question, premises=others)) if others else None,
    )


def not_linear(error: NotLinear) -> Incomplete:
    events, case = error.product
    chances = [notation(Conditional(event, case)) for event in events]
    needed = listed(chances, "or") if len(chances) == 2 else f"all but one of {listed(chances)}"
    return Incomplete(
        f"I need {needed}, exactly.",
        f"I can use the independence of {listed([phrase(event) for event in events])} only then. "
        "Without that the facts may fit several answers, and I can't vouch for a range.",
        wanted=f"{notation(Conditional(events[0], case), for_parser)} =",
    )


def too_slow() -> Refused:
    return Refused(
        f"Those facts take longer than my limit of {SECONDS} seconds to solve.",
        "Leave out events that the question does not need.",
    )


def _room_for(last: Statement, others: tuple[Premise, ...]) -> str:
    """What the rest of the clashing facts allow in place of the last."""
    if [getattr(other, "probability", None) for other in others] == [last.probability]:
        return ""
    source, asked = _by(others) if len(others) < 2 else "By the others", last.probability
    try:
        room = Facts(others, asked).answer(_SECONDS_FOR_ADVICE)
    except ImpossibleCondition:
        return f"{source}, {in_words(asked.given or '')} can't happen, so it is no condition."
    except (Contradiction, NotLinear, TimeoutError):
        return ""
    if not isinstance(room, Bounds):
        return f"{source}, {notation(asked)} is {figure(room)}."
    ends = f"between {figure(room.low)} and {figure(room.high)}"
    unreached = [figure(end) for end in room.unreached]
    but = f", and is not {listed(unreached, 'or')}" if unreached else ""
    return f"{source}, {notation(asked)} lies {ends}{but}."


def _by(premises: tuple[Premise, ...]) -> str:
    return f"By {quotes(premises)}" if premises else "By logic alone"


def _without(dropped: Premise, premises: tuple[Premise, ...]) -> tuple[Premise, ...]:
    return tuple([premise for premise in premises if premise != dropped])
