"""A word that can change a question is read by a rule, or idle where it stands, or asked about."""

from fractions import Fraction as F

import pytest

from grammar.parser import VOCABULARY
from tests.asking import ask, exact
from tests.core.test_follow_ups import COINS, TEST, chance

CLUES = "prior 10%; dna: 90% vs 10%; alibi: 10% vs 50%"
RATIOS = "prior 10%, LR 5, LR 3"
TWICE = f"{TEST}, positive twice"
MIXED = f"{TEST}, positive, negative"


def last(messages):
    return messages[-1][-40:] if isinstance(messages, list) else ""


@pytest.mark.parametrize(
    ("messages", "quote"),
    [
        (["prior 10%, LR 5 for both tests"], "“both”"),
        (["prior 10%, sensitivity 80% for each test, false positive 20%"], "“each”"),
        (["prior 10%, LR 5, actually LR 3"], "“actually”"),
        (["prevalence after testing 10%, LR 5"], "“after”"),
        (["prior 10%, sensitivity 80%, specificity up to 99%"], "“up to 99%”"),
        (["prior 10%, sensitivity 80%, 5% of tests are false positives"], "“5%”"),
        ([f"{TEST}, if I have it, what's the chance of a positive?"], "“have it”"),
        ([f"{TEST}, I'm positive and he's negative"], "“he's”"),
        ([f"{TEST}, we both tested positive"], "“we both”"),
        ([f"{TEST}, the tests were positive"], "How many"),
        ([f"{TEST}, will I test positive"], "will i test positive"),
        ([f"{TEST}, positive, the result is positive"], "one result, or two"),
        ([f"{TEST}, what if positive, what if negative"], "one result, or two"),
        ([f"{TEST}, I tested positive, what's the chance of a negative"], "a second one"),
        ([f"{TEST}, chance that a positive is a true positive"], "go together"),
        ([f"{TEST}, out of 1000 people how many test positive"], "where the name ends"),
        ([TEST, "what's the chance of a false positive?"], "the test's rate"),
        ([f"{TEST}, what are the odds of a positive"], "odds of a positive"),
        ([f"{TEST}, she was positive and he was negative"], "“she”"),
        (["prior 10%, LR 4, what if LR 8"], "“what if”"),
        (["prior 10%, LR 4, so with an LR of 4 what's the posterior"], "the same clue"),
        ([TEST, "raise the prior 10%"], "“raise the”"),
        ([TEST, "add 5% to the prior"], "“to”"),
        ([TEST, "what if I test again"], "what does it show"),
        ([TEST, "what about a second test"], "“second”"),
        ([TEST, "now I get a negative"], "in its place"),
        ([TEST, "then what if it's negative"], "in its place"),
        ([TWICE, "negative, negative"], "Which of them"),
        ([MIXED, "only the positive"], "Which of them"),
        ([RATIOS, "LR 2"], "Which of them"),
        ([RATIOS, "change the first LR to 2"], "“first”"),
        ([RATIOS, "change the second LR to 2"], "the second of them"),
        ([CLUES, "without the alibi"], "leave it out"),
        ([CLUES, "what about the alibi"], "already"),
        ([COINS, "what if it's not fair"], "“fair”"),
        (["random match 1 in 100, 11 suspects", "add 100 suspects"], "“add”"),
        (["2d6, I need a 10"], "“need”"),
    ],
    ids=last,
)
def test_a_word_that_could_matter_is_asked_about(messages, quote):
    reply = ask(*messages)
    assert reply["status"] == "unclear"
    assert quote in reply["text"]


@pytest.mark.parametrize(
    ("messages", "answer"),
    [
        (["if the prior is only 10% and the LR is just 4"], chance("1/9", 4)),
        (["prior 10%, first LR 4, then LR 2"], chance("1/9", 8)),
        (["prior 10%, sensitivity and specificity both 90%"], chance("1/9", 9)),
        ([f"{TEST}. She tests positive. Does she have it?"], chance("1/9", 4)),
        ([f"{TEST}. I tested positive. Chance I have it, given a positive?"], chance("1/9", 4)),
        ([f"{TEST}, what would the chance be if it were negative"], chance("1/9", "1/4")),
        ([TEST, "raise the prior to 50%"], chance(4)),
        ([TEST, "now the prior is 50%"], chance(4)),
        ([TEST, "now what if it's negative"], chance("1/9", "1/4")),
        ([TEST, "what's the likelihood that I have it"], chance("1/9", 4)),
        ([TEST, "and negative?"], chance("1/9", "1/4")),
        ([TEST, "negative instead"], chance("1/9", "1/4")),
        ([TEST, "later I tested negative"], chance("1/9")),
        ([TEST, "I tested again and got a negative"], chance("1/9")),
        ([TEST, "positive too"], chance("1/9", 16)),
        ([RATIOS, "LR 2, LR 4"], chance("1/9", 8)),
        ([RATIOS, "only LR 5"], chance("1/9", 5)),
        ([CLUES, "not alibi"], chance("1/9", 9, "9/5")),
        (["7 successes in 10 trials", "also 3 failures"], F(8, 15)),
    ],
    ids=last,
)
def test_a_word_that_is_read_or_idle_stops_nothing(messages, answer):
    assert exact(*messages) == answer


@pytest.mark.parametrize("messages", [["heads " * 2000], [TEST, "saw x, " * 400]], ids=last)
def test_too_many_clauses_are_refused(messages):
    assert ask(*messages)["status"] == "refused"


def test_small_talk_is_not_taken_for_a_question():
    assert ask(TEST, "thanks!")["text"].startswith("You're welcome.")
    assert ask("hint")["suggestion"] is None


def test_no_word_is_both_a_cue_and_free_to_skip():
    for phrase in VOCABULARY.spellings:
        for _, terminals in VOCABULARY.phrases(phrase.split(), 0):
            if not VOCABULARY.cues.isdisjoint(terminals):
                assert len(VOCABULARY.skipped.intersection(terminals)) == 1, phrase


def test_the_chance_of_named_evidence_is_told_in_its_name():
    text = ask("P(C) = 1%, P(M|C) = 80%, P(M|~C) = 9.6%, P(C|M)?", "P(M)?")["text"]
    assert text.startswith("The chance of “M” is 10.3%")
    assert "So 1,030 of the 10,000 show “M”." in text
