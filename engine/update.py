"""A belief updated clue by clue. Tests, forensic matches and Bayes tables all come down to this."""

from collections.abc import Callable
from itertools import accumulate
from typing import NamedTuple

from flint import fmpq

from engine.belief import Belief, Clue, likelihood
from engine.counts import Counts, natural_frequencies
from engine.numbers import Chance

_MOST_SINGLE_STEPS = 8


class Step(NamedTuple):
    position: int
    """Which of the update's clues this step takes in."""
    clue: Clue
    belief: Belief


class Update(NamedTuple):
    prior: Belief
    clues: tuple[Clue, ...]

    def posterior(self) -> Belief:
        return self.prior.given(*self.clues)

    def evidence(self) -> Chance:
        """The chance, beforehand, of seeing what was seen."""
        return self.prior.predict(*self.clues)

    def steps(self) -> list[Step]:
        """The belief after each clue, with repeats taken one at a time while they are few."""
        taken = list(enumerate(self.clues))
        if sum(clue.times for clue in self.clues) <= _MOST_SINGLE_STEPS:
            taken = [(at, Clue(clue.likelihood)) for at, clue in taken for _ in range(clue.times)]
        _, *beliefs = accumulate((clue for _, clue in taken), Belief.given, initial=self.prior)
        return [Step(*step, belief) for step, belief in zip(taken, beliefs, strict=True)]

    def counts(
        self, answer: Chance, counted: Callable[[Counts], Chance], population: int | None
    ) -> Counts | None:
        """Natural frequencies from which `counted` reads the answer's headline, if any can."""
        weights = self.prior.weights
        total = sum(weights.values())
        priors, likelihoods = [], []
        for hypothesis, weight in weights.items():
            prior, chance = weight / total, likelihood(self.clues, hypothesis)
            if not (isinstance(prior, fmpq) and isinstance(chance, fmpq)):
                return None
            priors.append(prior)
            likelihoods.append(chance)
        return natural_frequencies(priors, likelihoods, answer, counted, population)
