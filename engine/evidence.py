"""The ways to say how strongly a piece of evidence bears on one yes-or-no hypothesis."""

from typing import NamedTuple

from flint import fmpq

from engine.belief import Clue
from engine.numbers import ONE

TRUE, FALSE = "true", "false"


class Rates(NamedTuple):
    """A test: how often it is positive when the hypothesis is true, and when it is false."""

    sensitivity: fmpq
    false_positive: fmpq

    @property
    def rates(self) -> "Rates":
        return self


class Contrast(NamedTuple):
    """Any clue: how often it turns up when the hypothesis is true, and when it is false."""

    if_true: fmpq
    if_false: fmpq

    @property
    def rates(self) -> Rates:
        return Rates(*self)


class Match(NamedTuple):
    """A forensic match. The true source is taken always to match."""

    random_match: fmpq
    lab_error: fmpq | None = None

    @property
    def rates(self) -> Rates:
        return Rates(ONE, self.random_match + (self.lab_error or 0) * (1 - self.random_match))


class Ratios(NamedTuple):
    """The likelihood ratio of a positive result, of a negative one, or of both."""

    positive: fmpq | None
    negative: fmpq | None = None

    @property
    def rates(self) -> Rates | None:
        """Both ratios together fix the test's rates. One alone does not."""
        if self.positive is None or self.negative is None or self.positive == self.negative:
            return None
        false_positive = (1 - self.negative) / (self.positive - self.negative)
        return Rates(self.positive * false_positive, false_positive)


Source = Rates | Contrast | Match | Ratios


class Result(NamedTuple):
    positive: bool = True
    times: int = 1


class Evidence(NamedTuple):
    source: Source
    results: tuple[Result, ...] = (Result(),)
    name: str = ""

    @property
    def is_test(self) -> bool:
        """Whether it is described by both its results, and could be run again."""
        source = self.source
        return isinstance(source, Rates) or (isinstance(source, Ratios) and source[1] is not None)

    def clue(self, result: Result) -> Clue:
        if rates := self.source.rates:
            clue = Clue({TRUE: rates.sensitivity, FALSE: rates.false_positive}, result.times)
            return clue if result.positive else clue.absent
        ratio = self.source[0 if result.positive else 1]
        if ratio is None:
            raise ValueError("No likelihood ratio was given for this result.")
        return Clue({TRUE: ratio, FALSE: ONE}, result.times)
