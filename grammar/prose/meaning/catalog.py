"""The events of a problem. An event is whatever is given a probability.

Two wordings name the same event if the words of one are among those of the other, unless the
problem gives each its own probability.
"""

from typing import NamedTuple

from engine.numbers import ZERO
from grammar.prose import words
from grammar.prose.meaning.facts import Event
from grammar.prose.meaning.mentions import Mentions
from grammar.prose.syntax.claims import Claim
from grammar.prose.text.tokens import Tokens


class _Wording(NamedTuple):
    roots: dict[str, bool]
    claim: Claim
    condition: frozenset[tuple[str, bool]]
    is_alone: bool


def events_of(claims: list[Claim], mentions: Mentions, crowd: set[str]) -> list[Event]:
    found: dict[Event, list[_Wording]] = {}
    wordings = _wordings(claims, mentions, crowd)
    for wording in sorted(wordings, key=lambda wording: len(wording.roots)):
        roots, peers = wording.roots, _alternatives(wording, wordings)
        within = widest([event for event in found if event.core.keys() <= roots.keys()])
        if len(within) == 1 and not _differs(wording, within[0], found[within[0]], peers):
            within[0].seen = roots | within[0].seen
            found[within[0]].append(wording)
        elif peers:
            found[Event(roots, dict(roots), is_alternative=True)] = [wording]
        elif len(within) < 2:
            # "Unemployed women", beside "unemployed", is two events.
            taken = within[0].core if within else {}
            rest = {root: flip for root, flip in roots.items() if root not in taken}
            found[Event(rest, dict(rest))] = [wording]
    return list(found)


def widest(events: list[Event]) -> list[Event]:
    """Without "preferred", if "ultra-preferred" is there."""
    return [e for e in events if not any(e.core.keys() < other.core.keys() for other in events)]


def _wordings(claims: list[Claim], mentions: Mentions, crowd: set[str]) -> list[_Wording]:
    named = {term.root for claim in claims for term in mentions.terms(claim.event)} - crowd
    found = []
    for claim in claims:
        condition = frozenset(t.sense for t in mentions.terms(*claim.givens) if t.root in named)
        parts = mentions.of(claim.event)
        for part in parts:
            roots = {term.root: term.is_opposite for term in part.terms if term.root in named}
            if roots and not part.marks:
                found.append(_Wording(roots, claim, condition, len(parts) == 1))
    return found


def _differs(wording: _Wording, event: Event, known: list[_Wording], peers: list[Claim]) -> bool:
    """Whether the wording's further words make it another event."""
    more = wording.roots.keys() - event.core.keys()
    is_condition = event.core.keys() <= {root for root, _ in wording.condition}
    is_listed_apart = len(peers) > 2 and any(other.claim in peers for other in known)
    has_own_figure = wording.is_alone and any(
        other.is_alone
        and other.condition == wording.condition
        and other.roots.keys() != wording.roots.keys()
        and all(wording.roots[root] == other.roots[root] for root in event.core)
        for other in known
    )
    is_narrower = bool(more & words.NARROWING) or _intends(wording.claim.event)
    return bool(more) and (is_condition or is_listed_apart or has_own_figure or is_narrower)


def _intends(phrase: Tokens) -> bool:
    """ "Plans to vote" is not "votes"."""
    return any(
        verb.is_telling and verb.form and link.word == "to" and action.form == "base"
        for verb, link, action in zip(phrase, phrase[1:], phrase[2:], strict=False)
    )


def _alternatives(wording: _Wording, wordings: list[_Wording]) -> list[Claim]:
    """The claims whose shares add up to 100% with this one. None is a kind of another."""
    peers = {
        other.claim: other.claim.value or ZERO
        for other in wordings
        if other.condition == wording.condition and other.is_alone
        if other.claim.sentence == wording.claim.sentence or not other.condition
    }
    has_rest = any(claim.amount and claim.amount.kind == "REST" for claim in peers)
    is_whole = has_rest or sum(peers.values(), ZERO) == 1
    return list(peers) if wording.is_alone and is_whole else []
