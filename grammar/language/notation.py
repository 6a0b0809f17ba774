"""The clauses of the P(...) notation."""

from typing import NamedTuple

from lark import Transformer, v_args

from engine.events import And, Comparison, Event, Or, Relation, opposite
from grammar.language.bayes import Listing, Stated, Versus
from grammar.language.message import Fact, Name
from grammar.language.numbers import Amount, Range
from grammar.span import Span


class Probability(NamedTuple):
    """`P(event | given)`. On its own, it is a question."""

    event: Event
    given: Event | None

    @property
    def is_question(self) -> bool:
        return True


class Statement(NamedTuple):
    probability: Probability
    value: Amount | Range
    open_ends: tuple[bool, bool] | None = None
    """Whether each end of a range is left out, where the two may differ."""


class Independent(NamedTuple):
    """With no events named, it speaks of all of them."""

    events: tuple[str, ...]
    given: Event | None

    @property
    def slot(self) -> object:
        return frozenset(self.events), self.given


class Exclusive(NamedTuple):
    events: tuple[str, ...]
    is_exhaustive: bool = False

    @property
    def slot(self) -> object:
        return frozenset(self.events), None


_RELATIONS: dict[str, Relation] = {
    "EQUALS": "=",
    "EXACTLY": "=",
    "NOT_EQUAL": "!=",
    "AT_LEAST": ">=",
    "OR_MORE": ">=",
    "MORE_THAN": ">",
    "AT_MOST": "<=",
    "OR_FEWER": "<=",
    "LESS_THAN": "<",
}
_MIRRORED: dict[Relation, Relation] = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}


def kind_of(facts: list[Fact]) -> str | None:
    """Beside named measures or a list of hypotheses, the notation only speaks of those."""
    types = {type(fact.clause) for fact in facts}
    uses_notation = not types.isdisjoint({Statement, Probability})
    return "facts" if uses_notation and types.isdisjoint({Listing, Stated, Versus}) else None


@v_args(inline=True)
class Rules(Transformer[Span, object]):
    def probability(self, _opening: Span, event: Event, given: Event | None) -> Probability:
        return Probability(event, given)

    def query(self, probability: Probability, _equals: Span | None = None) -> Probability:
        return probability

    def statement(self, probability: Probability, *rest: Span | Amount | Range) -> Statement:
        value = rest[-1]
        assert not isinstance(value, Span)
        return Statement(probability, value)

    def bracketed_statement(
        self, low: Amount, above: Span, probability: Probability, below: Span, high: Amount
    ) -> Statement:
        ends = above.type == "LESS_THAN", below.type == "LESS_THAN"
        return Statement(
            probability, Range(low, high, low.span.through(high.span), all(ends)), ends
        )

    def events(self, *names: Name) -> tuple[str, ...]:
        return tuple(name.text for name in names)

    def independent(self, events: tuple[str, ...], _: Span, given: Event | None) -> Independent:
        return Independent(events, given)

    def independent_of(self, event: Name, _: Span, other: Name, given: Event | None) -> Independent:
        return Independent((event.text, other.text), given)

    def all_independent(self, _: Span, given: Event | None) -> Independent:
        return Independent((), given)

    def exclusive(self, events: tuple[str, ...], word: Span) -> Exclusive:
        return Exclusive(events, word.type == "PARTITION")

    def all_exclusive(self, word: Span) -> Exclusive:
        return self.exclusive((), word)

    def either(self, *events: Event) -> Event:
        return Or(events) if len(events) > 1 else events[0]

    def both(self, *events: Event) -> Event:
        return And(events) if len(events) > 1 else events[0]

    def negated(self, _: Span, event: Event) -> Event:
        return opposite(event)

    def primed_event(self, event: Event) -> Event:
        return opposite(event)

    def simple_event(self, name: Name) -> str:
        return name.text

    def relation(self, *words: Span) -> Relation:
        return _RELATIONS[words[-1].type]

    def comparison(self, subject: Name, relation: Relation, value: Amount | Name) -> Comparison:
        operand = value.value if isinstance(value, Amount) else value.text
        return Comparison(subject.text, relation, operand)

    def within(self, subject: Name | None, bounds: Range) -> And:
        assert bounds.low and bounds.high
        name = subject.text if subject else ""
        return And(
            (Comparison(name, ">=", bounds.low.value), Comparison(name, "<=", bounds.high.value))
        )

    def is_within(self, subject: Name, _: Span, bounds: Range) -> And:
        return self.within(subject, bounds)

    def tally_within(self, bounds: Range, subject: Name | None) -> And:
        return self.within(subject, bounds)

    def bracketed(
        self, left: Amount, first: Relation, subject: Name, second: Relation, right: Amount
    ) -> And:
        from_left = Comparison(subject.text, _MIRRORED.get(first, first), left.value)
        return And((from_left, Comparison(subject.text, second, right.value)))

    def tally(self, relation: Relation | None, number: Amount, subject: Name | None) -> Comparison:
        return Comparison(subject.text if subject else "", relation or "=", number.value)

    def open_tally(self, number: Amount, word: Span, subject: Name | None) -> Comparison:
        return Comparison(subject.text if subject else "", _RELATIONS[word.type], number.value)
