"""Counts to probabilities: "25 of the class", "45 men and 15 women", "of these, 9"."""

from collections import defaultdict

from flint import fmpq

from engine.numbers import ZERO
from grammar.prose.matching.facts import Fact, Outcome
from grammar.prose.text.tokens import Unread, has, says

_Group = frozenset[Outcome]
"""Those who have all these outcomes. With none, that is everyone."""


def as_probabilities(facts: list[Fact], may_add_up: bool, is_sample: bool) -> list[Fact]:
    """`may_add_up` lets the groups of "of 200 men…, of 300 women…" make up the whole.
    `is_sample` is whether the question is about one of those counted."""
    counts = [fact for fact in facts if fact.claim.is_count]
    if not any(fact.outcomes for fact in counts):
        sizes = _stated(counts[:1], facts)
        return _groups(facts, sizes, is_sample) + [fact for fact in facts if fact not in counts]
    sizes = _totals(counts, facts, may_add_up) | _stated(counts, facts)
    each = [fact for fact in counts if not fact.outcomes and says(fact.claim.tokens, "each")]
    if each:  # "Each box has 10 bulbs" is no total.
        size = sizes.pop(frozenset(), ZERO)
        sizes = {frozenset(fact.given): size for fact in counts if fact.given} | sizes
    cells = [size for group, size in sizes.items() if len(group) == 2]
    if len(cells) == 4 and all(len(group) != 1 for group in sizes):
        sizes.setdefault(frozenset(), sum(cells, ZERO))
    found = _groups(facts, sizes, is_sample)
    is_mixed = any(fact.claim.shares > 2 for fact in facts)
    for fact in facts:
        if is_mixed and fact.claim.is_count and fact.given and frozenset(fact.given) not in sizes:
            raise Unread(fact.claim.span, "I couldn't tell what {} is out of.")
        if share := _share(fact, sizes) if fact.claim.is_count else fact:
            found.append(share)
        elif fact.target and not fact.claim.is_headcount:
            raise Unread(fact.claim.span, "I couldn't tell what {} is out of.")
    return found


def _groups(facts: list[Fact], sizes: dict[_Group, fmpq], is_sample: bool) -> list[Fact]:
    """The shares of groups that have only a size, if they make up the stated total."""
    known = {outcome.event for fact in facts for outcome in fact.target}
    rates = {f.given: f for f in facts if len(f.given) == 1 and f.given[0].event not in known}
    parts = {given: sizes.get(frozenset(given), ZERO) for given in rates}
    total = sum(parts.values(), ZERO)
    if (
        len(parts) < 2
        or not all(parts.values())
        or sizes.get(frozenset(), total * is_sample) != total
    ):
        return []
    return [Fact(rates[given].claim, given, (), size / total) for given, size in parts.items()]


def _stated(counts: list[Fact], facts: list[Fact]) -> dict[_Group, fmpq]:
    sizes: dict[_Group, fmpq] = {}
    for fact in counts:
        count = fact.value or ZERO
        opening = fact.claim.tokens[:3]
        is_rest = not fact.outcomes and (has(opening, "OTHER") or says(opening, "another"))
        if is_rest or (
            fact.joint == "and" and sizes.setdefault(frozenset(fact.outcomes), count) != count
        ):
            raise Unread(fact.claim.span, "I couldn't tell which group {} counts.")
    for fact in facts:  # "Of the 60 men", "10 of the 60 men".
        if fact.claim.amount and (whole := fact.claim.amount.whole) and not fact.claim.is_count:
            sizes.setdefault(frozenset(fact.given), whole)
    return sizes


def _totals(counts: list[Fact], facts: list[Fact], may_add_up: bool) -> dict[_Group, fmpq]:
    """The sizes that a list of kinds adds up to. Events that can happen together are no list."""
    lists: dict[_Group, dict[Outcome, fmpq]] = defaultdict(dict)
    for fact in counts:
        is_member = fact.claim.is_headcount and (may_add_up or not fact.claim.is_lead)
        is_member |= any(
            f.given == fact.given and f.target == (~o,) for f in counts for o in fact.target[:1]
        )
        if len(fact.target) == 1 and is_member:
            lists[frozenset(fact.given)][fact.target[0]] = fact.value or ZERO
    return {
        given: sum(row.values(), ZERO)
        for given, row in ((given, _whole(row)) for given, row in lists.items())
        if len(row) > 1 or (given and _is_one_kind(row, lists))
        if all(len(fact.events & {o.event for o in row}) < 2 for fact in facts)
    }


def _whole(row: dict[Outcome, fmpq]) -> dict[Outcome, fmpq]:
    """The men and the women are everyone, whoever else is counted."""
    pair = {outcome: size for outcome, size in row.items() if ~outcome in row}
    return pair if len(pair) == 2 and len(row) == 3 else row


def _is_one_kind(row: dict[Outcome, fmpq], lists: dict[_Group, dict[Outcome, fmpq]]) -> bool:
    """Beside a box of "1 gold and 1 silver coin", one of "2 gold coins" holds nothing else."""
    return any(given and row.keys() < other.keys() for given, other in lists.items())


def _share(fact: Fact, sizes: dict[_Group, fmpq]) -> Fact | None:
    """The count as a share of its own group if that has a size, or else of everyone."""
    count = fact.value or ZERO
    whole = sizes.get(frozenset(fact.given)) if fact.target else None
    if whole is None and fact.joint == "and":
        fact, whole = (
            fact._replace(target=fact.given + fact.target, given=()),
            sizes.get(frozenset()),
        )
    if not whole or not fact.target:
        return None
    if count > whole:
        raise Unread(fact.claim.span, "{} is more than the group that it is part of.")
    return fact._replace(value=count / whole)
