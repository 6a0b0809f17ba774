"""The facts of a question about chance. A resolver takes what it can use; the rest is an error."""

from collections.abc import Collection, Iterator
from typing import Any, TypeVar

from engine.events import And, Atom, Comparison, Event, atoms
from engine.stretches import Asked
from grammar import limits, values
from grammar.kinds.chance import words
from grammar.language.bayes import Again, Then
from grammar.language.chance import SCENE_IN_NOTATION, EachChance, Prop
from grammar.language.message import Fact
from grammar.language.notation import Independent, Probability, Statement
from grammar.language.numbers import Amount
from grammar.language.tallies import Count, Premise, Run, Several, Tries
from grammar.lexer import Stuck
from grammar.mending import problem_with
from grammar.parser import parse_facts
from grammar.problems import Unclear
from grammar.span import Span

Clause = TypeVar("Clause")


class Scene:
    def __init__(self, facts: list[Fact]) -> None:
        self.facts = [simple for fact in facts for simple in _simplified(fact)]
        self.question = next((f for f in self.facts if isinstance(f.clause, Probability)), None)
        self.props = {prop.name for prop in self.clauses(Prop)}
        self.props |= {tries.unit for tries in self.clauses(Tries)}

    def clauses(self, kind: type[Clause]) -> list[Clause]:
        return [fact.clause for fact in self.facts if isinstance(fact.clause, kind)]

    def has(self, kind: type) -> bool:
        return bool(self.clauses(kind))

    def spoken(self) -> set[str]:
        """Every word that names something counted."""
        events = _events(self.facts)
        events += [e for asked in self.clauses(Probability) for e in asked if e is not None]
        names = [name for event in events for atom in atoms(event) for name in _names(atom)]
        names += [chance.outcome for chance in self.clauses(EachChance)]
        return {word for name in names for word in words.core(name).split()}

    def take_all(self, *kinds: type) -> list[Fact]:
        taken = [fact for fact in self.facts if isinstance(fact.clause, kinds)]
        self.facts = [fact for fact in self.facts if not isinstance(fact.clause, kinds)]
        return taken

    def take(self, *kinds: type) -> tuple[Any, Span] | None:
        """The one clause of these kinds, and its words."""
        return only(self.take_all(*kinds))

    def tries(self, limit: limits.Limit, *units: str, least: int = 1) -> int | None:
        """How many there are, if they were counted in one of the units."""
        fitting = [f for f in self.facts if type(f.clause) is Tries and f.clause.unit in units]
        self.facts = [fact for fact in self.facts if fact not in fitting]
        found = only(fitting)
        return values.count(found[0].number, found[1], limit, least) if found else None

    def asked(self) -> tuple[Asked, Span] | None:
        """The question. With no other, the counts are the question."""
        if found := self.take(Probability):
            (event, given), span = found
        elif facts := self.take_all(Count) or self.take_all(Premise):
            _check_unordered(facts)
            event, given, span = _together(_events(facts)), None, facts[0].span
        else:
            return None
        known = [*([] if given is None else [given]), *_events(self.take_all(Premise))]
        asked = Asked(event, _together(known) if known else None)
        limits.CONDITIONS.check(len(list(asked.atoms())))
        return asked, span

    def finish(self, topic: str, props: Collection[str]) -> None:
        for fact in self.facts:
            match fact.clause:
                case Prop(name) if name in props or name == "ordinary":
                    pass
                case Independent((), None) | Then() | Again():
                    pass
                case _:
                    raise fact.misfit(topic)


def only(facts: list[Fact]) -> tuple[Any, Span] | None:
    if len(facts) > 1:
        first, second = facts[0].span, facts[1].span
        raise Unclear(
            f"I can't use both {first.quoted} and {second.quoted}.",
            suggestion=first.removed() if first.stands_apart else None,
        )
    return (facts[0].clause, facts[0].span) if facts else None


def reread(text: str) -> list[Fact]:
    """The facts in part of a message, read as a message of its own."""
    try:
        return parse_facts(text)
    except Stuck as stuck:
        raise problem_with(stuck.piece) from None


def _simplified(fact: Fact) -> Iterator[Fact]:
    match fact.clause:
        case Several(clauses):
            for clause in clauses:
                yield from _simplified(fact._replace(clause=clause))
        case Statement(Probability(str(outcome), None), Amount() as chance):
            yield fact._replace(clause=EachChance(chance, outcome))
        case clause if type(clause) is Probability and SCENE_IN_NOTATION.search(fact.span.text):
            inside = fact.span.text.replace("[", "(").partition("(")[2].rstrip(" =")[:-1]
            for part in reread(inside):
                yield from _simplified(part)
        case _:
            yield fact


def _check_unordered(counts: list[Fact]) -> None:
    """`3 heads after 2 tails` does not ask for both counts together."""
    whole = counts[0].span.through(counts[-1].span)
    if counts[1:] and " after " in whole.text.lower():
        raise Unclear(
            f"Which part of {whole.quoted} is known, and which is asked?",
            "Ask as in “P(3 heads | at least 1 tail)”.",
        )


def _events(facts: list[Fact]) -> list[Event]:
    return [f.clause.event for f in facts if isinstance(f.clause, Count | Premise | Run)]


def _together(events: list[Event]) -> Event:
    return And(tuple(events)) if events[1:] else events[0]


def _names(atom: Atom) -> list[str]:
    parts = (atom.subject, atom.value) if isinstance(atom, Comparison) else (atom,)
    return [part for part in parts if isinstance(part, str)]
