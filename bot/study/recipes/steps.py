"""What a recipe is made of: a story's blanks in, and a worked solution out."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from flint import fmpq

from bot.explain.wording import figure
from bot.form import amount_in
from grammar import writing


class Rate(NamedTuple):
    stated: fmpq
    is_other_side: bool = False
    """Whether the story gives the share that is not wanted, as a specificity does."""


class Blanks(dict[str, str]):
    """A story's words, and one choice of each of its numbers, as they stand in its text."""

    def number(self, name: str) -> fmpq:
        return amount_in(self[name]).value

    def rate(self, name: str) -> Rate:
        return Rate(self.number(name))

    def among(self, population: fmpq, message: str) -> str:
        """The message with its blanks filled, and with the population to count in."""
        return f'{message.format_map(self)}; out of {count(population)} "{self["members"]}"'


class Step(NamedTuple):
    """One thing to work out. The last step's answer is a probability, and the others are counts."""

    ask: str
    hint: str
    working: str
    """Comes before "is" and the answer: "2% of 1,000"."""
    answer: fmpq
    traps: Mapping[fmpq, str] = {}
    """What to say to some likely wrong answers."""


class Solution(NamedTuple):
    message: str
    """The question in the bot's language."""
    steps: Sequence[Step]


Recipe = Callable[[Blanks, fmpq], Solution]
"""It is tried on larger and larger populations, until every count is whole."""


def count(number: fmpq) -> str:
    return writing.number(number)


def part(ask: str, rate: Rate, group: fmpq, population: fmpq) -> Step:
    """Apply a rate to a group."""
    wanted = 1 - rate.stated if rate.is_other_side else rate.stated
    working = f"{figure(wanted)} of {count(group)}"
    aside = f"The story gives the other side, {figure(rate.stated)}. " * rate.is_other_side
    traps = {
        group - wanted * group: "That is the rest of the group. Count the other side.",
        wanted * population: f"That is out of all {count(population)}, not of this group.",
    }
    return Step(ask, f"{aside}Take {working}.", working, wanted * group, traps)


def added(ask: str, *parts: fmpq) -> Step:
    working = " + ".join(map(count, parts))
    traps = dict.fromkeys(parts, "That is only one part of it.")
    return Step(ask, f"Add them up: {working}.", working, sum(parts, fmpq(0)), traps)


def share(ask: str, some: fmpq, group: fmpq) -> Step:
    hint = f"Put the ones that you want over all {count(group)}. A fraction will do."
    return Step(ask, hint, f"{count(some)} out of {count(group)}", some / group)


def of_all(some: fmpq, everyone: fmpq) -> Step:
    return share(f"What share of all {count(everyone)} is that?", some, everyone)
