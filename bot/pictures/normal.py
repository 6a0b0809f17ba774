"""A normal distribution: its bell curve."""

from flint import arb

from bot.document import Picture
from bot.pictures.distributions import Shape, shaded
from engine.normal import Normal


def pictures(question: Normal) -> list[Picture]:
    mean, variance = question.bell
    shape = Shape("value", lambda x: arb(-((x - mean) ** 2) / (2 * variance)).exp(), mean, variance)
    return [shaded(question, shape, question.asked)]
