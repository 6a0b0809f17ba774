"""Subjects that are events. Only the whole story shows them."""

from collections import defaultdict

from grammar.prose.meaning.mentions import Mentions
from grammar.prose.syntax.claims import Claim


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


def _own_words(group: list[Claim], claims: list[Claim], mentions: Mentions) -> list[frozenset[str]]:
    """What sets each subject apart. A lone one, as in "the new oven bakes 60%", must recur."""
    subjects = [mentions.roots(claim.subject) for claim in group]
    if len(group) > 1:
        return [subject - frozenset.intersection(*subjects) for subject in subjects]
    others = [claim for claim in claims if claim.subject != group[0].subject]
    conditions = mentions.roots(*(phrase for claim in others for phrase in claim.givens))
    return [subjects[0] & conditions if group[0].form == "supply" else frozenset()]
