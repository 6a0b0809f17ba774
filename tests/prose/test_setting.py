"""What stands around the figures: an opening that changes them, or a case that they are not for."""

from fractions import Fraction

import pytest

from tests.asking import ask, exact

KILNS = (
    "Kilns A, B and C fire 60%, 30% and 10% of the tiles. 1% of A's tiles, 4% of B's and 6% of C's "
    "are cracked. What is the probability that a cracked tile came from A?"
)
FROM_A = Fraction(60 * 1, 60 * 1 + 30 * 4 + 10 * 6)
GOUT = (
    "{} have gout. The test is positive for 80% of those with gout and for 10% of those without "
    "it. {} tests positive. What is the probability that she has gout?"
)
HAS_GOUT = Fraction(5 * 80, 5 * 80 + 95 * 10)


@pytest.mark.parametrize(
    "opening",
    [
        "Kiln B is cold this week",
        "The tile did not come from kiln C",
        "A potter has picked out some of kiln A's tiles",
        "The figures below are wrong",
        "The clay now cracks less often",
    ],
)
def test_an_opening_that_may_change_the_figures_is_asked_about(opening):
    reply = ask(f"{opening}. {KILNS}")
    assert reply["status"] == "unclear"
    assert f"“{opening}” changes the figures" in reply["text"]


@pytest.mark.parametrize(
    "opening",
    [
        "A pottery has three kilns",
        "Tiles are fired in kiln A, B or C",
        "Many potteries now burn gas",
        "The figures come from the foreman",
    ],
)
def test_an_opening_may_set_the_scene(opening):
    assert exact(f"{opening}. {KILNS}") == FROM_A


@pytest.mark.parametrize(
    ("prior", "outsider", "word", "insider"),
    [
        ("5% of adults", "A child", "child", "An adult"),
        ("5% of women over 60", "A 30-year-old woman", "30", "A 70-year-old woman"),
        ("5% of women aged 40 to 50", "A woman aged 70", "70", "A woman aged 45"),
        ("5% of women in their sixties", "A woman aged 22", "22", "A woman aged 64"),
        ("5% of insured women", "An uninsured woman", "uninsured", "An insured woman"),
        ("5% of urban women", "A rural woman", "rural", "An urban woman"),
        ("5% of Danish women", "A Greek woman", "Greek", "A Danish woman"),
        ("In Peru, 5% of women", "A woman in Nepal", "Nepal", "A woman in Peru"),
        ("5% of smokers", "A woman who has never smoked", "smoked", "A smoker"),
    ],
)
def test_a_prior_holds_only_for_those_whom_it_names(prior, outsider, word, insider):
    reply = ask(GOUT.format(prior, outsider))
    assert reply["status"] == "unclear"
    assert f"“{word}” suggests that the figures are not for this case" in reply["text"]
    assert exact(GOUT.format(prior, insider)) == HAS_GOUT
