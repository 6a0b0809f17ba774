"""The clauses about lists of numbers and normal distributions."""

import re
from typing import NamedTuple

from grammar import limits
from grammar.language.bayes import Listing, Stated
from grammar.language.chance import Prop
from grammar.language.message import Fact
from grammar.language.notation import Probability, Statement
from grammar.language.numbers import Amount
from grammar.language.tallies import Asking, Premise, Tries, amount_of
from grammar.span import Span


class Statistic(NamedTuple):
    """`mean 100` describes a normal, and `mean of 2, 4, 9` asks about a list."""

    name: str
    values: list[Amount]

    @property
    def slot(self) -> object:
        if len(self.values) > 1:
            return Statistic
        return "mean" if self.name == "mean" else "sd"


class StatisticAsked(NamedTuple):
    name: str

    @property
    def is_question(self) -> bool:
        return True


class Normality(NamedTuple):
    """The word "normal", perhaps with numbers, as in `N(100, 15)`."""

    values: list[Amount]
    is_standard: bool = False


_OWN = {Statistic, StatisticAsked, Normality}
_Z_SCORE = re.compile(r"(?i)\bz *[<>≤≥]|[<>≤≥=] *z\b")


def kind_of(facts: list[Fact]) -> str | None:
    types = {type(fact.clause) for fact in facts}
    if not types.isdisjoint((Stated, Listing, Statement, Tries)):
        return None
    if types.isdisjoint(_OWN):
        is_asked = types.issubset((Probability, Asking, Premise, Prop))
        return "normal" if is_asked and _Z_SCORE.search(facts[0].span.source) else None
    is_list = any(type(f.clause) is Statistic and len(f.clause.values) > 1 for f in facts)
    is_lone = types.issubset((Statistic, StatisticAsked)) and len(facts) == 1
    return "spread" if is_list or is_lone or StatisticAsked in types else "normal"


class Rules:
    def statistic_asked(self, word: Span) -> StatisticAsked:
        return StatisticAsked(word.type.lower().replace("_", " "))

    def statistic_of(self, word: Span, values: list[Amount]) -> Statistic:
        return Statistic(self.statistic_asked(word).name, values)

    def data(self, values: list[Amount]) -> Statistic:
        return Statistic("mean", values)

    def normal(self, _word: Span, values: list[Amount] | None) -> Normality:
        return Normality(values or [])

    def standard_normal(self, _words: Span) -> Normality:
        return Normality([], is_standard=True)

    def list_of_values(
        self, values: list[Amount], more: list[Amount] | None = None
    ) -> list[Amount]:
        values += more or ()
        limits.VALUES.check(len(values))
        return values

    def values_in_a_row(self, *numbers: Amount | Span) -> list[Amount]:
        return [amount_of(number) for number in numbers]
