"""Subjects that are events, and objects that are conditions. Only the whole story shows them."""

from collections import defaultdict
from dataclasses import replace
from itertools import takewhile

from grammar.prose.meaning.mentions import Mentions
from grammar.prose.syntax.claims import Claim
from grammar.prose.text.tokens import Tokens, at, has


def with_subjects(claims: list[Claim], mentions: Mentions) -> list[Claim]:
    """In "Ann cooks 30% of the meals, and Bob 70%", the events are Ann and Bob, not cooking."""
    named = mentions.roots(*(claim.event for claim in claims))
    peers: dict[frozenset[str], list[Claim]] = defaultdict(list)
    for claim in claims:
        is_plain = not claim.is_count and not any(part.marks for part in mentions.of(claim.event))
        if is_plain and claim.subject in claim.givens and mentions.roots(claim.subject):
            peers[mentions.roots(claim.event)].append(claim)
    # Only the first such group: from there on, its subjects are conditions.
    for group in peers.values():
        own = _own_words(group, claims, mentions)
        if all(own) and not any(roots & named for roots in own):
            return [claim.as_whole_event() if claim in group else claim for claim in claims]
    return claims


def with_objects(claims: list[Claim], mentions: Mentions) -> list[Claim]:
    """In "it rejects a bad part 90% of the time, and a good one 5%", the objects are conditions."""
    peers: dict[str, list[Claim]] = defaultdict(list)
    for claim in claims:
        verb = at(_parts(claim)[0][-1:], 0)
        if verb.kind == "WORD" and verb.form and verb.is_telling and claim.form == "chance":
            peers[mentions.glossary.sense(verb)[0]].append(claim)
    for group in peers.values():
        named = mentions.roots(*(claim.event for claim in claims if claim not in group))
        if len(group) > 1 and all(_is_object(claim, named, mentions) for claim in group):
            return [_with_object(claim) if claim in group else claim for claim in claims]
    return claims


def _parts(claim: Claim) -> tuple[Tokens, Tokens]:
    """The verb with its helpers, and the object."""
    helpers = len(list(takewhile(lambda token: token.kind in ("AUX", "NOT"), claim.predicate)))
    return claim.predicate[: helpers + 1], claim.predicate[helpers + 1 :]


def _is_object(claim: Claim, named: frozenset[str], mentions: Mentions) -> bool:
    """Whether the object names an event, and nothing else in the claim does."""
    verb, rest = _parts(claim)
    is_alone = not mentions.roots(verb, *claim.givens) & named and not has(rest, "AND", "OR")
    return is_alone and bool(mentions.roots(rest) & named)


def _with_object(claim: Claim) -> Claim:
    verb, rest = _parts(claim)
    return replace(claim, predicate=verb, conditions=(*claim.conditions, rest))


def _own_words(group: list[Claim], claims: list[Claim], mentions: Mentions) -> list[frozenset[str]]:
    """What sets each subject apart. A lone one, as in "the new oven bakes 60%", must recur."""
    subjects = [mentions.roots(claim.subject) for claim in group]
    if len(group) > 1:
        return [subject - frozenset.intersection(*subjects) for subject in subjects]
    others = [claim for claim in claims if claim.subject != group[0].subject]
    conditions = mentions.roots(*(phrase for claim in others for phrase in claim.givens))
    return [subjects[0] & conditions if group[0].form == "supply" else frozenset()]
