"""A diagnosis with ranges among its inputs, such as `prior between 1% and 5%`."""

import re
from itertools import product

from flint import fmpq

from engine.diagnosis import Diagnosis
from engine.ranges import Ranges
from grammar import limits, values
from grammar.kinds import diagnosis
from grammar.kinds.diagnosis.measures import NOT_PROBABILITIES, OPPOSITE_OF
from grammar.kinds.diagnosis.resolver import missing
from grammar.language.bayes import Stated
from grammar.language.message import Fact
from grammar.language.numbers import Amount, Range
from grammar.problems import Unclear

_CLAUSE = re.compile(r'((?:"[^"]*"|[^,;]|,(?! ))+)([,;] |$)')
_VALUE = re.compile(r"(?:1 in )?\S+$")


def resolve(facts: list[Fact]) -> Ranges:
    choices = [_ends(fact) for fact in facts]
    ranged = [fact for fact, ends in zip(facts, choices, strict=True) if len(ends) > 1]
    limits.RANGES.check(len(ranged))
    corners = []
    for corner in product(*choices):
        question = diagnosis.resolve(list(corner))
        if not (isinstance(question, Diagnosis) and _moves_one_way(question)):
            raise Unclear(
                f"I can't carry the range {ranged[0].span.quoted} through this question.",
                "Ranges work for the posterior, from a prior and each test's own rates, when a "
                "test's results are all alike.",
            )
        if question.prior is None:
            raise missing("prior")
        corners.append(question._replace(suspects=None))
    return Ranges(tuple(corners))


def reading(question: Ranges) -> str:
    """The readings of the two extreme corners differ in just the numbers that have ranges."""
    low, high = (_CLAUSE.findall(diagnosis.reading(question.corners[end])) for end in (0, -1))
    text = ""
    for (first, separator), (second, _) in zip(low, high, strict=True):
        if first != second and (start := _VALUE.search(first)):
            first = f"{first[: start.start()]}between {start[0]} and {second[start.start() :]}"
        text += first + separator
    return text


def _ends(fact: Fact) -> list[Fact]:
    match fact.clause:
        case Stated(measure, Range(low, high, span)):
            if measure in NOT_PROBABILITIES and not (low and high):
                raise Unclear(f"{fact.span.quoted} needs both ends, as in “between 2 and 10”.")
            if measure not in NOT_PROBABILITIES:
                values.check_percent_signs(end for end in (low, high) if end)
            ends = low or Amount(fmpq(0), "percent", span), high or Amount(fmpq(1), "percent", span)
            rising = ends[::-1] if measure in OPPOSITE_OF else ends  # As the reading states it.
            return [fact._replace(clause=Stated(measure, end)) for end in rising]
    return [fact]


def _moves_one_way(question: Diagnosis) -> bool:
    return (
        question.asked != "likelihood_ratio"
        and all(step.found == "both rates" for step in question.basis)
        and all(len(evidence.results) <= 1 for evidence in question.evidence)
    )
