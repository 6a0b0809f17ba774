"""The three numbers of one test as a form, for people who would rather not learn any syntax."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.diagnosis import Diagnosis
from engine.evidence import Rates
from grammar import kinds, values, writing
from grammar.language.numbers import Amount
from grammar.lexer import Stuck
from grammar.parser import parse
from grammar.problems import Problem, Unclear
from grammar.typography import tidy


class Field(NamedTuple):
    label: str
    hint: str
    example: str


FIELDS = {
    "prior": Field("Prior", "Before any test, how common is it?", "1%"),
    "sensitivity": Field("Sensitivity", "Of those who have it, how many test positive?", "80%"),
    "false_positive": Field(
        "False positive rate", "Of those who don't have it, how many still test positive?", "9.6%"
    ),
}
_BLANK = "prior 0%, sensitivity 0%, false positive 0%"


def fields(message: str) -> dict[str, str] | None:
    """The form filled in from a message, or None if the message is about more than one test."""
    if not (question := _one_test(message)):
        return None
    numbers = (question.prior, *question.evidence[0].source)
    return {
        name: "" if number is None else writing.probability(number)
        for name, number in zip(FIELDS, numbers, strict=True)
    }


def check(typed: Mapping[str, str], message: str = "") -> str | dict[str, str]:
    """The message with the form's numbers in it, or what is wrong with each field."""
    numbers, errors = {}, {}
    for name in FIELDS:
        try:
            amount = amount_in(typed.get(name, ""))
            if amount.form == "plain" and amount.value == 1:
                raise Unclear("Write 1% or 100%, whichever you mean.")
            numbers[name] = values.probability(amount, amount.span)
        except Problem as problem:
            errors[name] = problem.reason
    if errors:
        return errors
    question = _one_test(message) or _one_test(_BLANK)
    assert question
    prior, *rates = numbers.values()
    evidence = question.evidence[0]._replace(source=Rates(*rates))
    return kinds.reading(question._replace(prior=prior, evidence=(evidence,), suspects=None))


def amount_in(text: str) -> Amount:
    """One number, in any form that the language reads."""
    try:
        match parse(tidy(text)) if text.strip() else None:
            case [(Amount() as amount, _, _)]:
                return amount
    except Stuck:
        pass
    raise Unclear("Write one number, such as 5%, 0.05 or 1 in 20.")


def _one_test(message: str) -> Diagnosis | None:
    try:
        facts = parse(tidy(message)) if message.strip() else None
        match kinds.resolve(facts) if facts and isinstance(facts, list) else None:
            case [Diagnosis(evidence=[(Rates(), _, _)]) as question]:
                return question
    except (Stuck, Problem):
        pass
    return None
