"""Slips with repeated trials."""

from collections.abc import Iterator

from flint import fmpq

from bot.explain.wording import figure
from bot.study.slips import Slip, opposite
from bot.study.slips.counting import boundary, lone_comparison
from engine.distributions import Binomial
from engine.numbers import Chance, power
from engine.trials import Trials
from grammar import figures


def slips(question: Trials) -> Iterator[Slip]:
    asked, distribution = question.about_successes(), question.distribution()
    match lone_comparison(asked):
        case (_, ">=", 1) | (_, ">", 0):
            yield from _at_least_one(distribution)
        case (_, "=", fmpq() as count) if count.q == 1 and 0 < count < question.trials:
            ways = distribution.ways(int(count))
            yield Slip(
                "one-order",
                Chance.of(distribution.mass(int(count)) / ways),
                "That is the chance of one particular order of results. The missing step is to "
                f"multiply by the {figures.ratio(ways)} orders that they can come in.",
            )
        case _:
            yield from boundary(asked, distribution)
    yield opposite(question.answer())


def _at_least_one(distribution: Binomial) -> Iterator[Slip]:
    trials, chance = distribution
    way = (
        f"The way in is the chance of none, {figure(1 - chance)} multiplied by itself for all "
        f"{trials:,} trials. Take that from 100%."
    )
    yield Slip(
        "added",
        Chance.of(min(trials * chance, fmpq(1))),
        f"Adding {figure(chance)} for each trial counts a run with several successes several "
        f"times. {way}",
    )
    yield Slip("one-trial", Chance.of(chance), f"That is the chance in a single trial. {way}")
    yield Slip(
        "every-trial",
        Chance.of(power(chance, trials)),
        f"That is the chance that it happens every time, and once is enough. {way}",
    )
