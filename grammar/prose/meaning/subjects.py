"""In "Ann cooks 30% of the meals, and Bob 70%", the events are Ann and Bob, not cooking."""

from collections import defaultdict
from dataclasses import replace

from grammar.prose.meaning.mentions import Mentions
from grammar.prose.syntax.claims import Claim


def with_subjects(claims: list[Claim], mentions: Mentions) -> list[Claim]:
    """Where claims differ only in subjects that have no probability, those join the event."""
    named = {term.root for claim in claims for term in mentions.terms(claim.event)}
    peers: dict[frozenset[str], dict[Claim, frozenset[str]]] = defaultdict(dict)
    for claim in claims:
        subject = frozenset(term.root for term in mentions.terms(claim.subject))
        is_plain = not any(part.marks for part in mentions.of(claim.event))
        if subject and claim.subject in claim.givens and is_plain and not claim.is_count:
            peers[frozenset(term.root for term in mentions.terms(claim.event))][claim] = subject
    joined: set[Claim] = set()
    for group in peers.values():
        own = [subject - frozenset.intersection(*group.values()) for subject in group.values()]
        if len(group) == 1:  # "The new oven bakes 60% of them."
            ((claim, subject),) = group.items()
            others = mentions.terms(
                *(p for other in claims if other.subject != claim.subject for p in other.givens)
            )
            own = [subject & {term.root for term in others if claim.form == "supply"}]
        if all(own) and not named & frozenset().union(*own):
            joined |= group.keys()
            break  # The subjects now have their probabilities, and are conditions from here on.
    return [
        replace(claim, subject=(), predicate=claim.subject + claim.predicate)
        if claim in joined
        else claim
        for claim in claims
    ]
