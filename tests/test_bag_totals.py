"""A bag's total, followed by its parts."""

from fractions import Fraction

import pytest

from tests.asking import ask, exact

QUESTION = "One is drawn. What is the probability that it is red?"


@pytest.mark.parametrize(
    ("contents", "expected"),
    [
        ("six pens, one green, two red, and three blue", Fraction(1, 3)),
        ("10 balls, 3 red balls and 7 blue balls", Fraction(3, 10)),
        ("5 red, 2 green and 3 blue", Fraction(1, 2)),
    ],
)
def test_a_total_is_not_counted_twice(contents, expected):
    assert exact(f"A box contains {contents}. {QUESTION}") == expected


@pytest.mark.parametrize("contents", ["12 pens, 3 red", "10 balls, 3 red and 5 blue"])
def test_a_total_that_the_parts_do_not_reach_is_asked_about(contents):
    assert ask(f"A box contains {contents}. {QUESTION}")["status"] == "unclear"


def test_kinds_that_happen_to_add_up_are_kept():
    assert exact("bag: 5 apples, 2 pears, 3 plums; draw 1; P(pear)") == Fraction(1, 5)
    assert exact("bag: 2 apples, 1 pear, 1 orange; draw 1; P(pear)") == Fraction(1, 4)
