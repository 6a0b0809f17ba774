"""The course, and the page that tells a teacher how to run one."""

import re
import tomllib
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest
from flint import fmpq

from bot.study.guesses import points
from bot.study.problems import variants
from bot.study.recipes import RECIPES
from bot.study.slips import TITLES
from bot.study.stories import Story
from engine.numbers import Chance
from tests.study.test_practice import Learner

PAGE = (Path(__file__).parents[2] / "docs" / "study-groups.md").read_text("utf-8")

# Each example, counted by hand from its words.
EXAMPLES = [8 / 20, 180 / 670, 180 / 560, 6 / 15, 81 / 180, 12 / 24, 1 / 5, 4 / 5]


def test_the_course_can_be_taken_from_start_to_end():
    learner = Learner()
    assert "8. Unknown rates" in learner.say("lesson")
    for number, answer in enumerate(EXAMPLES, 1):
        text = learner.say("next lesson" if number > 1 else "lesson 1")
        assert text.startswith(f"Lesson {number}:") and f"{answer:.1%} chance" in text
        marked = learner.say("37.3%")
        assert learner.reply.verdict and (f"lesson {number + 1}" in marked) == (number < 8)


def test_a_lesson_is_found_by_its_title():
    assert Learner().say("lesson forensic").startswith("Lesson 7")
    assert "from 1 to 8" in Learner().say("lesson 9")


def test_the_pages_story_gives_problems():
    ((name, fields),) = tomllib.loads(re.search(r"(?s)```toml\n(.*?)```", PAGE)[1]).items()
    assert len(list(variants(Story(name, "life", **fields), Random(0)))) >= 3


def test_the_pages_points_are_the_ones_given():
    guesses = re.findall(r"(\d+)% ", re.search(r"Guess at 7.8% (.*)", PAGE)[1])
    stated = re.findall(r"\d+", re.search(r"\| Points (.*)", PAGE)[1])
    for percent, earned in zip(map(int, guesses), map(int, stated), strict=True):
        ratio = Fraction(percent, 100 - percent) / Fraction(25, 297)
        assert earned == (100 if 0.9 <= ratio <= 1.1 else round(100 * min(ratio, 1 / ratio)))
        assert points(fmpq(percent, 100), Chance.of(fmpq(25, 322))) == earned


@pytest.mark.parametrize("names", [TITLES, RECIPES], ids=["slips", "kinds"])
def test_the_page_lists_them_all(names):
    assert [name for name in names if f"`{name}`" not in PAGE] == []
