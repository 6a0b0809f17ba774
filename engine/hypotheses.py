"""Several hypotheses, of which exactly one is true, and clues that bear on them."""

from collections.abc import Mapping
from typing import NamedTuple

from flint import fmpq

from engine.belief import Belief, Clue
from engine.counts import Counts
from engine.diagnosis import Names
from engine.numbers import Chance
from engine.update import Update


class Sighting(NamedTuple):
    clue: str
    present: bool = True
    times: int = 1


class Answer(NamedTuple):
    chance: Chance
    about: tuple[str, ...]
    """The hypotheses whose chance it is. Empty when a clue was asked about."""
    update: Update
    """For a prediction: the belief that it rests on, and the clues predicted."""
    counts: Counts | None
    belief: Belief
    """After all that was seen."""


class Hypotheses(NamedTuple):
    weights: Mapping[str, fmpq]
    clues: Mapping[str, Mapping[str, fmpq]]
    seen: tuple[Sighting, ...] = ()
    """With none, each clue was seen once, unless the question is whether it will be."""
    asked: tuple[str, ...] = ()
    """The hypotheses asked about. With none, the likeliest."""
    predicted: tuple[Sighting, ...] = ()
    names: Names = Names()
    population: int | None = None

    def sightings(self) -> tuple[Sighting, ...]:
        return self.seen if self.seen or self.predicted else tuple(map(Sighting, self.clues))

    def update(self) -> Update:
        return Update(Belief(self.weights), self._clues(self.sightings()))

    def answer(self) -> Answer:
        update = self.update()
        posterior = update.posterior()
        if self.predicted:
            forecast = Update(posterior, self._clues(self.predicted))
            chance = forecast.evidence()
            counts = forecast.counts(chance, Counts.evidence, self.population)
            return Answer(chance, (), forecast, counts, posterior)
        about = self.asked or posterior.likeliest[:1]
        chance = posterior.chance(*about)
        rows = [row for row, hypothesis in enumerate(self.weights) if hypothesis in about]
        counts = update.counts(chance, lambda counts: counts.posterior(*rows), self.population)
        return Answer(chance, about, update, counts, posterior)

    def _clues(self, sightings: tuple[Sighting, ...]) -> tuple[Clue, ...]:
        clues = [(Clue(self.clues[name], times), present) for name, present, times in sightings]
        return tuple(clue if present else clue.absent for clue, present in clues)
