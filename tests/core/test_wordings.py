"""The same question as people type it, and what is said when it cannot be read."""

from fractions import Fraction as F

import pytest

from tests.asking import ask, exact

PRIOR, HIT, ALARM = F(2, 100), F(90, 100), F(5, 100)
POSITIVE = PRIOR * HIT + (1 - PRIOR) * ALARM
PPV = PRIOR * HIT / POSITIVE
NPV = (1 - PRIOR) * (1 - ALARM) / (1 - POSITIVE)
TEST = "prior 2%, sensitivity 90%, false positive 5%"


@pytest.mark.parametrize(
    "message",
    [
        "Prevalence is 2%. The test has a sensitivity of 90% and a false positive rate of 5%.",
        "*prior* 2%, *sensitivity* 90%, *false positive* 5%",
        "prior: 0,02; sens: 0,9; spec: 0,95",
        "base rate 2 out of 100 hit rate 90 percent false alarms 5 percent",
        "2% prior 90% sensitivity 5% false positives",
        "pre-test probability 1 in 50, TPR 9/10, TNR 95%",
        "prior - 2%\nsensitivity - 90%\nfalse positive - 5%",
        "1. prior\t2%\r\n2. recall\t90%\r\n3. false_positive_rate\t5%",
        "PRIOR ODDS 49 TO 1 AGAINST, MISS RATE 10%, SPECIFICITY 95%, POSITIVE TEST",
        "the test is 90% sensitive and 95% specific, prevalence is 2e-2",
        "prior two percent, sensitivity ninety percent, specificity ninety-five percent",
        "prior 2,000 per 100,000, power 90%, alpha 5%",
        "prior\u00a02\u00a0％， sensitivity 90％， false positive 5％",
        "prior 2%, sensitivity and specificity of 90% and 95% respectively",
        "prior 2%, P(E|H) = 90%, P(E|~H) = 5%",
        "chance of disease 2%, chance of a positive if ill 90%, chance of a positive if healthy 5%",
        "prior 2%, sensitivity 90%, LR 18",
        "prior 2%, likelihood 90%, evidence 6.7%",
    ],
)
def test_wordings_of_one_question(message):
    assert exact(message) == PPV


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("what are the odds that I have it?", PPV),
        ("what is the probability of disease given a positive test?", PPV),
        ("what is the chance that a positive patient has the disease?", PPV),
        ("what is the chance I don't have it?", 1 - PPV),
        ("what is the chance that a positive test is a false positive?", 1 - PPV),
        ("P(~H | E)?", 1 - PPV),
        ("probability of no disease given a negative test?", NPV),
        ("not positive", 1 - NPV),
        ("what is the probability that the test is positive?", POSITIVE),
        ("how likely is a negative result?", 1 - POSITIVE),
        ("what is the probability of testing positive, given the disease?", HIT),
        ("what is the chance that a person with the disease tests negative?", 1 - HIT),
        ("what is the chance that a healthy person tests positive?", ALARM),
        ("LR-?", (1 - HIT) / (1 - ALARM)),
    ],
)
def test_the_question_asked_is_the_one_answered(question, answer):
    assert exact(f"{TEST}, {question}") == answer


@pytest.mark.parametrize(
    ("message", "quoted"),
    [
        ("prevelance 2%, sensitivty 90%, fasle positive 5%", "prevelance"),
        ("prior 2, sensitivity 90, false positive 5", "“2”"),
        ("2%, 90%, 5%", "“2%”"),
        ("prior odds 2%, sensitivity 90%, false positive 5%", "prior odds 2%"),
        ("prior -2%, sensitivity 90%, false positive 5%", "prior -2%"),
        ("prior 2%, LR 18%", "LR 18%"),
        (f"{TEST} 🙂", "🙂"),
        (f"{TEST}, specificity 80%", "specificity 80%"),
        (f"{TEST}, LR 3", "LR 3"),
    ],
)
def test_a_slip_is_quoted_and_mended(message, quoted):
    reply = ask(message)
    assert reply["value"] is None
    assert quoted in reply["text"]
    assert exact(reply["suggestion"]) == PPV


@pytest.mark.parametrize(
    "message",
    [
        "",
        "hello",
        f"{TEST}, age 40",
        f"{TEST}, what is the chance that someone has the disease and tests positive?",
        "prior 0.01 to 0.05, sensitivity 90%, false positive 5%",
    ],
)
def test_what_could_mean_something_else_is_asked_about(message):
    assert ask(message)["status"] == "unclear"


@pytest.mark.parametrize(
    "message",
    [
        "x" * 12_001,
        "prior 1e-1001, LR 2",
        f"{TEST}, positive 1,000,000,001 times",
        f"{TEST}, positive 600 million times, positive 600 million times",
        "prior 1%" + ", LR 2" * 101,
        "hypotheses: " + ", ".join(f"h{n}" for n in range(101)),
        "P(" + "(" * 200 + "A" + ")" * 201,
    ],
    ids=lambda message: message[-20:],
)
def test_limits(message):
    reply = ask(message)
    assert reply["status"] == "refused"
    assert "limit" in reply["text"]


def test_names_in_any_script():
    assert exact("hypotheses: बिल्ली 1, สุนัข 3; 毛: बिल्ली 60%, สุนัข 20%; P(बिल्ली)?") == F(1, 2)


def test_nothing_in_a_reply_can_steer_a_terminal():
    text = ask(f'hypothesis "\x1b[2J\x07\u202ered", {TEST}')["text"]
    assert "red" in text
    assert text.replace("\n", "").isprintable()
