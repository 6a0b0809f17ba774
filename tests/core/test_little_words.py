"""Words that look like padding but change the question, and names used without their colon."""

from fractions import Fraction as F
from math import comb

import pytest

from tests.asking import ask, exact
from tests.core.test_follow_ups import TEST, TWO_TESTS, chance

TWICE = f"{TEST}, positive twice"
CLUES = "prior 10%; fever: 80% vs 20%; cough: 60% vs 30%"
ILLNESSES = "hypotheses: flu 1, cold 3; fever: flu 90%, cold 10%"
BAG = "bag: 4 red, 6 green; draw 2"


@pytest.mark.parametrize(
    ("messages", "answer"),
    [
        ([f"{TEST}, both tests positive"], chance("1/9", 16)),
        ([f"{TEST}, after a second positive test"], chance("1/9", 16)),
        ([f"{TEST}, 3 tests, all positive"], chance("1/9", 64)),
        ([f"{TEST}, 2 positives out of 3"], chance("1/9", 4)),
        ([f"{TEST}, 1 out of 3 tests positive"], chance("1/9", "1/4")),
        ([f"{TEST}, I didn't test positive"], chance("1/9", "1/4")),
        ([f"{TWO_TESTS}; both negative"], chance("1/9", "1/4", "1/9")),
        ([f"{TWO_TESTS}; the first was negative"], chance("1/9", "1/4", 9)),
        ([TWO_TESTS, "what if the first is negative?"], chance("1/9", "1/4", 9)),
        ([TWICE, "what if both were negative"], chance("1/9", "1/16")),
        ([TWICE, "what if the second was negative"], chance("1/9")),
        ([TEST, "what if the second test is negative"], chance("1/9")),
        ([TEST, "I also got a negative"], chance("1/9")),
        ([TEST, "a negative after that"], chance("1/9")),
        ([TEST, "a second test with sens 90%, fp 10% is negative"], chance("1/9", 4, "1/9")),
        ([f"{TWO_TESTS}, also positive"], chance("1/9", 4, 9)),
        (["prior 10%, LR 5", "also LR 2"], chance("1/9", 10)),
        (["prior 10%; test A: LR+ 4, LR- 0.25; test B: LR 9; A negative"], chance("1/4")),
        ([TEST, "2 more positives"], chance("1/9", 64)),
    ],
)
def test_which_results_were_seen(messages, answer):
    assert exact(*messages) == answer


@pytest.mark.parametrize(
    ("messages", "answer"),
    [
        ([TEST, "change the prior from 10% to 50%"], chance(4)),
        ([TEST, "no, sorry, prior 50% instead of 10%"], chance(4)),
        ([TEST, "what prior would make it 50%?"], chance("1/4")),
        ([TEST, "I want the prior to be 50%"], chance(4)),
        ([f"{TEST}, posterior probability for a positive result"], chance("1/9", 4)),
        ([f"{TEST}, what is the chance for a patient who tested positive?"], chance("1/9", 4)),
        ([TEST, "at what prior is it 50%?"], chance("1/4")),
        ([TEST, "what if the prior goes up to 50%"], chance(4)),
        ([TEST, "what specificity do I need for a PPV of 50%?"], 1 - F(8, 90)),
        ([TEST, "what's the chance it's a false positive?"], 1 - chance("1/9", 4)),
        (["prior 10%, no false negatives, false positive 20%"], chance("1/9", 5)),
        (["prior 10%, perfect sensitivity, false positive 20%"], chance("1/9", 5)),
        (["even odds, LR 3"], chance(3)),
        (["prior 10%, LR- 0.25"], chance("1/9", "1/4")),
        ([f"{TEST}, how many negatives to be 99% sure?"], 2),
        ([f"{TEST}, how many negatives to get below 1%?"], 2),
        (["random match 1 in 100, 11 suspects, chance he's innocent?"], F(1, 11)),
    ],
)
def test_everyday_ways_to_state_and_ask(messages, answer):
    assert exact(*messages) == answer


@pytest.mark.parametrize(
    ("messages", "answer"),
    [
        ([TWO_TESTS, "screen negative"], chance("1/9", "1/4", 9)),
        ([TWO_TESTS, "what if the screen is negative"], chance("1/9", "1/4", 9)),
        ([CLUES, "what if no cough"], chance("1/9", 4, "4/7")),
        ([ILLNESSES, "what about cold?"], F(1, 4)),
        ([f"{ILLNESSES}; chance of cold?"], F(1, 4)),
        ([ILLNESSES, "fever again"], chance("1/3", 81)),
        (["hypotheses: fair, bent; heads: fair 1/2, bent 1", "heads again"], F(4, 5)),
        (["hypotheses: x, y equally likely; rain: x 20%, y 60%"], F(3, 4)),
    ],
)
def test_names_used_bare(messages, answer):
    assert exact(*messages) == answer


