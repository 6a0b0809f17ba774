"""The clauses of the P(...) notation."""

from typing import Literal, NamedTuple

from engine.comparisons import MIRRORED
from engine.events import And, Comparison, Event, Not, Or, Relation, opposite
from engine.numbers import ZERO
from grammar.language.bayes import Listing, Stated, Versus
from grammar.language.message import Fact, Name
from grammar.language.numbers import Amount, Range
from grammar.polarity import matter, side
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

    @property
    def slot(self) -> object:
        event, given = self.probability
        return matter(event), given and side(given)


class Chain(NamedTuple):
    """`P(A) = P(B) = 0.5`, perhaps without the number."""

    probabilities: tuple[Probability, ...]
    value: Amount | None


class Independent(NamedTuple):
    """With no events named, it speaks of all of them."""

    events: tuple[str, ...]
    given: Event | None
    is_pairwise: bool = False

    @property
    def slot(self) -> object:
        return frozenset(self.events), self.given


class Exclusive(NamedTuple):
    events: tuple[str, ...]
    is_exhaustive: bool = False

    @property
    def slot(self) -> object:
        return frozenset(self.events), None


class Whether(NamedTuple):
    """`Are A and B independent?`"""

    events: tuple[str, ...]
    relation: Literal["independent", "mutually exclusive"]

    @property
    def is_question(self) -> bool:
        return True


class Denial(NamedTuple):
    """`A and B are not independent`."""


class Introduction(NamedTuple):
    """`Let A and B be events`."""


RELATIONS: dict[str, Relation] = {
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


def kind_of(facts: list[Fact]) -> str | None:
    """Beside named measures or a list of hypotheses, the notation only speaks of those."""
    types = {type(fact.clause) for fact in facts}
    uses_notation = not types.isdisjoint({Statement, Probability, Chain, Whether})
    return "facts" if uses_notation and types.isdisjoint({Listing, Stated, Versus}) else None


class Rules:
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

    def independent(self, events: tuple[str, ...], word: Span, given: Event | None) -> Independent:
        return Independent(events, given, word.type == "PAIRWISE")

    def independent_of(self, event: Name, _: Span, other: Name, given: Event | None) -> Independent:
        return Independent((event.text, other.text), given)

    def all_independent(self, _: Span, given: Event | None) -> Independent:
        return Independent((), given)

    def exclusive(self, events: tuple[str, ...], word: Span) -> Exclusive:
        return Exclusive(events, word.type == "PARTITION")

    def all_exclusive(self, word: Span) -> Exclusive:
        return self.exclusive((), word)

    def chain(self, *parts: Probability | Span | Amount | None) -> Chain:
        probabilities = tuple([part for part in parts if isinstance(part, Probability)])
        return Chain(probabilities, parts[-1] if isinstance(parts[-1], Amount) else None)

    def implies(self, event: Name, word: Span, other: Name) -> Statement:
        exception = Probability(self.difference(event.text, other.text), None)
        return Statement(exception, Amount(ZERO, "fraction", word))

    def denial(self, _events: tuple[str, ...], _: Span) -> Denial:
        return Denial()

    def introduction(self, _events: tuple[str, ...], _: Span) -> Introduction:
        return Introduction()

    def whether(self, events: tuple[str, ...] | None, word: Span) -> Whether:
        is_exclusive = word.type == "EXCLUSIVE"
        return Whether(events or (), "mutually exclusive" if is_exclusive else "independent")

    def whether_of(self, event: Name, word: Span, other: Name) -> Whether:
        return self.whether((event.text, other.text), word)

    def either(self, first: Event, *others: Event) -> Event:
        return Or((_after("either", first), *others)) if others else first

    def both(self, first: Event, *others: Event) -> Event:
        return And((_after("both", first), *others)) if others else first

    def neither(self, first: Event, *others: Event) -> Event:
        return And(tuple(map(opposite, (_after("neither", first), *others))))

    def difference(self, event: Event, other: Event) -> Event:
        return And((event, opposite(other)))

    def signed_result(self, sign: Span) -> str:
        return "positive" if sign.type == "PLUS_SIGN" else "negative"

    def negated(self, _: Span, event: Event) -> Event:
        return opposite(event)

    def primed_event(self, event: Event) -> Event:
        return opposite(event)

    def simple_event(self, name: Name) -> str:
        return name.text

    def relation(self, *words: Span) -> Relation:
        return RELATIONS[words[-1].type]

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
        from_left = Comparison(subject.text, MIRRORED[first], left.value)
        return And((from_left, Comparison(subject.text, second, right.value)))

    def tally(self, relation: Relation | None, number: Amount, subject: Name | None) -> Comparison:
        return Comparison(subject.text if subject else "", relation or "=", number.value)

    def open_tally(self, number: Amount, word: Span, subject: Name | None) -> Comparison:
        return Comparison(subject.text if subject else "", RELATIONS[word.type], number.value)


def _after(word: str, event: Event) -> Event:
    """Words such as "either" may also be names, so the lexer leaves them on the first event's."""
    match event:
        case str() if event.lower().startswith(f"{word} "):
            return event[len(word) + 1 :]
        case Comparison(subject):
            return event._replace(subject=str(_after(word, subject)))
        case Not(inner):
            return Not(_after(word, inner))
    return event
