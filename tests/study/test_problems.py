"""Every problem that the stories can give. A key comes from counting, and not from the engine."""

import re
from fractions import Fraction
from random import Random

import pytest

from bot.study.problems import draw, find, variants
from bot.study.recipes import RECIPES
from bot.study.stories import LEVELS, STORIES, topics_in
from tests.asking import ask


@pytest.mark.parametrize("story", STORIES.values(), ids=STORIES)
def test_the_engine_answers_every_problem_as_its_key_says(story):
    problems = list(variants(story, Random(0)))
    assert len(problems) >= 3, "too few of its numbers give whole counts and slips that lie apart"
    for problem in problems:
        *counts, last = problem.solution.steps
        reply = ask(problem.solution.message)
        key = Fraction(str(last.answer))
        if story.kind == "normal":  # Its key is from a printed table.
            assert round(Fraction(reply["value"]), 5) == key
        else:
            assert Fraction(reply["exact"]) == key, problem.text
        assert all(step.answer.q == 1 for step in counts)
        assert find(problem.id) == problem


@pytest.mark.parametrize("story", STORIES.values(), ids=STORIES)
def test_each_slip_is_told_from_the_others_even_when_rounded(story):
    problem = draw([story], Random(1))
    slips = problem.key().slips
    assert slips
    for slip in slips:
        favour, against = (Fraction(float(side)) for side in slip.value)
        for drift in (Fraction(91, 100), 1, Fraction(109, 100)):
            guess = favour * drift / (favour * drift + against)
            message = f"check {guess.numerator}/{guess.denominator}: {problem.solution.message}"
            assert ask(message)["verdict"] == slip.name


@pytest.mark.parametrize("story", STORIES.values(), ids=STORIES)
def test_a_story_states_each_of_its_numbers_and_asks_something(story):
    assert set(re.findall(r"{(\w+)}", story.text)) >= set(story.numbers)
    assert story.text.endswith("?")


def test_the_stories_cover_every_kind_and_level():
    assert len(STORIES) >= 20
    assert {story.kind for story in STORIES.values()} == set(RECIPES)
    assert {story.level for story in STORIES.values()} == set(LEVELS)


def test_problems_lean_toward_the_learners_slips():
    def in_court(slips):
        drawn = [draw(list(STORIES.values()), Random(seed), slips) for seed in range(20)]
        return sum(problem.story.kind == "forensic" for problem in drawn)

    assert in_court(["prosecutor"]) >= 10 > 2 * in_court([])


def test_topics_are_read_loosely():
    assert topics_in("me on Hard medecine") == ("hard", "medicine")
    assert topics_in("P(2d6 > 7)") is None
