"""The textbook's rules of probability, each as the ways in which it could give a share."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Literal, NamedTuple

from engine.events import Event, Not, Or
from engine.facts.model import Model
from engine.facts.outcomes import Share, intersection, is_made_of, is_within, overlap, pieces, union
from engine.facts.premises import Exclusion, Independence, Premise, Statement

Rule = Literal[
    "logic",
    "ruled out",
    "complement",
    "addition",
    "exclusive",
    "total",
    "difference",
    "multiplication",
    "conditional",
    "independence",
]
Term = tuple[Literal["+", "-", "*"], Share]

_MOST_ALTERNATIVES = 3  # Inclusion and exclusion has 2^n - 1 terms.


class Way(NamedTuple):
    """The terms on top, taken from left to right, divided by those below if there are any."""

    rule: Rule
    top: tuple[Term, ...]
    bottom: tuple[Term, ...] = ()


class Rulebook:
    def __init__(self, premises: Sequence[Premise], model: Model, asked: Share) -> None:
        self._outcomes = outcomes = model.outcomes
        self._possible = model.possible
        statements = [p for p in premises if isinstance(p, Statement) and p not in model.idle]
        exact = [statement for statement in statements if statement.relation == "="]
        self.stated = {outcomes.share(s.probability): s for s in exact}
        self._known = [side for share in self.stated for side in (share, share.rest)]
        self._alternatives = [
            [outcomes.of(event) for event in alternatives]
            for statement in exact
            if (alternatives := _alternatives(statement.probability.event))
        ]
        self._exclusive = [
            [outcomes.of(event) for event in p.events] for p in premises if isinstance(p, Exclusion)
        ]
        self._never = union(map(overlap, self._exclusive))
        self._independent = [
            ([outcomes.of(event) for event in premise.events], outcomes.of(case))
            for premise in premises
            if isinstance(premise, Independence)
            for case in premise.cases
        ]
        wholes = [outcomes.all, *[share.whole for share in self.stated], asked.whole]
        self._conditions = list(dict.fromkeys([*wholes, *[case for _, case in self._independent]]))

    def ways(self, share: Share) -> list[Way]:
        """Where two ways are as short, the earlier is the one that a textbook would take."""
        part, whole = share
        if part in (0, whole):
            return [Way("logic", (("+", share),) * bool(part))]
        if not part & self._possible:
            return [Way("exclusive" if is_within(part, self._never) else "ruled out", ())]
        factors = list((self._outcomes.factors(share) or {}).values())
        return [
            Way("complement", (("+", Share(whole, whole)), ("-", share.rest))),
            *self._independence(share, factors),
            *self._addition(share),
            *self._conditioning(share, factors),
            *self._sums(share),
            *self._differences(share, factors),
            *self._mixtures(share),
        ]

    def _addition(self, share: Share) -> Iterator[Way]:
        """P(A or B) = P(A) + P(B) - P(A and B), solved for whichever term the share is."""
        part, whole = share
        misses = (self._outcomes.factors(share.rest) or {}).values()
        for events in [[~event for event in misses], *self._alternatives]:
            is_exclusive = is_within(overlap(events) & whole, self._never)
            if len(events) < 2 or (len(events) > _MOST_ALTERNATIVES and not is_exclusive):
                continue
            sizes = range(1, 2 if is_exclusive else len(events) + 1)
            terms = [(False, union(events) & whole)] + [
                (size % 2 == 1, intersection(chosen) & whole)
                for size in sizes
                for chosen in combinations(events, size)
            ]
            if len(signs := [sign for sign, event in terms if event == part]) == 1:
                others: list[Term] = [
                    ("-" if sign == signs[0] else "+", Share(event, whole))
                    for sign, event in terms
                    if event != part
                ]
                if part != terms[0][1]:
                    others.sort(key=lambda term: term[0] == "-")
                yield Way("exclusive" if is_exclusive else "addition", tuple(others))

    def _conditioning(self, share: Share, factors: list[int]) -> Iterator[Way]:
        """P(A and B) = P(B) × P(A | B), solved for each of the three."""
        part, whole = share
        links = [_without(factor, factors) & whole for factor in factors if self._independent]
        for condition in dict.fromkeys([*self._conditions, *links]):
            if condition == part:
                for known in self._known:
                    if known.whole == part:
                        yield _ratio("multiplication", Share(known.part, whole), known)
            elif condition != whole and is_within(whole, condition):
                yield _ratio("conditional", Share(part, condition), Share(whole, condition))
            elif condition != whole and is_within(part, condition) and is_within(condition, whole):
                yield _product("multiplication", [Share(condition, whole), Share(part, condition)])

    def _sums(self, share: Share) -> Iterator[Way]:
        """The law of total probability, over a partition or over an event and its opposite."""
        part, whole = share
        for events in self._exclusive:
            if is_within(self._possible, union(events)):
                parts = [part & event for event in events if part & event & self._possible]
                if parts[1:]:
                    yield _sum("total", [Share(each, whole) for each in parts])
                if [event & whole for event in events].count(part) == 1:
                    rivals = [Share(e & whole, whole) for e in events if e & whole != part]
                    yield _sum("complement", [Share(whole, whole)], rivals)
        for event in self._outcomes.named.values():
            if part & event and part & ~event:
                yield _sum("total", [Share(part & event, whole), Share(part & ~event, whole)])

    def _differences(self, share: Share, factors: list[int]) -> Iterator[Way]:
        """P(A and not B) = P(A) - P(A and B)."""
        part, whole = share
        wider = [_without(factor, factors) & whole for factor in factors]
        wider += [known.part for known in self.stated if known.whole == whole]
        for event in dict.fromkeys(wider):
            if event not in (part, whole) and is_within(part, event):
                yield _sum("difference", [Share(event, whole)], [Share(event & ~part, whole)])

    def _mixtures(self, share: Share) -> Iterator[Way]:
        """P(B) = P(A) × P(B | A) + P(not A) × P(B | not A), solved for P(A)."""
        part, whole = share
        if part in self._conditions and (rest := share.rest.part) in self._conditions:
            for event in self._outcomes.named.values():
                among = [Share(event & condition, condition) for condition in (whole, part, rest)]
                if among[1].part not in (0, part):
                    overall, inside, outside = among
                    top: tuple[Term, ...] = (("+", overall), ("-", outside))
                    yield Way("total", top, (("+", inside), ("-", outside)))

    def _independence(self, share: Share, factors: list[int]) -> Iterator[Way]:
        part, whole = share
        for events, case in self._independent:
            sides = [side for e in events for side in (e, self._outcomes.all & ~e)]
            if not (factors and set(factors).issubset(sides) and is_within(whole, case)):
                continue
            if whole != case:
                if self._is_about(whole, sides, case, apart_from=factors):
                    yield _sum("independence", [Share(intersection(factors) & case, case)])
            elif factors[1:]:
                yield _product("independence", [Share(factor & case, case) for factor in factors])
            else:
                for known in self.stated:
                    if known.part == part & known.whole and self._is_about(
                        known.whole, sides, case, apart_from=factors
                    ):
                        yield _sum("independence", [known])
                for other in sides:
                    if part & other not in (0, part):
                        both, alone = Share(part & other, case), Share(other & case, case)
                        yield _ratio("independence", both, alone)

    def _is_about(self, event: int, sides: list[int], case: int, apart_from: list[int]) -> bool:
        """Whether, within the case, the event turns on none but the other independent events."""
        own = {*apart_from, *[self._outcomes.all & ~factor for factor in apart_from]}
        return is_made_of(event, pieces(case, [side for side in sides if side not in own]))


def _alternatives(event: Event) -> Sequence[Event]:
    event = event.event if isinstance(event, Not) else event
    return event.events if isinstance(event, Or) else ()


def _without(factor: int, factors: list[int]) -> int:
    return intersection([other for other in factors if other != factor])


def _sum(rule: Rule, added: Sequence[Share], taken: Sequence[Share] = ()) -> Way:
    return Way(rule, (*[("+", share) for share in added], *[("-", share) for share in taken]))


def _product(rule: Rule, shares: Sequence[Share]) -> Way:
    return Way(rule, (("+", shares[0]), *[("*", share) for share in shares[1:]]))


def _ratio(rule: Rule, top: Share, bottom: Share) -> Way:
    return Way(rule, (("+", top),), (("+", bottom),))
