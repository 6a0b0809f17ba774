"""Dice: the chance of each total."""

from bot.document import Picture
from bot.pictures.distributions import Shape, shaded
from engine.dice import Dice


def pictures(question: Dice) -> list[Picture]:
    roll = question.roll
    shape = Shape(
        "total",
        lambda total: roll.mass(int(total)),
        roll.mean,
        roll.variance,
        roll.ends,
        is_whole=True,
    )
    return [shaded(question, shape, question.asked)]
