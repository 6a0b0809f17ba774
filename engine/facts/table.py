"""Two events as a table of counts."""

from typing import NamedTuple

from flint import fmpq

from engine.counts import Counts, natural_frequencies
from engine.events import Event, Not, atoms, opposite
from engine.facts.outcomes import Share
from engine.facts.question import Facts
from engine.numbers import ZERO, Chance


class Crosstab(NamedTuple):
    """The counts have a row for the hypothesis and one for its opposite, split by the evidence."""

    hypothesis: Event
    evidence: Event
    counts: Counts
    part: int
    whole: int
    """How many fit the question, and how many of all those fit its condition."""


def crosstab(question: Facts, answer: Chance) -> Crosstab | None:
    """None unless there are two events, and the facts fix all four of their combinations."""
    outcomes, solutions = question.model.outcomes, question.model.solutions
    if len(question.events) != 2 or solutions.dimension != 1:
        return None
    hypothesis, evidence = _axes(question)
    groups, seen = [outcomes.of(hypothesis), outcomes.of(Not(hypothesis))], outcomes.of(evidence)
    priors = [solutions.value(Share(group, outcomes.all)) or ZERO for group in groups]
    likelihoods = [solutions.value(Share(group & seen, group)) or ZERO for group in groups]

    def within(event: int, counts: Counts) -> int:
        cells = [group & side for group in groups for side in (seen, ~seen)]
        sizes = [size for row in counts.rows for size in row]
        return sum([size for cell, size in zip(cells, sizes, strict=True) if cell & event])

    def counted(counts: Counts) -> Chance:
        return Chance(*[fmpq(within(side.part, counts)) for side in (asked, asked.rest)])

    asked = question.share
    if not (
        counts := natural_frequencies(priors, likelihoods, answer, counted, question.population)
    ):
        return None
    return Crosstab(hypothesis, evidence, counts, *[within(event, counts) for event in asked])


def _axes(question: Facts) -> tuple[str, Event]:
    given = question.asked.given
    first, second = question.events
    if given is None or len(list(atoms(given))) > 1:
        return first, second
    return (second if given in (first, opposite(first)) else first), given
