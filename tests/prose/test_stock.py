"""Stock problems, against counts of their equally likely cases."""

from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.asking import ask, exact
from tests.prose.test_replies import buttons

THROWS = {
    "a 6": {6},
    "1, 2 or 5": {1, 2, 5},
    "an even number": {2, 4, 6},
    "a number less than 3": {1, 2},
    "at least 3": {3, 4, 5, 6},
    "a multiple of 3": {3, 6},
}
RATIO = (
    "A quarter of the dogs are old. Old dogs are three times as likely to limp as the others. "
    "A dog limps. What is the probability that it is old?"
)
GUESS = (
    "Each question on a quiz has 4 options. Dana knows the answer with probability 0.6, and "
    "otherwise guesses. She answers correctly. What is the probability that she knew the answer?"
)
SEARCH = (
    "A key is lost in room A with probability 0.5, in room B with probability 0.3 and in room C "
    "with probability 0.2. A search of the right room finds it with probability 0.8. Room A is "
    "searched and it is not found. What is the probability that it is in room B?"
)
LIAR = (
    "Omar tells the truth 4 times out of 5. He rolls a die and reports that it is a six. "
    "What is the probability that it is a six?"
)
SHIPPED = (
    "A tenth of the fuses are faulty. A tester rejects 90% of the faulty fuses and 5% of the good "
    "ones. Fuses that are not rejected are shipped. What share of the shipped fuses are faulty?"
)
seeded = settings(max_examples=40, derandomize=True, deadline=None)
urns = st.lists(st.integers(2, 9), min_size=4, max_size=4)


def two_urns(counts):
    text = "Urn A holds {} red and {} blue balls. Urn B holds {} red and {} blue balls."
    first, second = ("r" * red + "b" * blue for red, blue in (counts[:2], counts[2:]))
    return text.format(*counts), first, second


@seeded
@given(urns, st.sampled_from(list(THROWS)))
def test_a_die_picks_the_urn(counts, throw):
    contents, first, second = two_urns(counts)
    message = (
        f"{contents} A die is rolled. If it shows {throw}, a ball is drawn from urn A; otherwise "
        "one is drawn from urn B. The ball is red. What is the probability that it came from urn A?"
    )
    cases = product(range(1, 7), first, second)
    reds = [face in THROWS[throw] for face, a, b in cases if (b, a)[face in THROWS[throw]] == "r"]
    assert exact(message) == Fraction(sum(reds), len(reds))


@seeded
@given(urns, st.sampled_from(["red", "blue"]))
def test_a_ball_is_moved_before_the_draw(counts, colour):
    contents, first, second = two_urns(counts)
    steps = f"{contents} A ball is moved from urn A to urn B. Then a ball is drawn from urn B"
    cases = [(moved, drawn) for moved in first for drawn in second + moved]
    seen = [moved for moved, drawn in cases if drawn == colour[0]]
    total = f"{steps}. What is the probability that it is {colour}?"
    back = f"{steps}, and it is {colour}. What is the probability that the moved ball was red?"
    assert exact(total) == Fraction(len(seen), len(cases))
    assert exact(back) == Fraction(seen.count("r"), len(seen))


@pytest.mark.parametrize(
    ("words", "factor"),
    [
        ("twice as likely to limp as", "2"),
        ("two and a half times as likely to limp as", "5/2"),
        ("half as likely to limp as", "1/2"),
        ("50% more likely to limp than", "3/2"),
        ("20 percent less likely to limp than", "4/5"),
        ("40 times more likely to limp than", "40"),
    ],
)
def test_a_rate_can_be_given_by_another(words, factor):
    message = RATIO.replace("three times as likely to limp as", words)
    assert exact(message) == Fraction(factor) / (Fraction(factor) + 3)


def test_a_supposed_rate_is_named_and_nothing_builds_on_it():
    assert "I supposed that P(limp | not old) = 10%" in ask(RATIO)["text"].replace("limps", "limp")
    assert list(buttons(RATIO)) == ["Change numbers"]
    assert ask(RATIO, "negative")["status"] == "unclear"


@pytest.mark.parametrize(
    "question",
    [
        "What is the probability that a dog limps?",
        "A dog does not limp. What is the probability that it is old?",
    ],
)
def test_a_question_that_depends_on_the_supposed_rate_is_not_answered(question):
    reply = ask(RATIO.partition("A dog limps")[0] + question)
    assert reply["status"] == "unclear"
    assert "compares rates but gives none" in reply["text"]
    assert "10%" not in reply["text"]  # The supposed rate stays out of the draft.


def test_one_stated_rate_fixes_the_others():
    facts = RATIO.partition("A dog limps")[0] + "Of the old dogs, 12% limp. "
    reply = ask(facts + "What is the probability that a dog limps?")
    assert Fraction(reply["exact"]) == Fraction(12 + 3 * 4, 400)
    assert "supposed" not in reply["text"]


@pytest.mark.parametrize(
    ("message", "expected", "convention"),
    [
        (GUESS, Fraction(6, 6 + 1), "whoever knows the answer gets it right"),
        (SEARCH, Fraction(3, 1 + 3 + 2), "a search finds nothing if it is in the wrong place"),
        (LIAR, Fraction(4, 4 + 5), "a lie would be this same claim"),
        (SHIPPED, Fraction(10, 10 + 855), "“shipped” means the opposite of “rejected”"),
    ],
)
def test_what_is_left_to_convention_is_named(message, expected, convention):
    reply = ask(message)
    assert Fraction(reply["exact"]) == exact(reply["reading"]) == expected
    assert f"I took it that {convention}" in reply["text"]


@pytest.mark.parametrize(
    "message",
    [
        GUESS.replace("4 options", "0 options"),
        GUESS.replace("probability 0.6", "probability at least 0.6"),
        SEARCH.replace("it is in room B", "it will be found in room B"),
        LIAR.replace("a die", "a loaded die"),
        RATIO.replace("three times as likely to limp as", "100% less likely to limp than"),
        SHIPPED.replace("Fuses that", "Some fuses that"),
    ],
)
def test_a_twist_is_asked_about(message):
    assert ask(message)["status"] == "unclear"
