"""Draws at random from a bag or a deck, with or without replacement."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import product
from math import prod
from typing import NamedTuple

from flint import fmpq, fmpz

from engine.comparisons import compare
from engine.events import Comparison
from engine.numbers import Chance
from engine.stretches import Asked, conditioned

PLACES = ("first", "second", "third", "fourth", "fifth")
RANKS = (
    *("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("jack", "queen", "king"),
)
SUITS = {"heart": "red", "diamond": "red", "club": "black", "spade": "black"}

Labels = frozenset[str]
"""All that one thing can be called: a card may be a king, a heart, red and a face card."""

DECK = {
    frozenset({rank, suit, colour, f"{rank} of {suit}s", *["face card"] * (rank in RANKS[-3:])}): 1
    for rank in RANKS
    for suit, colour in SUITS.items()
}


class Hand(NamedTuple):
    """One way that the draws can go, in as much detail as the question needs."""

    opening: tuple[Labels, ...]
    """The first few draws, in order."""
    counts: Mapping[Labels, int]
    """All the draws, the opening among them."""
    ways: fmpz

    def count(self, label: str) -> int:
        return sum([count for labels, count in self.counts.items() if label in labels])

    def shows(self, atom: Comparison) -> bool:
        if atom.subject in PLACES:
            return atom.value in self.opening[PLACES.index(atom.subject)]
        if atom.value == "all":
            return self.count(atom.subject) == sum(self.counts.values())
        return compare(self.count(atom.subject), atom)


class Draws(NamedTuple):
    bag: Mapping[str, int] | None
    """How many there are of each kind. None is a standard deck."""
    draws: int
    is_replaced: bool
    asked: Asked
    """It compares a label's count with a number or "all", or a place with a label."""

    @property
    def size(self) -> int:
        return len(DECK) if self.bag is None else sum(self.bag.values())

    def labels(self) -> list[str]:
        """Those that the question speaks of."""
        labels = [str(value if name in PLACES else name) for name, _, value in self._atoms()]
        return list(dict.fromkeys(labels))

    def groups(self) -> dict[Labels, int]:
        """How many things there are of each sort that the question can tell apart."""
        things = DECK if self.bag is None else {frozenset([k]): n for k, n in self.bag.items()}
        groups: Counter[Labels] = Counter()
        spoken = self.labels()
        for labels, count in things.items():
            groups[labels.intersection(spoken)] += count
        return {labels: count for labels, count in groups.most_common()[::-1] if count}

    def ordered(self) -> int:
        """For how many of the first draws the order matters."""
        places = [PLACES.index(atom.subject) for atom in self._atoms() if atom.subject in PLACES]
        return max(places, default=-1) + 1

    def work(self) -> int:
        """At least as many as there are hands."""
        sizes, free = list(self.groups().values()), self.draws - self.ordered()
        capped = prod([1 + (free if self.is_replaced else min(free, n)) for n in sizes[:-1]])
        tallies = min(capped, int(fmpz.bin_uiui(free + len(sizes) - 1, free)))
        return tallies * int(len(sizes) ** self.ordered())

    def hands(self) -> Iterator[Hand]:
        groups = self.groups()
        for opening in product(groups, repeat=self.ordered()):
            left, ways = dict(groups), 1
            for labels in opening:
                ways *= max(left[labels], 0)
                left[labels] -= not self.is_replaced
            rest = self._tallies(list(left.values()), self.draws - len(opening)) if ways else ()
            for tally, more in rest:
                counts = {g: n + opening.count(g) for g, n in zip(groups, tally, strict=True)}
                yield Hand(opening, counts, ways * more)

    def answer(self) -> Chance:
        """Its weights are counts of equally likely hands."""
        ways = dict.fromkeys((True, False, None), fmpz(0))
        for hand in self.hands():
            ways[self.asked.verdict(hand.shows)] += hand.ways
        return conditioned(Chance(fmpq(ways[True]), fmpq(ways[False])))

    def _tallies(self, sizes: list[int], draws: int) -> Iterator[tuple[tuple[int, ...], fmpz]]:
        """How many of the draws each group can supply, and in how many ways."""
        size, *others = sizes
        most = draws if self.is_replaced else min(draws, size)
        least = 0 if self.is_replaced and others else max(draws - sum(others), 0)
        for taken in range(least, most + 1):
            if self.is_replaced:
                ways = fmpz.bin_uiui(draws, taken) * fmpz(size) ** taken
            else:
                ways = fmpz.bin_uiui(size, taken)
            for tally, more in self._tallies(others, draws - taken) if others else [((), fmpz(1))]:
                yield (taken, *tally), ways * more

    def _atoms(self) -> list[Comparison]:
        return [atom for atom in self.asked.atoms() if isinstance(atom, Comparison)]
