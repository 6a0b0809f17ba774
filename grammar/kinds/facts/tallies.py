"""How many of the events happen: `P(at least one)`, `P(exactly two)`, `P(neither)`."""

from collections.abc import Collection
from itertools import combinations

from flint import fmpq

from engine.comparisons import compare
from engine.events import And, Atom, Comparison, Event, Not, Or
from grammar import limits
from grammar.problems import Unclear
from grammar.span import Span

_OF_TWO = ("both", "neither", "either")


def is_tally(atom: Atom, clause: Span) -> bool:
    """A bare number, as in `P(6)`, is only a name."""
    if isinstance(atom, Comparison):
        return not atom.subject and (atom.relation != "=" or "exactly" in clause.text.lower())
    return atom.lower() in (*_OF_TWO, "all", "none")


def spelt_out(tally: Atom, events: tuple[str, ...], named: Collection[Atom], clause: Span) -> Event:
    """It counts all the events. In `P(D | both)` they are the two besides D.

    Among three or more, `P(A | at least one)` may or may not count A, and so is asked about.
    """
    is_of_two = isinstance(tally, str) and tally.lower() in _OF_TWO
    if named and len(events) > 2:
        events = tuple([event for event in events if event not in named and is_of_two])
    size = len(events)
    allowed = [count for count in range(size + 1) if _allows(tally, count, size)]
    if size < 2 or (is_of_two and size > 2) or not allowed:
        raise Unclear(
            f"Which events does {clause.quoted} count?",
            "Name them, as in “P(A or B)” for at least one of A and B.",
        )
    if allowed == list(range(1, size + 1)):
        return Or(events)
    if allowed == list(range(size)):
        return Not(And(events))
    ways = [
        And(tuple([event if event in chosen else Not(event) for event in events]))
        for count in allowed
        for chosen in combinations(events, count)
    ]
    limits.COMBINATIONS.check(len(ways))
    return Or(tuple(ways)) if ways[1:] else ways[0]


def _allows(tally: Atom, count: int, size: int) -> bool:
    if isinstance(tally, Comparison):
        return compare(fmpq(count), tally)
    word = tally.lower()
    return count > 0 if word == "either" else count == (size if word in ("both", "all") else 0)
