"""The clauses of a Bayes question."""

from typing import Literal, NamedTuple

from grammar.language.message import Fact, Name
from grammar.language.numbers import Amount, Range
from grammar.span import Span


class Stated(NamedTuple):
    measure: str
    """The terminal's name in lower case, such as `false_positive`."""
    value: Amount | Range


class BothRates(NamedTuple):
    sensitivity: Amount
    specificity: Amount


class Asked(NamedTuple):
    measure: str

    @property
    def is_question(self) -> bool:
        return True


class HowMany(NamedTuple):
    positive: bool
    target: Amount

    @property
    def is_question(self) -> bool:
        return True


class Versus(NamedTuple):
    if_true: Amount
    if_false: Amount


class Observed(NamedTuple):
    """A test's result, or the sighting of a named clue."""

    present: bool
    times: int = 1
    clue: Name | None = None
    again: bool = False
    place: str = ""
    """Which of two results it is, `first`, `second` or `both`, where the words say so."""


class Then(NamedTuple):
    """What follows comes on top of what went before, and does not replace it."""


class Again(NamedTuple):
    """The last result, once more."""


class Named(NamedTuple):
    role: Literal["hypothesis", "evidence"]
    name: str


class Population(NamedTuple):
    size: int
    noun: str | None


class Entry(NamedTuple):
    name: Name
    value: Amount | Literal["the rest"] | None
    span: Span


class Listing(NamedTuple):
    """A number for each hypothesis: the priors, or the likelihoods of the clue named."""

    clue: str | None
    entries: list[Entry]


TIMES = {"once": 1, "twice": 2, "thrice": 3}


def is_evidence(fact: Fact) -> bool:
    """Whether it moves a belief by itself, so that two of them pile up."""
    if type(fact.clause) is Stated:
        return fact.clause.measure == "likelihood_ratio"
    return type(fact.clause) in (Observed, Versus)