@pytest.mark.parametrize(
    ("messages", "answer"),
    [
        ([f"{BAG}; red first"], F(4, 10)),
        ([f"{BAG}; red on the first draw and green on the second"], F(4, 10) * F(6, 9)),
        ([f"{BAG}; P(both red)", "what about green"], F(6, 10) * F(5, 9)),
        ([f"{BAG}; P(no red)", "and both red?"], F(4, 10) * F(3, 9)),
        ([f"{BAG}; P(both red)", "what if I put it back"], F(4, 10) ** 2),
        ([f"{BAG}; first is red and the second is green"], F(4, 10) * F(6, 9)),
        (["bag: 4 red, 6 green; draw 1; not green"], F(4, 10)),
        (["roll 2 dice, no ones"], F(25, 36)),
        (["roll a die, not a 6"], F(5, 6)),
        (["roll a d12, 10 or higher"], F(3, 12)),
        (["8 successes in 12 trials", "then 2 failures"], F(9, 16)),
        (["4 red, 6 green, chance of red"], F(4, 10)),
        (["draw 2 cards, same suit"], F(12, 51)),
        (["draw 2 cards, neither is a heart"], F(39, 52) * F(38, 51)),
        (["4 flips, at least 3 heads", "what about tails"], F(5, 16)),
        (["4 flips, 3+ heads"], F(5, 16)),
        (["4 flips, 1 head or less"], F(5, 16)),
        (["4 flips, 2-3 heads"], F(comb(4, 2) + comb(4, 3), 16)),
        (["4 flips, not all heads"], F(15, 16)),
        (["2 children, chance of both girls if at least one is a girl"], F(1, 3)),
        (["roll a die, chance of an even number"], F(1, 2)),
        (["two dice, both odd"], F(1, 4)),
        (["14 heads in 20 flips, is the coin fair?"], F(15, 22)),
    ],
)
def test_counts_in_plain_words(messages, answer):
    assert exact(*messages) == answer


@pytest.mark.parametrize(
    "messages",
    [
        ["prior 50/50, LR 3"],
        [f"{TEST}, chance of two positives?"],
        [f"{TEST}, 20 positives out of 100"],
        [TWICE, "what if only the first was positive"],
        [TEST, "double the prior"],
        [f"{TEST}, 1 in 5 positive"],
        [TEST, "half the prior"],
        [TEST, "increase the prior by 5%"],
        [f"{TEST}, each test was positive"],
        ["6 tosses, equal heads and tails"],
        ["6 tosses, 3 heads after 2 tails"],
        ["6 tosses, not 3 heads"],
        ["10 flips, half heads"],
        ["5 trials at 20%, success on the first trial"],
        ["two dice, one is greater than 4"],
        ["two dice, even"],
        ["draw a card, red king"],
        [f"{BAG}; only the first is red"],
    ],
    ids=lambda messages: messages[-1][-30:],
)
def test_a_doubt_is_asked_about(messages):
    assert ask(*messages)["status"] == "unclear"


@pytest.mark.parametrize(
    "message",
    [
        f"{TEST}, what fraction of them are mistaken?",
        f"{TEST}, at least one positive in 2 tests",
        "random match 1 in 1M, 100 suspects",
        "d20 with advantage, at least 15",
        "prior 10%, LR 3, 4, 0.5",
        "only fever",
    ],
)
def test_no_suggestion_is_another_question(message):
    reply = ask(message)
    assert (reply["status"], reply["suggestion"]) == ("unclear", None)


def test_a_result_after_a_name_is_offered_its_colon():
    mended = ask(f"{TWO_TESTS}; screen is negative")["suggestion"]
    assert exact(mended) == chance("1/9", "1/4", 9)


def test_a_range_reads_from_low_to_high():
    reading = ask("prior 10%, sensitivity 80%, specificity 90% to 95%")["reading"]
    assert "false positive between 5% and 10%" in reading


@pytest.mark.parametrize(
    ("messages", "words"),
    [
        (["two dice, both odd"], "36 equally likely ways"),
        ([ILLNESSES, "fever again"], "saw fever twice"),
        ([TEST, "what prior gives 50%?"], "I changed “prior 10%” to “what prior?”"),
        (["prior 10%, alpha 0.05, beta 0.2"], "Try: prior 10%, alpha 0.05, false negative 0.2"),
    ],
)
def test_what_the_reply_says(messages, words):
    assert words in ask(*messages)["text"]


def test_a_range_with_a_dash():
    bounds = ask("prior 10-50%, LR 4")["bounds"]
    assert [*map(F, bounds)] == [chance("1/9", 4), chance(4)]


@pytest.mark.parametrize(
    ("words", "plainly"),
    [
        ("why so low?", "why"),
        ("how did you get that", "why"),
        ("monty hall", "explain Monty Hall"),
        ("what can you do?", "help"),
    ],
)
def test_everyday_ways_to_ask_for_help(words, plainly):
    assert ask(TEST, words)["text"] == ask(TEST, plainly)["text"]
