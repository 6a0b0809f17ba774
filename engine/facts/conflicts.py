"""Whether premises can all be true, and the fewest of them that cannot."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import chain, combinations, islice
from time import monotonic

from engine.facts.model import Model, Product
from engine.facts.outcomes import Outcomes, Share
from engine.facts.premises import Conditional, Premise, names_in

_MOST_SUBSETS, _SECONDS_FOR_PRODUCTS = 2_000, 0.5


class NotLinear(ValueError):
    """The answer may hang on independence between events whose own chances are not known."""

    def __init__(self, product: Product) -> None:
        super().__init__(product)
        self.product = product


def allows(model: Model, condition: int, deadline: float) -> bool:
    """Whether some weights fit the model and give the condition a chance."""
    if monotonic() > deadline:
        raise TimeoutError
    if any(map(model.solutions.rule_out, {condition, *model.conditions})):
        return False
    if model.has_example(condition):
        return True
    from engine.facts.solver import Solver

    asked = Share(condition, condition)
    if not Solver(model, asked, deadline).is_satisfiable():
        return False
    try:
        soon = min(deadline, monotonic() + _SECONDS_FOR_PRODUCTS)
        return not model.products or Solver(model, asked, soon).allows_products()
    except TimeoutError:
        raise NotLinear(model.products[0]) from None


def culprits(premises: Sequence[Premise], asked: Conditional | None, deadline: float) -> list[int]:
    """The positions of the fewest premises that contradict, or that rule out what was asked.

    All of them together must do so. If the solver gives up, these are the fewest found by then.
    """

    def clash(positions: Sequence[int]) -> bool:
        chosen = [premises[position] for position in positions]
        outcomes = Outcomes(names_in([*chosen, asked] if asked else chosen))
        condition = outcomes.of(asked.event if asked else None)
        return not allows(Model(chosen, outcomes), condition, deadline)

    fewest = list(range(len(premises)))
    with suppress(TimeoutError, NotLinear):
        _drop_bystanders(fewest, clash)
        smaller = (combinations(range(len(premises)), size) for size in range(1, len(fewest)))
        subsets = islice(chain.from_iterable(smaller), _MOST_SUBSETS)
        fewest = list(next(filter(clash, subsets), fewest))
    return fewest


def _drop_bystanders(kept: list[int], clash: Callable[[Sequence[int]], bool]) -> None:
    """In place, and in ever shorter runs, so that a few culprits among many are found quickly."""
    length = len(kept)
    while length > 0:
        for start in reversed(range(0, len(kept), length)):
            if clash(kept[:start] + kept[start + length :]):
                del kept[start : start + length]
        length //= 2
