"""Clauses in the notation to premises and a question."""

from collections.abc import Iterator
from itertools import combinations, product

from engine.diagnosis import Names
from engine.events import And, Event, Not, atoms
from engine.facts import Conditional, Exclusion, Facts, Independence, Premise, Statement, Whether
from grammar import limits, values
from grammar.kinds import diagnosis
from grammar.kinds.facts import misreadings, one_test
from grammar.kinds.facts.names import Events
from grammar.kinds.facts.notation import for_parser, notation
from grammar.language import notation as typed
from grammar.language.bayes import Population, Then
from grammar.language.message import Fact
from grammar.language.numbers import Amount, Range
from grammar.problems import Incomplete, Unclear

_PREMISES = (typed.Statement, typed.Independent, typed.Exclusive)


def resolve(facts: list[Fact]) -> object:
    message = facts[0].span.source
    facts = [each for fact in facts for each in _plain(fact)]
    if as_measures := one_test.in_measures(facts):
        return diagnosis.resolve(as_measures)
    facts = one_test.in_notation(facts)
    if not any(type(fact.clause) in _PREMISES for fact in facts):
        raise Incomplete(
            "I need some facts to work that out from.",
            "Give what you know, as in “P(A) = 0.5, P(B | A) = 30%, P(A and B)?”.",
        )
    events = Events(facts)
    premises = _premises([fact for fact in facts if type(fact.clause) in _PREMISES], events)
    question, population = None, Population(0, None)
    for fact in facts:
        match fact.clause:
            case typed.Probability() | typed.Whether():
                question = fact
            case Population() if population.size in (0, fact.clause.size):
                population = fact.clause
            case clause if type(clause) not in _PREMISES:
                raise fact.misfit("events in P(...) notation")
    match question:
        case Fact(typed.Probability() as asked):
            names = Names(members=population.noun or "")
            return Facts(premises, events.conditional(asked), population.size or None, names)
        case Fact(typed.Whether(listed, relation)):
            first, second, *more = _listed(question, listed or events.names, events)
            if more:
                raise Unclear(
                    f"I can answer {question.span.quoted} only for two events at a time.",
                    f"Name the two, as in “are {first} and {second} {relation}?”.",
                )
            return Whether(premises, (first, second), relation)
    raise _no_question(message, events)


def _plain(fact: Fact) -> list[Fact]:
    """The clause as none, one or several of the kinds that the rest of this module knows."""
    match fact.clause:
        case Then() | typed.Introduction():
            return []
        case typed.Chain(probabilities, value):
            if value is None:
                raise misreadings.arithmetic(fact.span)
            return [fact._replace(clause=typed.Statement(p, value)) for p in probabilities]
        case typed.Independent(events, given, True):
            limits.EVENTS.check(len(events))
            pairs: list[tuple[str, ...]] = list(combinations(events, 2))
            return [
                fact._replace(clause=typed.Independent(pair, given)) for pair in pairs or [events]
            ]
        case typed.Denial():
            raise Unclear(
                f"{fact.span.quoted} gives me no number to work with.",
                "I never assume that events are independent or exclusive, so you can leave it out.",
                suggestion=fact.span.removed(),
            )
        case typed.Probability():
            misreadings.check_question(fact.span)
    return [fact]


def _premises(facts: list[Fact], events: Events) -> tuple[Premise, ...]:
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
    names = _listed(fact, fact.clause.events or events.names, events)
    return Exclusion(names, fact.clause.is_exhaustive)


def _independence(fact: Fact, events: Events, exclusions: list[Exclusion]) -> Independence:
    """Given an event, it holds whichever way that event turns out."""
    assert isinstance(fact.clause, typed.Independent)
    listed, given, _ = fact.clause
    conditions = [str(name) for name in dict.fromkeys(atoms(events.event(given)))] if given else []
    names = _listed(fact, listed or tuple(n for n in events.names if n not in conditions), events)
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


def _listed(fact: Fact, listed: tuple[str, ...], events: Events) -> tuple[str, ...]:
    meant = [name if name in events.names else events.event(name) for name in listed]
    names = tuple({name: None for name in meant if isinstance(name, str)})
    if len(names) < max(2, len(listed)):
        raise Unclear(
            f"{fact.span.quoted} needs two or more different events, none the opposite of another.",
            suggestion=fact.span.removed(),
        )
    return names


def _no_question(message: str, events: Events) -> Incomplete:
    first, last = events.names[0], events.names[-1]
    asked = Conditional(Not(first)) if first == last else Conditional(first, last)
    example = notation(asked, for_parser)
    return Incomplete(
        "What would you like to know from these facts?",
        f"Add a question, such as “{example}?”.",
        suggestion=f"{message.rstrip(' .,;')}, {example}?",
    )
