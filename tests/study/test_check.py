"""`check`, beyond the samples in tests/cases. Each slip's number is worked out by hand here."""

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.asking import ask

TEST = "prior 1%, sensitivity 80%, false positive 9.6%"
MACHINES = "hypotheses: A 10%, B 30%, C 60%; bent: A 8%, B 3%, C 1%"
PETS = "P(cat) = 20%, P(dog) = 40%, P(cat and dog) = 10%"
MATCH = "random match 1 in 1,000, suspects 3,001"


@pytest.mark.parametrize(
    ("guess", "question", "verdict"),
    [
        ("8%", f"{MACHINES}; P(A)?", "inverse"),
        ("0.8%", f"{MACHINES}; P(A)?", "joint"),
        ("8/12", f"{MACHINES}; P(A)?", "equal-priors"),
        ("2.3%", f"{MACHINES}; P(A)?", "evidence-only"),
        ("4%", f"{MACHINES}; P(bent)?", "unweighted"),
        ("99.9%", MATCH, "prosecutor"),
        ("0.1%", MATCH, "match-probability"),
        ("1/3", MATCH, "odds-as-chance"),
        ("25%", f"{MATCH}, lab error 1%", "no-lab-error"),
        ("7.8%", f"{TEST}, positive twice", "one-clue"),
        ("20%", f"{TEST}, negative", "inverse"),
        ("80%", "prior 10%, LR 4", "equal-priors"),
        ("50%", f"{PETS}, P(cat | dog)?", "inverse"),
        ("10%", f"{PETS}, P(cat | dog)?", "joint"),
        ("60%", f"{PETS}, P(cat or dog)?", "added"),
        ("8%", "P(A) = 20%, P(B) = 40%, P(B | A) = 90%, P(A and B)?", "independence"),
        ("90%", "P(A) = 20%, P(B | A) = 90%, P(A and B)?", "conditional"),
        ("60%", "3 trials at 20%, P(at least 1)", "added"),
        ("0.8%", "3 trials at 20%, P(at least 1)", "every-trial"),
        ("51%", "3 trials at 30%, P(none)", "wrong"),
        ("1/1024", "P(exactly 3 heads in 10 flips)", "one-order"),
        ("56/1024", "10 trials at 50%, P(at least 7)", "boundary"),
        ("3/11", "P(2d6 >= 10)", "equal-totals"),
        ("5/6", "P(2d6 >= 10)", "opposite"),
        ("9/64", "bag: 3 red, 5 blue; draw 2; P(exactly 2 red)", "replacement"),
        ("6%", "23 people, P(shared birthday)", "my-birthday"),
        ("1/64", "after 5 heads in a row, P(heads)?", "gambler"),
        ("100%", "3 successes in 3 trials, P(next)", "raw-rate"),
        ("4.6%", "normal mean 100 sd 15, P(x > 130)", "both-tails"),
        ("80%", "TP 8, FN 2, FP 95, TN 895", "inverse"),
        ("8/103", "TP 8, FN 2, FP 95, TN 895, prior 25%", "table-prior"),
        ("5", "mean of 2, 4, 4, 4, 5, 5, 7, 9", "right"),
        ("0", "0 successes in 0 trials, P(next)", "wrong"),
        ("100%", TEST, "wrong"),
        ("0", TEST, "wrong"),
        ("0", "prior 0%, LR 8", "right"),
        ("8", "sensitivity 80%, false positive 9.6%, likelihood ratio?", "right"),
        ("9", "sensitivity 80%, false positive 9.6%, likelihood ratio?", "wrong"),
        ("50%", "prior between 1% and 5%, sensitivity 80%, false positive 9.6%", "wrong"),
        ("10%", "prior between 1% and 5%, sensitivity 80%, false positive 9.6%", None),
        ("50%", "prior 10%; clue: 1/4 vs 1/2; saw clue 1,000,000 times", "wrong"),
    ],
)
def test_verdicts(guess, question, verdict):
    reply = ask(f"check {guess}: {question}")
    assert (reply["verdict"], reply["value"]) == (verdict, ask(question)["value"])
    assert ("looks like" in reply["text"]) == (verdict not in ("right", "wrong", None))


@pytest.mark.parametrize(
    "opening",
    [
        "check 1:12:",
        "Check my answer, 7,8%,",
        "check: one in thirteen\n",
        "check about 8 percent for",
    ],
)
def test_a_guess_in_any_form(opening):
    assert ask(f"{opening} {TEST}")["verdict"] == "right"


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.integers(1, 999), st.integers(850, 1150))
def test_right_means_odds_within_a_tenth(prior, thousandths):
    odds = Fraction(prior, 1000 - prior) * 7 * Fraction(thousandths, 1000)
    verdict = ask(f"check {odds / (1 + odds)}: prior {prior}/1000, LR 7")["verdict"]
    assert (verdict == "right") == (900 <= thousandths <= 1100)


def test_a_slip_shows_the_missed_step():
    assert "so it is 80 out of 1,030" in ask(f"check 80%: {TEST}")["text"]


@pytest.mark.parametrize(
    "message",
    [f"check 80: {TEST}", f"check 80% {TEST}", f"check 80%: {TEST.replace('sensi', 'sens')}"],
)
def test_a_mended_message_is_still_a_check(message):
    reply = ask(message)
    assert reply["status"] == "unclear" and "7.8" not in reply["text"]
    assert ask(reply["suggestion"])["verdict"] == "inverse"


def test_check_follows_up_and_is_followed_up():
    assert ask(TEST, "check 80%")["verdict"] == "inverse"
    assert ask(f"check 80%: {TEST}", "prior 50%")["exact"] == "25/28"


@pytest.mark.parametrize("name", ["check engine light", "quiz night", "scores", "progress bar"])
def test_a_name_may_start_with_a_command_word(name):
    assert ask(f"{name}: 80% vs 20%; prior 50%")["exact"] == "4/5"


def test_a_question_about_a_table(tmp_path):
    (pets := tmp_path / "pets.csv").write_text("pet,size\ncat,1\ncat,2\ndog,2\ndog,3\n")
    assert ask("check 1/2: P(pet = cat | size = 2)", data=pets)["verdict"] == "right"
    assert ask("check 1/2: P(pet = cat | size = 1)", data=pets)["verdict"] == "inverse"
    assert ask("check 1/2: P(pet = cat); purrs: 80% vs 10%", data=pets)["verdict"] == "prior-only"


def test_checks_do_not_nest():
    assert ask("check 5%: " * 5 + TEST)["status"] == "unclear"


def test_a_word_problem_can_be_checked_and_may_start_with_a_command_word():
    problem = (
        "1% of women have the disease. 80% of women with the disease test positive, and 9.6% of "
        "women without it also test positive. What is the probability that a woman who tests "
        "positive has the disease?"
    )
    assert ask(f"check 80%: {problem}")["verdict"] == "inverse"
    assert ask(f"Check the numbers: {problem}")["exact"] == "25/322"
