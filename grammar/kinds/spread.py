"""A list of numbers, and which of its statistics is asked for."""

import re

from engine.spread import Spread
from grammar import writing
from grammar.kinds.chance.scene import Scene
from grammar.language.message import Fact
from grammar.language.numbers import Amount
from grammar.language.spread import Statistic, StatisticAsked
from grammar.problems import Incomplete, Unclear


def resolve(facts: list[Fact]) -> Spread:
    scene = Scene(facts)
    asked, found = scene.take(StatisticAsked), scene.take(Statistic)
    scene.finish("a list of numbers", ())
    if not found:
        raise Unclear("Of which numbers?", "List them, as in “mean of 2, 4, 4, 5”.")
    (name, values), clause = found
    _check_commas(values)
    if len(values) < 2:
        raise Incomplete(
            f"{clause.quoted} has only one number.",
            "List several, as in “mean of 2, 4, 4, 5”, or describe a normal, as in “mean 100, "
            "sd 15, P(x > 130)”.",
        )
    return Spread(tuple([amount.value for amount in values]), asked[0].name if asked else name)


def reading(question: Spread) -> str:
    numbers = [writing.number(value).replace(",", "") for value in question.values]
    return f"{question.asked} of {', '.join(numbers)}"


def _check_commas(values: list[Amount]) -> None:
    """A comma inside a number is safe only where the numbers are parted by something more."""
    whole = values[0].span.through(values[-1].span)
    is_tight = len(values) == 1 or any(
        re.match(r",\S", whole.source[amount.span.end : whole.end]) for amount in values
    )
    if is_tight and any("," in amount.span.text for amount in values):
        raise Unclear(
            f"In {whole.quoted}, I can't tell which commas part the numbers.",
            "Put a space after each comma that does.",
            suggestion=whole.replaced(re.sub(", *", ", ", whole.text)),
        )
    for amount in values:
        if amount.form in ("odds", "directed odds"):
            raise Unclear(f"{amount.span.quoted} is not one number.", "List every value.")
