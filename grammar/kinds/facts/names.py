"""The events of one message, each under one name however it was spelt."""

from collections.abc import Collection, Iterator

from engine.comparisons import mapped
from engine.events import Atom, Comparison, Event, Not, atoms, opposite
from engine.facts import Conditional, Exclusion
from grammar import limits, writing
from grammar.kinds.facts import misreadings, tallies
from grammar.language.message import Fact, same_name
from grammar.language.notation import Exclusive, Independent, Probability, Statement, Whether
from grammar.polarity import polarity
from grammar.span import Span


class Events:
    def __init__(self, facts: list[Fact]) -> None:
        mentions = {atom: fact.span for fact in facts for atom in mentioned(fact)}
        rivals = {
            same_name(name)
            for fact in facts
            if type(fact.clause) is Exclusive
            for name in fact.clause.events
        }
        if "neutral" in map(same_name, map(str, mentions)):
            rivals |= {"positive", "negative"}
        self._tallies = {
            atom: clause
            for atom, clause in mentions.items()
            if tallies.is_tally(atom, clause) and same_name(str(atom)) not in rivals
        }
        mentions = {atom: clause for atom, clause in mentions.items() if atom not in self._tallies}
        misreadings.check_comparisons(mentions)
        self._meanings = _meanings(mentions, rivals)
        self._compared = [atom for atom in mentions if isinstance(atom, Comparison)]
        self.names = tuple({e: None for e in self._meanings.values() if isinstance(e, str)})
        limits.EVENTS.check(len(self.names))
        misreadings.check_names(self.names, rivals, facts[0].span)

    def event(self, event: Event, named: Collection[Atom] = ()) -> Event:
        """`named` are the events that stand beside this one."""
        return mapped(event, lambda atom: self._meaning(atom, named), opposite)

    def _meaning(self, atom: Atom, named: Collection[Atom]) -> Event:
        if atom in self._tallies:
            return tallies.spelt_out(atom, self.names, named, self._tallies[atom])
        return self._meanings[atom]

    def conditional(self, probability: Probability) -> Conditional:
        typed = [atom for event in probability if event and self._tallies for atom in atoms(event)]
        named = {name for a in typed if a in self._meanings for name in atoms(self._meanings[a])}
        event, given = probability
        return Conditional(self.event(event, named), given and self.event(given, named))

    def rival_values(self) -> Iterator[Exclusion]:
        """`X = 1` and `X = 2` exclude each other without saying so."""
        by_subject: dict[str, dict[str, None]] = {}
        for atom in self._compared:
            if not isinstance(atom.value, str):
                by_subject.setdefault(same_name(atom.subject), {})[str(self._meanings[atom])] = None
        return (Exclusion(tuple(names)) for names in by_subject.values() if len(names) > 1)


def mentioned(fact: Fact) -> Iterator[Atom]:
    match fact.clause:
        case Statement(Probability(event, given)) | Probability(event, given):
            events = [event, given]
        case Independent(names, given):
            events = [*names, given]
        case Exclusive(names) | Whether(names):
            events = [*names]
        case _:
            return
    for event in filter(None, events):
        yield from atoms(event)


def _meanings(mentions: dict[Atom, Span], rivals: set[str]) -> dict[Atom, Event]:
    """`D-` is the opposite of `D+` if both are used, unless they are listed among rivals."""
    first: dict[tuple[str, bool], str] = {}
    sides = {}
    for atom in mentions:
        text = _text(atom)
        sides[atom] = (same_name(text), True) if same_name(text) in rivals else polarity(text)
        first.setdefault(sides[atom], text)
    return {
        atom: first[stem, holds] if holds or (stem, True) not in first else Not(first[stem, True])
        for atom, (stem, holds) in sides.items()
    }


def _text(atom: Atom) -> str:
    """A comparison such as `age > 65` serves as a name."""
    if isinstance(atom, str):
        return atom
    subject, relation, value = atom
    written = value if isinstance(value, str) else writing.number(value)
    return f"{subject} {relation} {written}" if subject else written
