"""Problems to solve: a story, with numbers that make it a fair one."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import prod
from random import Random
from typing import NamedTuple

from flint import fmpq

from bot.context import Context
from bot.document import Node, Note, Paragraph
from bot.study.marking import Key, key_to
from bot.study.recipes import RECIPES
from bot.study.recipes.steps import Blanks, Solution, count
from bot.study.stories import STORIES, Story
from engine.numbers import Chance
from grammar import figures

MADE_UP = "The story and its figures are made up."

_LEANING = 0.7
_POPULATIONS = (100, 1000, 10_000, 100_000)
# As factors between odds. From 1.1 / 0.9 up, no guess can match two answers.
_BETWEEN_SLIPS, _FROM_THE_TRUTH = fmpq(5, 4), fmpq(3, 2)


class Exercise(NamedTuple):
    story: Story
    variant: int
    """Which combination of the story's numbers it has."""
    text: str
    solution: Solution

    @property
    def id(self) -> str:
        return f"{self.story.name}/{self.variant}"

    def key(self) -> Key:
        return key_to(self.solution.message, Context())

    def posed(self) -> list[Node]:
        return [Paragraph(self.text), Note(MADE_UP)]

    def worked(self) -> Paragraph:
        *counts, last = self.solution.steps
        lines = [f"{step.ask} {step.working} is {count(step.answer)}." for step in counts]
        answer = figures.percent(Chance.of(last.answer))
        return Paragraph("\n".join([*lines, f"{last.ask} {last.working}, or {answer}."]))


def draw(stories: Sequence[Story], random: Random, slips: Sequence[str] = ()) -> Exercise:
    """A problem. More often than not, it invites one of `slips`, where a story can."""
    wanted = random.choice(slips) if slips and random.random() < _LEANING else None
    for story in random.sample(stories, len(stories)):
        exercise = next(variants(story, random))
        if wanted is None or wanted in [slip.name for slip in exercise.key().slips]:
            break
    return exercise


def variants(story: Story, random: Random) -> Iterator[Exercise]:
    """Every fair problem that a story gives, in random order."""
    total = prod(map(len, story.numbers.values()))
    for variant in random.sample(range(total), total):
        if (exercise := _filled(story, variant)) and _is_telling(exercise.key()):
            yield exercise


def find(id: str) -> Exercise | None:
    name, _, variant = id.rpartition("/")
    if name in STORIES and variant.isdecimal() and len(variant) < 10:
        return _filled(STORIES[name], int(variant))
    return None


def _filled(story: Story, variant: int) -> Exercise | None:
    """None unless its counts come out whole."""
    blanks, rest = Blanks(story.words), variant
    for name, choices in story.numbers.items():
        rest, choice = divmod(rest, len(choices))
        blanks[name] = choices[choice]
    for population in _POPULATIONS:
        solution = RECIPES[story.kind](blanks, fmpq(population))
        if all(step.answer.q == 1 and step.answer > 1 for step in solution.steps[:-1]):
            return Exercise(story, variant, story.text.format_map(blanks), solution)
    return None


def _is_telling(key: Key) -> bool:
    """Whether a guess shows which way the guesser went."""
    if not key.has_chance:
        return False
    pairs = [(a, b) for a, b in combinations(key.slips, 2) if a.name != b.name]
    return all(_are_apart(s.value, key.answer, _FROM_THE_TRUTH) for s in key.slips) and all(
        _are_apart(a.value, b.value, _BETWEEN_SLIPS) for a, b in pairs
    )


def _are_apart(one: Chance, other: Chance, factor: fmpq) -> bool:
    left, right = one.favour * other.against, other.favour * one.against
    return bool(left != right and (left >= factor * right or right >= factor * left))
