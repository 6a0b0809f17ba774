"""Clauses in the notation to premises and a question."""

from itertools import combinations

from engine.diagnosis import Names
from engine.events import Not, atoms
from engine.facts import Conditional, Facts, Whether
from grammar import limits
from grammar.kinds import diagnosis
from grammar.kinds.facts import misreadings, one_test
from grammar.kinds.facts.names import Events
from grammar.kinds.facts.notation import for_parser, notation
from grammar.kinds.facts.premises import listed_in, premises_of
from grammar.language import notation as typed
from grammar.language.bayes import Asked, HowMany, Observed, Population, Then
from grammar.language.message import Fact
from grammar.problems import Incomplete, Unclear

_PREMISES = (typed.Statement, typed.Independent, typed.Exclusive)


def resolve(facts: list[Fact]) -> object:
    message = facts[0].span.source
    facts = [each for fact in facts for each in _plain(fact)]
    if as_measures := one_test.in_measures(facts):
        return diagnosis.resolve(as_measures)
    return _question(facts, message)


def resolve_part(facts: list[Fact]) -> object:
    """One of several questions. All stay in the notation, so that one reading holds them all."""
    if any(type(fact.clause) in (Asked, Observed, HowMany) for fact in facts):
        return resolve(facts)
    return _question([each for fact in facts for each in _plain(fact)], facts[0].span.source)


def _question(facts: list[Fact], message: str) -> Facts | Whether:
    facts = one_test.in_notation(facts)
    if not any(type(fact.clause) in _PREMISES for fact in facts):
        raise Incomplete(
            "I need some facts to work that out from.",
            "Give what you know, as in “P(A) = 0.5, P(B | A) = 30%, P(A and B)?”.",
        )
    events = Events(facts)
    premises = premises_of([fact for fact in facts if type(fact.clause) in _PREMISES], events)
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
            first, second, *more = listed_in(question, listed or events.names, events)
            if more:
                raise Unclear(
                    f"I can answer {question.span.quoted} only for two events at a time.",
                    f"Name the two, as in “are {first} and {second} {relation}?”.",
                )
            return Whether(premises, (first, second), relation)
    raise _no_question(message, events)


def _plain(fact: Fact) -> list[Fact]:
    """The clause as none, one or several of the kinds that the rest of this module knows."""
    misreadings.check_but(fact.span)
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
        case typed.Probability(event) if "" in atoms(event):
            raise Unclear(
                f"Which events does {fact.span.quoted} speak of?",
                suggestion=fact.span.replaced(f"P({fact.span.text})"),
            )
        case typed.Probability():
            misreadings.check_question(fact.span)
    return [fact]


def _no_question(message: str, events: Events) -> Incomplete:
    first, last = events.names[0], events.names[-1]
    asked = Conditional(Not(first)) if first == last else Conditional(first, last)
    example = notation(asked, for_parser)
    return Incomplete(
        "What would you like to know from these facts?",
        f"Add a question, such as “{example}?”.",
        suggestion=f"{message.rstrip(' .,;')}, {example}?",
    )
