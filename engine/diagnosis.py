"""One yes-or-no hypothesis in the light of tests, clues and matches."""

from typing import Literal, NamedTuple

from flint import fmpq

from engine.belief import Belief, Clue
from engine.counts import Counts
from engine.evidence import FALSE, TRUE, Evidence, Result
from engine.measures import Derivation
from engine.numbers import ONE, Chance
from engine.update import Update


class Names(NamedTuple):
    """What the person who asked calls things. Empty where they did not say."""

    hypothesis: str = ""
    evidence: str = ""
    members: str = ""


class Answer(NamedTuple):
    posterior: Chance
    ratio: Chance
    """Its odds are the likelihood ratio of all the evidence, which may be zero or infinite."""
    counts: Counts | None


class Diagnosis(NamedTuple):
    prior: fmpq | None
    evidence: tuple[Evidence, ...]
    asked: Literal["posterior", "ppv", "npv", "opposite", "likelihood_ratio"] = "posterior"
    names: Names = Names()
    population: int | None = None
    suspects: int | None = None
    """How many could equally be the source, when that is where the prior comes from."""
    basis: tuple[Derivation, ...] = ()
    """The inputs that were worked out from other measures."""

    def observations(self) -> list[tuple[Evidence, Result]]:
        return [(evidence, result) for evidence in self.evidence for result in evidence.results]

    def clues(self) -> tuple[Clue, ...]:
        return tuple([evidence.clue(result) for evidence, result in self.observations()])

    def update(self) -> Update:
        if self.prior is None:
            raise ValueError("A posterior needs a prior.")
        return Update(Belief({TRUE: self.prior, FALSE: 1 - self.prior}), self.clues())

    @property
    def has_rates(self) -> bool:
        """Whether the evidence has a known chance. Bare likelihood ratios give it none."""
        return all(evidence.source.rates for evidence in self.evidence)

    @property
    def asks_opposite(self) -> bool:
        """Whether the answer is the chance that the hypothesis is false."""
        return self.asked in ("npv", "opposite")

    def ratio(self) -> Chance:
        return ratio_of(*self.clues())

    def answer(self) -> Answer:
        update = self.update()
        posterior = update.posterior().chance(TRUE)
        counts = None
        if self.has_rates and self.asks_opposite:
            counts = update.counts(posterior.opposite, lambda c: c.posterior(1), self.population)
        elif self.has_rates:
            counts = update.counts(posterior, lambda c: c.posterior(0), self.population)
        return Answer(posterior, ratio_of(*update.clues), counts)


def ratio_of(*clues: Clue) -> Chance:
    """The likelihood ratio is the odds that the clues would give from an even start."""
    return Belief({TRUE: ONE, FALSE: ONE}).given(*clues).chance(TRUE)
