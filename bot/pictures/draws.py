"""Draws from a bag or a deck: the chance of each count, where one count decides the answer."""

from collections import Counter

from flint import fmpq

from bot.document import Picture
from bot.explain.wording import named
from bot.pictures.distributions import Shape, shaded
from engine.comparisons import mapped
from engine.draws import Draws
from engine.events import Atom, Comparison
from engine.stretches import Asked


def pictures(question: Draws) -> list[Picture]:
    label, *others = question.labels()
    if others or question.ordered():
        return []
    ways: Counter[int] = Counter()
    for hand in question.hands():
        ways[hand.count(label)] += int(hand.ways)
    total = ways.total()
    mean, square = (fmpq(sum(n**power * w for n, w in ways.items()), total) for power in (1, 2))
    shape = Shape(
        f"count of {named(label)}",
        lambda count: fmpq(ways[int(count)], total),
        mean,
        square - mean**2,
        ends=(0, max(ways)),
        is_whole=True,
    )

    def counted(atom: Atom) -> Atom:
        is_all = isinstance(atom, Comparison) and atom.value == "all"
        return Comparison(label, "=", fmpq(question.draws)) if is_all else atom

    event, given = question.asked
    return [
        shaded(question, shape, Asked(mapped(event, counted), given and mapped(given, counted)))
    ]
