"""Slips about an unknown rate."""

from collections.abc import Iterator

from flint import fmpq

from bot.study.slips import Slip, opposite
from engine.numbers import Chance
from engine.rate import Rate


def slips(question: Rate) -> Iterator[Slip]:
    if question.asked is None:
        seen = Chance(fmpq(question.successes), fmpq(question.trials - question.successes))
        yield Slip(
            "raw-rate",
            seen.opposite if question.is_negated else seen,
            "That takes the rate so far for the true rate, but a short run can be lucky or "
            "unlucky. The missing step is to add the prior, which counts as a few more trials.",
        )
    yield Slip(
        "prior-only",
        question._replace(successes=0, trials=0).answer(),
        "That is the answer before any trials. The missing step is to add the successes and the "
        "failures to the prior.",
    )
    yield opposite(question.answer())
