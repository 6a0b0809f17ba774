"""Dice: the chance of each total."""

from itertools import accumulate
from operator import sub

from flint import fmpq

from bot.document import Picture
from bot.pictures.distributions import Shape, shaded
from engine.dice import Dice


def pictures(question: Dice) -> list[Picture]:
    roll = question.roll
    ways, lowest = _ways(roll.dice), roll.ends[0]

    def chance(total: fmpq) -> fmpq:
        return fmpq(ways[int(total) - lowest], roll.outcomes)

    shape = Shape("total", chance, roll.mean, roll.variance, roll.ends, is_whole=True)
    return [shaded(question, shape, question.asked)]


def _ways(dice: tuple[int, ...]) -> list[int]:
    """For all totals at once, which is far quicker than one by one. Each die is a sliding sum."""
    ways = [1]
    for sides in map(abs, dice):
        ways = list(accumulate(map(sub, ways + [0] * (sides - 1), [0] * sides + ways)))
    return ways
