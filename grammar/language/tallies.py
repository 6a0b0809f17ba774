"""Counts in plain words: what happened in some tries, or is asked about them."""

import re
from typing import NamedTuple

from flint import fmpq

from engine.events import And, Comparison, Event, Not, Or, Relation
from grammar.language.bayes import TIMES
from grammar.language.everyday.nearby import quantifier
from grammar.language.notation import RELATIONS, Probability
from grammar.language.numbers import Amount, Range, value_of
from grammar.problems import Unclear
from grammar.span import Span

_OR_BEYOND: dict[str, Relation] = {**RELATIONS, "OR_HIGHER": ">=", "OR_LOWER": "<="}
_BEFORE_FACE = re.compile(r"(?i)(?:\s|or more|or fewer|of|them|is|are|show(?:s|ing)?|an?)*")


class Tries(NamedTuple):
    number: Amount
    unit: str
    """The terminal's name in lower case, such as `flips`."""


class Count(NamedTuple):
    """`3 heads`: what was seen if something else is asked, and otherwise the question."""

    event: Event

    @property
    def may_ask(self) -> bool:
        return True


class Run(NamedTuple):
    """`5 heads in a row`."""

    event: Event


class Asking(Probability):
    """A question in plain words, such as `at least 3 heads`."""


class Premise(NamedTuple):
    """`if at least one is heads`. With no other question, it is the question."""

    event: Event


class Several(NamedTuple):
    """Clauses that share their words, as in `3 out of 10 flips`."""

    clauses: tuple[object, ...]


class Rules:
    def counted(self, tallies: Count | Asking) -> Count | Asking:
        return tallies

    def counted_given(self, tallies: Count | Asking, given: Count | Asking) -> Asking:
        return Asking(tallies.event, given.event)

    def counted_within(self, tallies: Count | Asking, tries: object) -> Several:
        return Several((tallies, Tries(tries, "trials") if type(tries) is Amount else tries))

    def run(self, tallies: Count | Asking, _words: Span) -> Run:
        return Run(tallies.event)

    def run_of(self, number: Amount, _word: Span, noun: Span) -> Run:
        return Run(Comparison(noun.text, "=", number.value))

    def some_of(self, bound: Relation | None, part: Amount, whole: Amount, noun: Span) -> Several:
        if noun.type == "OUTCOME":
            return Several((self.so_many_of(bound, part, noun), Tries(whole, "trials")))
        return Several((self.so_many_of(bound, part, None), Tries(whole, noun.type.lower())))

    def tallies(self, tally: Count | Asking) -> Count | Asking:
        return tally

    def also(self, first: Count | Asking, last: Count | Asking) -> Count | Asking:
        event = And((first.event, last.event))
        return Count(event) if type(first) is type(last) is Count else Asking(event, None)

    def or_else(self, first: Count | Asking, last: Count | Asking) -> Asking:
        return Asking(Or((first.event, last.event)), None)

    def bound(self, word: Span) -> Relation:
        return RELATIONS.get(word.type, "=")

    def so_many_of(
        self, bound: Relation | None, number: Amount, noun: Span | None
    ) -> Count | Asking:
        if noun and noun.type in ("FACE", "NUMBER"):
            _check_adjacent(number.span, noun)
        event = Comparison(noun.text if noun else "", bound or "=", number.value)
        return Asking(event, None) if bound else Count(event)

    def so_many(self, bound: Relation, number: Amount | Span, _unit: Span | None = None) -> object:
        return self.so_many_of(bound, amount_of(number), None)

    def so_often(
        self, noun: Span, bound: Relation | None, number: Amount | Span, _word: Span | None = None
    ) -> Count | Asking:
        return self.so_many_of(bound, amount_of(number), noun)

    def lone_outcome(self, noun: Span) -> Asking:
        word = quantifier(noun)
        return Asking(f"{word} {noun.text}" if word else noun.text, None)

    def or_beyond(self, number: Amount, words: Span, noun: Span | None) -> Count | Asking:
        return self.so_many_of(_OR_BEYOND[words.type], number, noun)

    def then_or_beyond(self, number: Amount, noun: Span, words: Span) -> Count | Asking:
        return self.or_beyond(number, words, noun)

    def plus(self, number: Amount, _sign: Span, noun: Span) -> Count | Asking:
        return self.so_many_of(">=", number, noun)

    def count_from_to(self, low: Amount, high: Amount, noun: Span) -> Count | Asking:
        return self.count_between(Range(low, high, low.span.through(high.span)), noun)

    def not_every(self, _words: Span, noun: Span | None) -> Asking:
        return Asking(Not(f"all {noun.text if noun else ''}"), None)

    def one_or_other(
        self, first: Amount, bound: Relation | None, last: Amount, noun: Span | None
    ) -> Asking:
        return self.or_else(self.so_many_of("=", first, noun), self.so_many_of(bound, last, noun))

    def count_between(self, bounds: Range, noun: Span | None) -> Count | Asking:
        assert bounds.low and bounds.high
        low, high = self.so_many_of(">=", bounds.low, noun), bounds.high
        return self.also(low, self.so_many_of("<=", high, noun))

    def value_between(
        self, low: Amount, above: Span, name: Span, below: Span, high: Amount
    ) -> Count | Asking:
        from_low = self.so_many_of(">" if above.type == "LESS_THAN" else ">=", low, name)
        return self.also(from_low, self.so_many_of(RELATIONS[below.type], high, name))

    def every(self, _word: Span, digits: Span | None, noun: Span | None) -> Count | Asking:
        if digits:
            return self.so_many_of("=", amount_of(digits), noun)
        return Asking(f"all {noun.text if noun else ''}", None)

    def every_time(self, noun: Span | Amount) -> Asking:
        return Asking(f"all {noun.value if isinstance(noun, Amount) else noun.text}", None)

    def in_order(self, *nouns: Span) -> Asking:
        events = [f"{number}th {noun.text}" for number, noun in enumerate(nouns, 1)]
        return Asking(And(tuple(events)), None)

    def up_to(self, number: Amount) -> Asking:
        return Asking(Comparison("", "<", number.value), None)

    def not_one(self, word: Span, noun: Span | None) -> Asking:
        unnamed = "ones" if word.text.lower() == "no ones" else ""  # No plural of "no one".
        return Asking(Not(noun.text if noun else unnamed), None)

    def card(self, rank: Span, suit: Span) -> Span:
        return rank.through(suit)


def _check_adjacent(count: Span, face: Span) -> None:
    """`two 6` counts sixes, but `7 for two` does not count twos."""
    if not _BEFORE_FACE.fullmatch(count.source, count.end, face.start):
        words = count.through(face).quoted
        raise Unclear(f"I can't tell how the numbers in {words} go together.")


def amount_of(number: Amount | Span) -> Amount:
    if isinstance(number, Amount):
        return number
    times = TIMES.get(number.text.lower().removesuffix("s"))
    return Amount(fmpq(times) if times else value_of(number), "plain", number)
