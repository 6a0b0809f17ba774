"""Repeated trials: the chance of each number of successes."""

from bot.document import Picture
from bot.explain.wording import named
from bot.pictures.distributions import Shape, shaded
from engine.trials import Trials


def pictures(question: Trials) -> list[Picture]:
    counts = question.distribution()
    shape = Shape(
        f"count of {named(question.outcome)}",
        lambda successes: counts.mass(int(successes)),
        counts.mean,
        counts.variance,
        ends=(0, question.trials),
        is_whole=True,
    )
    return [shaded(question, shape, question.about_successes())]
