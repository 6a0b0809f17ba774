"""What to call things: a patient's test, a suspect's match, or the user's own names."""

from typing import NamedTuple

from bot.explain.wording import listed, named
from engine.diagnosis import Diagnosis
from engine.evidence import Evidence, Match, Result
from grammar import writing

_PEOPLE = {"people", "women", "men", "patients", "children", "adults", "students"}


class Predicate(NamedTuple):
    one: str
    many: str

    def of(self, count: int) -> str:
        return self.one if count == 1 else self.many


class Claim(NamedTuple):
    """How to speak of the hypothesis."""

    name: str
    """Follows "chance": "of the condition"."""
    denial: str
    when_true: str
    when_false: str
    holds: Predicate
    holds_again: Predicate
    fails: Predicate
    columns: tuple[str, str]
    members: str

    @property
    def who(self) -> str:
        return "who" if self.members in _PEOPLE else "that"


class Sign(NamedTuple):
    """How to speak of all the evidence together."""

    name: str
    shows: Predicate
    rows: tuple[str, str]


_CONDITION = Claim(
    "of the condition",
    "of not having the condition",
    "with the condition",
    "without it",
    Predicate("has the condition", "have the condition"),
    Predicate("has it", "have it"),
    Predicate("does not have it", "do not have it"),
    ("have it", "don't"),
    "people",
)
_SOURCE = Claim(
    "that the suspect is the source",
    "that the suspect is not the source",
    "if the suspect is the source",
    "if not",
    Predicate("is the source", "are the source"),
    Predicate("is the source", "are the source"),
    Predicate("is not the source", "are not the source"),
    ("source", "not"),
    "suspects in cases like this",
)
_HYPOTHESIS = Claim(
    "that the hypothesis is true",
    "that the hypothesis is false",
    "if the hypothesis is true",
    "if it is false",
    Predicate("fits the hypothesis", "fit the hypothesis"),
    Predicate("fits it", "fit it"),
    Predicate("does not fit it", "do not fit it"),
    ("true", "false"),
    "cases",
)


def claim_of(question: Diagnosis) -> Claim:
    if name := question.names.hypothesis:
        quoted = named(name)
        holds = Predicate(f"counts as {quoted}", f"count as {quoted}")
        fails = Predicate(f"does not count as {quoted}", f"do not count as {quoted}")
        name_forms = f"of {quoted}", f"of not {quoted}", f"with {quoted}", "without"
        claim = Claim(*name_forms, holds, holds, fails, (name, "not"), "cases")
    elif is_forensic(question):
        claim = _SOURCE
    else:
        claim = _CONDITION if question.evidence[0].is_test else _HYPOTHESIS
    return claim._replace(members=question.names.members) if question.names.members else claim


def sign_of(question: Diagnosis) -> Sign:
    (evidence, result), *others = question.observations()
    name = question.names.evidence or ("" if evidence.is_test else evidence.name)
    if others:
        is_tests = all(evidence.is_test for evidence in question.evidence)
        return _shown("these results" if is_tests else "this evidence", "this", _all_of(question))
    if type(evidence.source) is Match and result == Result():
        return Sign("the match", Predicate("is a match", "are a match"), ("match", "no match"))
    if type(evidence.source) is Match and result == Result(positive=False):
        differs = Predicate("fails to match", "fail to match")
        return Sign("the mismatch", differs, ("no match", "match"))
    times = writing.times(result.times)
    if name and result.positive:
        return _shown(named(name) + times, name)
    if name:
        lacks = Predicate(f"lacks {named(name)}{times}", f"lack {named(name)}{times}")
        return Sign(f"not seeing {named(name)}{times}", lacks, (f"not {name}", name))
    if not evidence.is_test and result == Result():
        return _shown("the evidence", "evidence")
    word, other = ("positive", "negative") if result.positive else ("negative", "positive")
    tests = Predicate(f"tests {word}{times}", f"test {word}{times}")
    return Sign(_results(result), tests, (word, other))


def is_forensic(question: Diagnosis) -> bool:
    return any(type(evidence.source) is Match for evidence in question.evidence)


def label_of(evidence: Evidence, result: Result, number: int) -> str:
    """One observation, as the row of a table."""
    if evidence.is_test:
        label = f"{evidence.name} {'positive' if result.positive else 'negative'}".lstrip()
    else:
        noun = "match" if type(evidence.source) is Match else f"clue {number}"
        label = f"{'' if result.positive else 'not '}{evidence.name or noun}"
    return label + (f" × {result.times:,}" if result.times > 1 else "")


def _shown(what: str, row: str, name: str = "") -> Sign:
    return Sign(name or what, Predicate(f"shows {what}", f"show {what}"), (row, "not"))


def _all_of(question: Diagnosis) -> str:
    first, *others = question.evidence
    if not others and first.is_test and len(first.results) <= 3:
        return listed([_results(result) for result in first.results])
    count = sum(result.times for _, result in question.observations())
    noun = "results" if all(evidence.is_test for evidence in question.evidence) else "clues"
    return f"both {noun}" if count == 2 else f"all {count:,} {noun}"


def _results(result: Result) -> str:
    word = "positive" if result.positive else "negative"
    return f"a {word} result" if result.times == 1 else f"{result.times:,} {word} results"
