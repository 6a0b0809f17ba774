"""Whether two events are independent, or mutually exclusive."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from flint import fmpq

from engine.events import And
from engine.facts.premises import Conditional, Premise
from engine.facts.question import Bounds, Facts, ImpossibleCondition

Finding = tuple[Facts, fmpq | Bounds]


class Verdict(NamedTuple):
    holds: bool | None
    """None if the facts do not tell."""
    actual: Finding
    factors: list[tuple[Facts, fmpq]]
    expected: fmpq | None
    """What the actual value would be if it held: the product of the factors, or 0 without any."""


@dataclass(frozen=True)
class Whether:
    premises: tuple[Premise, ...]
    events: tuple[str, str]
    relation: Literal["independent", "mutually exclusive"]

    def answer(self) -> Verdict:
        first, second = self.events
        both = self._find(Conditional(And(self.events)))
        if self.relation == "mutually exclusive":
            return _compare(both, [], fmpq(0))
        findings = [self._find(Conditional(event)) for event in self.events]
        known = [(facts, value) for facts, value in findings if isinstance(value, fmpq)]
        match known:
            case [(_, one), (_, other)]:
                return _compare(both, known, one * other)
            case [(facts, value)]:
                event = facts.asked.event
                try:
                    given = self._find(Conditional(event, second if event == first else first))
                except ImpossibleCondition:
                    return Verdict(None, both, [], None)
                verdict = _compare(given, known, value)
                # A condition that may never happen is independent of everything.
                is_possible = all(
                    not isinstance(v, Bounds) or v.low > 0 or 0 in v.unreached for _, v in findings
                )
                return verdict if verdict.holds or is_possible else verdict._replace(holds=None)
        return Verdict(None, both, [], None)

    def _find(self, probability: Conditional) -> Finding:
        question = Facts(self.premises, probability)
        return question, question.answer()


def _compare(actual: Finding, factors: list[tuple[Facts, fmpq]], expected: fmpq) -> Verdict:
    _, value = actual
    if isinstance(value, fmpq):
        return Verdict(value == expected, actual, factors, expected)
    could = value.low <= expected <= value.high and expected not in value.unreached
    return Verdict(None if could else False, actual, factors, expected)
