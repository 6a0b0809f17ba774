"""The events of one message, each under one name however it was spelt."""

from collections.abc import Iterator

from engine.events import And, Atom, Comparison, Event, Not, Or, atoms, opposite
from engine.facts import Conditional
from grammar import limits, writing
from grammar.language.message import Fact, same_name
from grammar.language.notation import Exclusive, Independent, Probability, Statement
from grammar.problems import Unclear
from grammar.span import Span, quoted


class Events:
    def __init__(self, facts: list[Fact]) -> None:
        mentions = {atom: fact.span for fact in facts for atom in mentioned(fact)}
        _check_comparisons(mentions)
        first: dict[str, str] = {}
        keys = {atom: same_name(_text(atom)) for atom in mentions}
        for atom, key in keys.items():
            first.setdefault(key, _text(atom))
        self._meanings: dict[Atom, Event] = {}
        for atom, key in keys.items():
            plus = first.get(f"{key[:-1]}+") if key.endswith("-") else None
            self._meanings[atom] = Not(plus) if plus else first[key]
        self.names = tuple({e: None for e in self._meanings.values() if isinstance(e, str)})
        limits.EVENTS.check(len(self.names))

    def event(self, event: Event) -> Event:
        match event:
            case Not(inner):
                return opposite(self.event(inner))
            case And(parts) | Or(parts):
                return type(event)(tuple(map(self.event, parts)))
        return self._meanings[event]

    def conditional(self, probability: Probability) -> Conditional:
        event, given = probability
        return Conditional(self.event(event), given and self.event(given))


def mentioned(fact: Fact) -> Iterator[Atom]:
    match fact.clause:
        case Statement(Probability(event, given)) | Probability(event, given):
            events = [event, given]
        case Independent(names, given):
            events = [*names, given]
        case Exclusive(names):
            events = [*names]
        case _:
            return
    for event in filter(None, events):
        yield from atoms(event)


def _text(atom: Atom) -> str:
    """A comparison such as `age > 65` serves as a name."""
    if isinstance(atom, str):
        return atom
    subject, relation, value = atom
    return f"{subject} {relation} {value if isinstance(value, str) else writing.number(value)}"


def _check_comparisons(mentions: dict[Atom, Span]) -> None:
    """As mere names, `X > 3` and `X > 5` would lose what links them, and a range would be wrong."""
    seen: dict[str, Comparison] = {}
    for atom, clause in mentions.items():
        if not isinstance(atom, Comparison):
            continue
        if not atom.subject:
            raise Unclear(
                f"What does the number in {clause.quoted} count?",
                "Name the events, as in “P(A or B)” for at least one of A and B.",
            )
        other = seen.setdefault(same_name(atom.subject), atom)
        are_labels = isinstance(atom.value, str) and atom.relation == other.relation == "="
        if other[1:] != atom[1:] and not are_labels:
            raise Unclear(
                f"I can't relate {quoted(_text(other))} to {quoted(_text(atom))}.",
                "Give each event a name, and say how they are linked, as in “A and B are mutually "
                "exclusive” or “P(A | B) = 100%”.",
            )
