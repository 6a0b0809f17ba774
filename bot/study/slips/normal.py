"""Slips with the normal curve."""

from collections.abc import Iterator

from bot.study.slips import Slip, opposite
from bot.study.slips.counting import lone_comparison
from engine.normal import Normal
from engine.numbers import Chance


def slips(question: Normal) -> Iterator[Slip]:
    answer = question.answer()
    if lone_comparison(question.asked):
        tails = Chance.of(2 * min(answer.value, answer.complement))
        yield Slip(
            "both-tails",
            tails if answer.value < answer.complement else tails.opposite,
            "That cuts off both ends of the curve, and the question has a limit on one side only. "
            "The missing step is to halve the part that is cut off.",
        )
    yield opposite(answer)
