"""Counts to probabilities: "25 of the class", "45 men and 15 women", "of these, 9"."""

from dataclasses import replace
from itertools import groupby

from flint import fmpq

from engine.numbers import ZERO
from grammar.prose.meaning.facts import Fact, Outcome
from grammar.prose.syntax.claims import Claim
from grammar.prose.syntax.clauses import has_verb
from grammar.prose.text.tokens import Unread, find, has

_Sizes = dict[frozenset[Outcome], fmpq]
"""How many have all these outcomes. With none, that is everyone."""


def is_headcount(claim: Claim) -> bool:
    """ "45 men" is one, and "45 men smoke" is not."""
    if not claim.is_count or claim.form == "share":
        return False
    counted = claim.tokens[(find(claim.tokens, "COUNT") or 0) + 1 :]
    introduces = has(counted[-1:], "THAT")  # "A survey of 150 people found that…"
    return claim.form == "part" or introduces or not has_verb(counted, is_group=True)


def listed(claims: list[Claim]) -> list[Claim]:
    """The headcounts that stand in a list, without the total of "a class of 30, 12 boys and…"."""
    found = []
    headcounts = [claim for claim in claims if is_headcount(claim) and claim.form != "part"]
    for _, sentence in groupby(headcounts, key=lambda claim: claim.sentence):
        first, *rest = sentence
        adds_up = len(rest) > 1 and first.value == sum((c.value or ZERO for c in rest), ZERO)
        noun = next((t for t in first.predicate if t.is_plural), first.tokens[-1])
        may_be_total = (
            adds_up and noun.is_plural and all(c.tokens[-1].stem != noun.stem for c in rest)
        )
        if may_be_total and noun.is_telling and not has(first.tokens, "OF"):
            raise Unread(first.span, "I couldn't tell whether {} is the total.")
        found += rest if may_be_total or not rest else [first, *rest]
    return found


def as_probabilities(facts: list[Fact], lists: list[Claim], may_add_up: bool) -> list[Fact]:
    """`may_add_up` lets the groups of "of 200 men…, of 300 women…" make up the whole."""
    counts = [fact for fact in facts if fact.claim.is_count and fact.joint == "and"]
    members = [fact for fact in counts if fact.claim in lists and fact.target]
    if may_add_up and not members:
        members = [f for f in counts if f.claim.form == "part" and len(f.outcomes) == 1]
        members = [replace(fact, target=fact.outcomes, given=()) for fact in members]
    sizes = _totals(members) | _stated(counts)
    found = []
    for fact in facts:
        if share := _share(fact, sizes) if fact.claim.is_count else fact:
            found.append(share)
        elif fact.target and not is_headcount(fact.claim):
            raise Unread(fact.claim.span, "I couldn't tell what {} is out of.")
    return found


def _stated(counts: list[Fact]) -> _Sizes:
    sizes: _Sizes = {}
    for fact in counts:
        differs = sizes.setdefault(frozenset(fact.outcomes), fact.value or ZERO) != fact.value
        if differs and any(other.target for other in counts):
            raise Unread(fact.claim.span, "I couldn't tell which group {} counts.")
    return sizes


def _totals(members: list[Fact]) -> _Sizes:
    lists: dict[frozenset[Outcome], dict[tuple[Outcome, ...], fmpq]] = {}
    for fact in members:
        lists.setdefault(frozenset(fact.given), {})[fact.target] = fact.value or ZERO
    return {given: sum(row.values(), ZERO) for given, row in lists.items() if len(row) > 1}


def _share(fact: Fact, sizes: _Sizes) -> Fact | None:
    """The count as a share of its own group if that has a size, or else of everyone."""
    count, amount = fact.value or ZERO, fact.claim.amount
    if set(fact.target) <= set(fact.given):
        fact = replace(fact, target=fact.given, given=())
    whole = (amount and amount.whole) or sizes.get(frozenset(fact.given))
    if whole is None and fact.joint == "and":
        fact, whole = (
            replace(fact, target=fact.given + fact.target, given=()),
            sizes.get(frozenset()),
        )
    if not whole or not fact.target:
        return None
    if count > whole:
        raise Unread(fact.claim.span, "{} is more than the group that it is part of.")
    return replace(fact, value=count / whole)
