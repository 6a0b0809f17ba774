"""Word problems, whole."""

import random
from fractions import Fraction

import pytest

from bot.study.problems import variants
from bot.study.stories import STORIES
from tests.asking import ask, exact
from tests.prose.cases import cases


def load(name):
    return [pytest.param(*case, id=f"{name}:{n}") for n, case in enumerate(cases(name), 1)]


def assert_right_or_asked(message, expected):
    """Whether it was answered."""
    reply = ask(message)
    if reply["status"] == "unclear":
        return False
    assert expected is not None, reply["text"]
    assert reply["exact"] and Fraction(reply["exact"]) == Fraction(expected), reply["text"]
    return True


@pytest.mark.parametrize(("message", "expected"), load("problems"))
def test_a_problem_is_answered_and_its_reading_gives_the_same(message, expected):
    reply = ask(message)
    assert reply["exact"] == expected, reply["text"]
    assert exact(reply["reading"]) == Fraction(expected)


@pytest.mark.parametrize(("message", "expected"), load("traps"))
def test_a_trap_is_answered_rightly_or_asked_about(message, expected):
    """Where `exact` is null, the problem has no one answer."""
    assert_right_or_asked(message, expected)


@pytest.mark.parametrize(("name", "share"), [("corpus", 0.6), ("variants", 0.7)])
def test_most_are_answered_and_none_wrongly(name, share):
    answered = [assert_right_or_asked(*case) for case in cases(name)]
    assert sum(answered) > share * len(answered)


@pytest.mark.parametrize("name", STORIES)
def test_a_quiz_problem_pasted_back_is_never_answered_wrongly(name):
    for problem, _ in zip(variants(STORIES[name], random.Random(1)), range(3), strict=False):
        answer = problem.solution.steps[-1].answer
        reply = ask(problem.text)
        if reply["status"] != "unclear":
            assert float(reply["value"]) == pytest.approx(float(answer)), reply["text"]
