"""A lead, a group or a subject covers the rest of its sentence, until another takes over."""

from dataclasses import replace

from grammar.prose.syntax.claims import Claim
from grammar.prose.text.tokens import NUMBERS, has, stems, tells

_BARE = ("share", "remnant")


def in_reach_of(claim: Claim, previous: Claim) -> Claim:
    if previous.form == "part" and claim.form != "part":
        return _within_part(claim, previous)
    if _stands_apart(claim, previous):
        return claim
    claim = replace(claim, leads=previous.leads)
    if claim.amount and previous.amount and claim.is_count and previous.is_count:
        claim = replace(claim, amount=claim.amount._replace(whole=previous.amount.whole))
    if claim.form in _BARE and previous.form in _BARE and not previous.subject:
        return replace(claim, group=claim.group or previous.group, pointed=previous.pointed)
    is_listed = claim.form == "remnant" and claim.is_count  # "A holds 3 red and 2 blue."
    if is_listed or not has(claim.tokens[:1], *NUMBERS):
        return replace(claim, subject=claim.subject or previous.subject)
    return claim


def _within_part(claim: Claim, part: Claim) -> Claim:
    """ "Of the 60 men, 12 smoke"."""
    if claim.amount and claim.is_count and part.is_count and not tells(claim.group):
        claim = replace(claim, amount=claim.amount._replace(whole=part.value))
    leads = tuple(filter(None, (part.group + part.predicate, *part.leads, *claim.leads)))
    return replace(claim, leads=leads, pointed=part.pointed)


def _stands_apart(claim: Claim, previous: Claim) -> bool:
    if claim.leads or claim.conditions or claim.pointed or has(claim.tokens, "OVERALL"):
        return True
    has_own_group = bool(claim.group) and stems(claim.group) != stems(previous.group)
    has_own_subject = tells(claim.subject) and claim.subject != previous.subject
    return claim.form == "part" or has_own_subject or (has_own_group and claim.form != "supply")
