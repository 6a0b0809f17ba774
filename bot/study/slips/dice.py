"""Slips with a roll of dice."""

from collections.abc import Iterator

from bot.study.slips import Slip, opposite
from bot.study.slips.counting import boundary
from engine.dice import Dice
from engine.distributions import DiceSum


def slips(question: Dice) -> Iterator[Slip]:
    low, high = question.roll.ends
    totals = high - low + 1
    yield Slip(
        "equal-totals",
        question.asked.chance(DiceSum((totals,), low - 1), is_whole=True),
        f"It treats the {totals:,} totals as equally likely, but middling totals can be made in "
        "more ways. Count the ways that the dice can fall, and not the totals.",
    )
    yield from boundary(question.asked, question.roll)
    yield opposite(question.answer())
