"""Slips about the trial that follows a streak."""

from collections.abc import Iterator

from bot.study.slips import Slip
from engine.numbers import Chance
from engine.streak import Streak


def slips(question: Streak) -> Iterator[Slip]:
    for run in (question.run().value * question.chance, question.run().value):
        yield Slip(
            "gambler",
            Chance.of(run) if question.asked == question.outcome else Chance.of(run).opposite,
            "That comes from the chance of the whole run, as it stood before the run began. Those "
            "trials are over, and the next one does not remember them.",
        )
