"""An unknown rate: the belief about it, shaded over the range asked about or its interval."""

from flint import fmpq

from bot.document import Picture
from bot.pictures.distributions import Shape, shaded
from bot.pictures.scales import middle
from engine.events import And, Comparison
from engine.numbers import Chance
from engine.rate import Rate
from engine.stretches import Asked
from grammar import figures, writing


def pictures(question: Rate) -> list[Picture]:
    belief = question.posterior()
    shape = Shape("rate", belief.density, belief.mean, belief.variance, (0, 1), write=_percent)
    if question.asked:
        return [shaded(question, shape, question.asked)]
    low, high = (middle(end.value) for end in question.interval())
    interval = And((Comparison("rate", ">", low), Comparison("rate", "<", high)))
    return [shaded(question, shape, Asked(interval), "95% credible interval")]


def _percent(rate: fmpq) -> str:
    """The interval's ends are rounded as in the reply, and the user's own numbers are not."""
    is_typed = rate.height_bits() < 64
    return f"{writing.number(100 * rate)}%" if is_typed else figures.percent(Chance.of(rate))
