"""Questions about a test that do not ask for the posterior: what it would take, or what follows."""

from collections.abc import Mapping
from typing import NamedTuple

from flint import arb, fmpq

from engine.diagnosis import Diagnosis, Names
from engine.errors import Impossible
from engine.evidence import TRUE, Result
from engine.measures import MEASURES, Derivation, Undetermined
from engine.numbers import Chance
from engine.rounding import nearest

MOST_REPEATS = 10**9


class Measurement(NamedTuple):
    """One measure of a test, from inputs of which some may have been found backwards."""

    inputs: Mapping[str, fmpq]
    basis: tuple[Derivation, ...]
    asked: str
    names: Names = Names()

    def answer(self) -> Chance:
        if not (value := MEASURES[self.asked].of(self.inputs)).is_defined:
            raise Impossible(self.asked)
        return value


class OddsRule(NamedTuple):
    """Prior odds × likelihood ratio = posterior odds, with the prior or the ratio unknown."""

    prior: fmpq | None
    ratio: fmpq | None
    posterior: fmpq

    def answer(self) -> Chance:
        """The prior; or, as odds, the ratio. Either is the posterior odds over the other."""
        if self.prior is not None:
            favour, against = self.prior, 1 - self.prior
        else:
            assert self.ratio is not None
            favour, against = self.ratio, fmpq(1)
        unknown = Chance(self.posterior * against, (1 - self.posterior) * favour)
        if not unknown.is_defined:
            raise Undetermined(self)
        if favour == 0 or against == 0:
            raise Impossible(self)
        return unknown


class Repetition(NamedTuple):
    """How many like results take the belief to a target: up for positives, down for negatives."""

    diagnosis: Diagnosis
    """With one piece of evidence, and the one result to repeat."""
    target: fmpq

    def after(self, times: int) -> Diagnosis:
        (evidence,) = self.diagnosis.evidence
        results = (Result(evidence.results[0].positive, times),) if times else ()
        return self.diagnosis._replace(evidence=(evidence._replace(results=results),))

    def belief(self, times: int) -> Chance:
        return self.after(times).update().posterior().chance(TRUE)

    def answer(self) -> int:
        prior, ratio = self.diagnosis.prior, self.diagnosis.ratio()
        assert prior is not None
        rising = self.diagnosis.evidence[0].results[0].positive

        def reaches(times: int) -> bool:
            belief = self.belief(times)
            gap = belief.favour * (1 - self.target) - belief.against * self.target
            return not (gap < 0 if rising else gap > 0)

        for times in (0, 1):
            if reaches(times):
                return times
        helps = ratio.value > fmpq(1, 2) if rising else ratio.value < fmpq(1, 2)
        if not helps or prior in (0, 1) or self.target in (0, 1):
            raise Impossible(self)
        needed = arb(self.target * (1 - prior) / (prior * (1 - self.target))).log()
        step = arb((ratio.favour - ratio.against) / ratio.against).log1p()
        if not abs(needed) < abs(step) * MOST_REPEATS:
            raise OverflowError(MOST_REPEATS)
        estimate = nearest(needed / step)
        return estimate if reaches(estimate) else estimate + 1
