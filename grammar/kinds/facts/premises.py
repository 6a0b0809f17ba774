"""What was stated, checked and put in the engine's terms."""

from collections.abc import Iterator
from itertools import product

from engine.events import And, Event, Not, atoms
from engine.facts import Exclusion, Independence, Premise, Statement
from grammar import limits, values
from grammar.kinds.facts.names import Events
from grammar.language import notation as typed
from grammar.language.message import Fact
from grammar.language.numbers import Amount, Range
from grammar.problems import Unclear


def premises_of(facts: list[Fact], events: Events) -> tuple[Premise, ...]:
    _check_numbers(facts, events)
    exclusions = {f: _exclusion(f, events) for f in facts if type(f.clause) is typed.Exclusive}
    stated = [set(exclusion.events) for exclusion in exclusions.values()]
    implied = [e for e in events.rival_values() if not any(s.issuperset(e.events) for s in stated)]
    premises: list[Premise] = []
    for fact in facts:
        if type(fact.clause) is typed.Statement:
            premises += _statements(fact, events)
        elif type(fact.clause) is typed.Independent:
            premises.append(_independence(fact, events, [*exclusions.values(), *implied]))
        else:
            premises.append(exclusions[fact])
    return tuple(dict.fromkeys([*premises, *implied]))


def _check_numbers(facts: list[Fact], events: Events) -> None:
    stated = [fact.clause.value for fact in facts if type(fact.clause) is typed.Statement]
    ends = [value[:2] if isinstance(value, Range) else [value] for value in stated]
    amounts = [amount for pair in ends for amount in pair if amount]
    values.check_percent_signs(amounts)
    digits = [amount.value.height_bits() * 3 // 10 for amount in amounts]
    limits.FACT_DIGITS.check(sum(digits))
    if len(events.names) >= 4:
        limits.DIGITS_AMONG_MANY.check(max(digits, default=0))


def _statements(fact: Fact, events: Events) -> Iterator[Statement]:
    assert isinstance(fact.clause, typed.Statement)
    probability, value = events.conditional(fact.clause.probability), fact.clause.value
    if isinstance(value, Amount):
        yield Statement(probability, values.probability(value, fact.span))
        return
    low, high = (end and values.probability(end, fact.span) for end in (value.low, value.high))
    above, below = fact.clause.open_ends or (value.is_open, value.is_open)
    if low is not None and low == high and not (above or below):
        yield Statement(probability, low)
        return
    if low is not None:
        yield Statement(probability, low, ">" if above else ">=")
    if high is not None:
        yield Statement(probability, high, "<" if below else "<=")


def _exclusion(fact: Fact, events: Events) -> Exclusion:
    assert isinstance(fact.clause, typed.Exclusive)
    names = listed_in(fact, fact.clause.events or events.names, events)
    return Exclusion(names, fact.clause.is_exhaustive)


def _independence(fact: Fact, events: Events, exclusions: list[Exclusion]) -> Independence:
    """Given an event, it holds whichever way that event turns out."""
    assert isinstance(fact.clause, typed.Independent)
    listed, given, _ = fact.clause
    conditions = [str(name) for name in dict.fromkeys(atoms(events.event(given)))] if given else []
    # Whatever is independent of an event is independent of its opposite.
    listed = tuple([str(name) for each in listed for name in atoms(events.event(each))])
    names = listed_in(fact, listed or tuple(n for n in events.names if n not in conditions), events)
    if not set(conditions).isdisjoint(names):
        raise Unclear(f"{fact.span.quoted} has the same event on both sides of “given”.")
    if not conditions:
        return Independence(names)
    ways = product(*[_ways(condition, exclusions, names) for condition in conditions])
    return Independence(names, tuple([And(way) if way[1:] else way[0] for way in ways]))


def _ways(event: str, exclusions: list[Exclusion], listed: tuple[str, ...]) -> list[Event]:
    """One of several exclusive events fails in several ways, which must not be lumped together."""
    for exclusion in exclusions:
        if event in exclusion.events and set(listed).isdisjoint(exclusion.events):
            rivals = [rival for rival in exclusion.events if rival != event]
            return [event, *rivals, And(tuple(map(Not, exclusion.events)))]
    return [event, Not(event)]


def listed_in(fact: Fact, listed: tuple[str, ...], events: Events) -> tuple[str, ...]:
    meant = [name if name in events.names else events.event(name) for name in listed]
    names = tuple({name: None for name in meant if isinstance(name, str)})
    if len(names) < max(2, len(listed)):
        raise Unclear(
            f"{fact.span.quoted} needs two or more different events, none the opposite of another.",
            suggestion=fact.span.removed(),
        )
    return names
