"""Measures by name, and names for the reply to use."""

import re
from typing import Literal

from grammar import limits, values
from grammar.language.bayes import Asked, BothRates, Listing, Named, Population, Stated, Versus
from grammar.language.message import Fact, Labelled, Name, name_in
from grammar.language.numbers import Amount, Range
from grammar.problems import Unclear
from grammar.span import Span

_NO_NOUN = re.compile(r"(?i)\b(?:how|what|who|if|have|has|are|positives?|negatives?)\b")
_ROLES: dict[str, Literal["hypothesis", "evidence"]] = {
    "hypothesis": "hypothesis",
    "condition": "hypothesis",
    "disease": "hypothesis",
    "evidence": "evidence",
}


def kind_of(facts: list[Fact]) -> str:
    return "hypotheses" if any(type(fact.clause) is Listing for fact in facts) else "diagnosis"


class Rules:
    def labelled(self, label: Span, clause: object) -> Labelled:
        return Labelled(name_in(label), clause)

    def measure(self, word: Span) -> str:
        return word.type.lower()

    def stated(self, measure: str, value: Amount | Range) -> Stated:
        if type(value) is Range and value.high and value.span.text.lower().startswith("up to"):
            number = value.high.span.text
            raise Unclear(
                f"Is {value.span.quoted} a new value, or the top of a range?",
                f"For a range, say “at most {number}”.",
                suggestion=value.span.replaced(number),
            )
        return Stated(measure, value)

    def stated_after(self, value: Amount, measure: str) -> Stated:
        if value.span.source.startswith((" the ", " of "), value.span.end):
            raise Unclear(
                f"I can't tell what {value.span.quoted} is a share of.",
                "Give the value itself, after its name.",
            )
        return Stated(measure, value)

    def asked(self, measure: str) -> Asked:
        return Asked(measure)

    def both_rates(self, first: Amount, second: Amount | None = None) -> BothRates:
        return BothRates(first, second or first)

    def versus(self, if_true: Amount, if_false: Amount) -> Versus:
        return Versus(if_true, if_false)

    def named_versus(self, measure: str, if_true: Amount, if_false: Amount) -> Versus:
        if measure not in ("sensitivity", "evidence", "likelihood_ratio"):
            raise Unclear(
                f"{if_true.span.through(if_false.span).quoted} gives two values for one number.",
                "Ask with the first, and then follow up with the second.",
                suggestion=if_true.span.through(if_false.span).replaced(if_true.span.text),
            )
        return Versus(if_true, if_false)

    def named(self, role: Span, name: Span | Name) -> Named:
        span = name.span if isinstance(name, Name) else name
        if (word := name_in(role).lower()) not in _ROLES:
            raise Unclear(
                f"{role.through(span).quoted} has no numbers.",
                "A clue needs its chance if the hypothesis is true and if it is false, as in "
                "“witness: 80% vs 20%”.",
            )
        return Named(_ROLES[word], name_in(span))

    def population(self, word: Span, size: Amount, noun: Name | None) -> Population:
        if noun and noun.span.text == noun.text and _NO_NOUN.search(noun.text):
            raise Unclear(
                f"I can't tell where the name ends in {noun.span.quoted}.",
                "Put a comma after it, or put it in quotes.",
            )
        people = values.count(size, word.through(size.span), limits.POPULATION)
        return Population(people, noun.text if noun else None)
