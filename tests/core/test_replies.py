"""Whole replies, word for word. The figures in them can be checked by hand."""

import pytest

from tests.asking import ask


def test_the_mammogram_question():
    assert ask("prior 1%, sensitivity 80%, false positive 9.6%")["text"] == (
        "7.8% chance of the condition after a positive result (about 1 in 13; exactly 25/322)\n"
        "Odds: 1 to 99 before × likelihood ratio 8.33 = about 1 to 11.9 after\n"
        "\n"
        "Picture 10,000 people. 100 have the condition, and 80 of them test positive. Of the other "
        "9,900, about 950 test positive too. So of the 1,030 who test positive, 80 have it.\n"
        "\n"
        "          have it  don't  total\n"
        "positive       80    950  1,030\n"
        "negative       20  8,950  8,970\n"
        "\n"
        "Read as: prior 1%, sensitivity 80%, false positive 9.6%, positive"
    )


def test_a_misspelling():
    assert ask("prior 1%, sensitivty 80%, fp 5%")["text"] == (
        "I don't know “sensitivty”. Did you mean “sensitivity”?\n"
        "Try: prior 1%, sensitivity 80%, fp 5%"
    )


def test_a_conflict():
    assert ask("prior 1%, sensitivity 80%, fp 5%, specificity 90%")["text"] == (
        "“fp 5%” and “specificity 90%” can't both be right.\n"
        "The first makes the false positive rate 5%, and the second makes it 10%.\n"
        "\n"
        "Try: prior 1%, sensitivity 80%, fp 5%"
    )


@pytest.mark.parametrize(
    ("prior", "opening"),
    [
        ("0%", "0% chance"),
        ("73%", "73.0% chance"),
        ("6.25%", "6.3% chance"),
        ("0.2249%", "0.22% chance"),
        ("0.0999%", "0.10% chance"),
        ("99.95%", "99.950% chance"),
        ("0.001%", "0.0010% chance"),
        ("1 in 200,000", "1 in 200,000 chance"),
        ("3e-6", "About 1 in 333,000 chance"),
        ("99.9999%", "Over 99.999% chance"),
        ("100%", "100% chance"),
    ],
)
def test_how_a_chance_is_rounded(prior, opening):
    assert ask(f"prior {prior}, LR 1")["text"].startswith(opening)


@pytest.mark.parametrize(
    ("ratio", "strength"),
    [
        (10, "weak"),
        (11, "moderate"),
        (1000, "moderately strong"),
        (10_000, "strong"),
        (10**6, "very strong"),
        (10**6 + 1, "extremely strong"),
    ],
)
def test_the_strength_of_a_match(ratio, strength):
    assert f"is {strength} support" in ask(f"prior 1%, random match 1 in {ratio}")["text"]


def test_one_person_is_singular():
    text = ask("prior 1%, sensitivity 100%, false positive 1/99")["text"]
    assert "1 has the condition, and that one tests positive. Of the other 99, 1 tests" in text


def test_a_population_too_small_for_the_answer_is_replaced():
    reply = ask("prior 1%, sensitivity 80%, false positive 9.6%, out of 100")
    assert reply["counts"] == [[80, 20], [950, 8950]]
    assert "out of 100 would not show this answer" in reply["text"]


def test_an_unreachable_posterior_says_how_far_one_can_get():
    text = ask("prior 1%, false positive 9.6%, posterior 90%, sensitivity?")["text"]
    assert "from 0% to 9.5%" in text
