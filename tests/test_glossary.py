"""`explain TERM`: entries are found, their examples run, and their figures are true."""

import re
from math import comb, perm
from statistics import mean, median, pstdev, stdev

import pytest
from pytest import approx
from scipy.stats import beta, binom, binomtest, norm

from bot.commands.explain import entries
from bot.document import Actions, Headline
from tests.asking import ask, replies

MAMMOGRAM = "prior 1%, sensitivity 80%, false positive 9.6%"
NUMBER = re.compile(r"(?<![\w.])[0-9](?:[0-9,]*[0-9])?(?:\.[0-9]+)?%?")


def after(prior, if_true, if_false=1):
    return prior * if_true / (prior * if_true + (1 - prior) * if_false)


ONCE = after(0.01, 0.8, 0.096)
FIRST, SECOND = 0.01 * 0.8 + 0.99 * 0.096, ONCE * 0.8 + (1 - ONCE) * 0.096

# For each term: its example's answer, and then whatever else its text works out or supposes.
FIGURES = {
    "probability": [6 / 36, 0, 1, 6 * 6, 6],
    "odds": [6 / 10, 1 / 5],
    "Bayes' rule": [after(0.1, 0.9, 0.2), 100, 10, 10 * 0.9, 90 * 0.2, 9 + 18],
    "hypothesis": [after(0.5, 1, 0.5)],
    "evidence": [0.2],
    "prior": [after(0.01, 9), 0.5, after(0.5, 9)],
    "likelihood": [after(0.2, 0.9, 0.3)],
    "likelihood ratio": [0.9 / 0.05, 1 - 0.95, 1 - 0.9, 0.1 / 0.95],
    "posterior": [after(0.1, 81), after(0.1, 9)],
    "natural frequencies": [after(0.02, 0.9, 0.1), 1000, 20, 20 * 0.9, 980 * 0.1, 18 + 98],
    "Bayes table": [after(0.4, 0.03, 0.01), 0.6 * 0.01, 0.4 * 0.03],
    "conditional probability": [0.1 / 0.4, 0.1 / 0.2],
    "joint probability": [0.2 * 0.5],
    "total probability": [0.2 * 0.5 + 0.8 * 0.1, 1 - 0.2],
    "independence": [0.5 * 0.2],
    "conditional independence": [after(0.01, 81), 0.9 / 0.1, after(0.01, 9)],
    "mutually exclusive": [0.3 + 0.2],
    "addition rule": [0.5 + 0.4 - 0.2],
    "complement": [1 - (5 / 6) ** 4, (5 / 6) ** 4, 1],
    "bounds": [None, 0.7 + 0.6 - 1],
    "sensitivity": [90 / 100, 90 + 10],
    "specificity": [855 / 900, 855 + 45],
    "false positive": [45 / 900, 855 + 45, 90 + 45, 45 / 135],
    "false negative": [10 / 100, 90 + 10],
    "positive predictive value": [after(0.1, 0.9, 0.05), 0.01, after(0.01, 0.9, 0.05)],
    "negative predictive value": [after(0.9, 0.95, 0.1)],
    "accuracy": [1 - 0.01],
    "2×2 table": [90 / 135, 2],
    "diagnostic odds ratio": [(90 / 10) / (45 / 855)],
    "base-rate neglect": [after(0.001, 0.99, 0.01)],
    "prosecutor's fallacy": [after(1 / 50e3, 1e4), 49_999 / 1e4, 1 - after(1 / 50e3, 1e4)],
    "defender's fallacy": [after(1 / 101, 1e4), 1e6 / 1e4],
    "gambler's fallacy": [0.5],
    "conditioning on the wrong event": [40 / 45, 40 + 5, 40 + 5 + 99_955],
    "Sally Clark": [1 / 8500**2, 1, 8500**2 / 1e6],
    "textbook answers": [
        *(after(ONCE, 0.8, 0.096), ONCE, FIRST, round(FIRST, 1), 0.008 / 0.1, 0.8 / 0.096),
        *(0.5, after(0.5, 0.8, 0.096), SECOND, ONCE * 0.8 / FIRST),
    ],
    "random match probability": [1000],
    "lab error": [1 / (1e-9 + 1e-3 * (1 - 1e-9))],
    "ENFSI scale": [5000, 10, 100, 1000, 10_000, 1_000_000],
    "class and individual evidence": [1 / (0.1 * 0.05)],
    "trials": [binom.pmf(3, 10, 0.5), 2**10, comb(10, 3)],
    "replacement": [comb(3, 2) / comb(8, 2), 8, 7, (3 / 8) ** 2],
    "expected value": [1 - 0.99**100],
    "law of large numbers": [binom.sf(59, 100, 0.5), 0.6, 10, binom.sf(5, 10, 0.5)],
    "law of truly large numbers": [binom.sf(0, 5_000_000, 1e-6)],
    "birthday problem": [1 - perm(365, 23) / 365**23, comb(23, 2)],
    "Monty Hall": [2 / 3],
    "a priori and statistical probability": [beta.sf(0.5, 8, 4), 1 / 6, 7 / 10],
    "Bayesian and frequentist": [beta.sf(0.5, 8, 4), binom.sf(6, 10, 0.5)],
    "p-value": [binom.sf(8, 10, 0.5)],
    "uniform prior": [beta.mean(8, 4), 7 + 1, 10 + 2],
    "beta distribution": [beta.mean(9, 11), 2 + 7, 8 + 3],
    "credible interval": [beta.mean(8, 4), 0.95, *beta.interval(0.95, 8, 4)],
    "confidence interval": [0.9, 0.95, 100, *binomtest(90, 100).proportion_ci()],
    "mean": [mean([2, 3, 4, 31])],
    "standard deviation": [stdev([2, 4, 9]), pstdev([2, 4, 9])],
    "normal distribution": [norm.cdf(1) - norm.cdf(-1), norm.cdf(2) - norm.cdf(-2), 68, 95],
    "median": [median([2, 3, 4, 31]), mean([2, 3, 4, 31])],
    "distribution": [6 / 36, 12, 1 / 36],
    "Haldane-Anscombe correction": [12 / 12],
    "Simpson's paradox": [0.8 * 0.4 + 0.2 * 0.9, 0.3, 0.2, 0.2 * 0.3 + 0.8 * 0.8],
    "combinations": [comb(4, 2) / comb(52, 2), 52, 51, comb(52, 2), comb(4, 2)],
    "z-score": [norm.sf(2), (130 - 100) / 15],
}


def rounds_to(value, printed):
    digits = printed.replace(",", "").removesuffix("%")
    places = len(digits.partition(".")[2])
    return f"{value * (100 if printed.endswith('%') else 1):.{places}f}" == digits


def headlines(*messages):
    *_, reply = replies(*messages)
    return [node.text for node in reply.nodes if isinstance(node, Headline)]


@pytest.mark.parametrize("term", entries())
def test_the_example_runs_and_gives_the_right_answer(term):
    reply, expected = ask(entries()[term].example), FIGURES[term][0]
    if expected is None:
        assert reply["bounds"] == ["3/10", "3/5"]
    else:
        assert float(reply["value"] or "nan") == approx(expected, rel=1e-9), reply["text"]


@pytest.mark.parametrize("term", entries())
def test_each_figure_is_given_by_the_example_or_worked_out_here(term):
    entry = entries()[term]
    figures = set(NUMBER.findall(f"{entry.means} {entry.text}")) - set(
        NUMBER.findall(entry.example)
    )
    known = [value for value in FIGURES[term] if value is not None]
    assert [f for f in figures if not any(rounds_to(value, f) for value in known)] == []


@pytest.mark.parametrize("term", entries())
def test_every_name_and_button_leads_to_the_right_entry(term):
    entry = entries()[term]
    for name in (term, *entry.aliases):
        assert headlines(f"explain {name}") == [entry.means], name
    (reply,) = replies(f"explain {term}")
    (buttons,) = [node.buttons for node in reply.nodes if isinstance(node, Actions)]
    example, *related, _ = buttons
    assert example.message == entry.example
    assert [headlines(b.message) for b in related] == [[entries()[t].means] for t in entry.see]


@pytest.mark.parametrize(
    ("message", "terms"),
    [
        ("define Priors", ["prior"]),
        ("explain Bayes’ Theorem, please?", ["Bayes' rule"]),
        ("explain to me what the prosecutors fallacy is", ["prosecutor's fallacy"]),
        ("explain Bayesian vs frequentist", ["Bayesian and frequentist"]),
        ("explain the difference between prior and posterior", ["prior", "posterior"]),
        ("what is sensitivity?", ["sensitivity"]),
        ("what’s a likelihood ratio", ["likelihood ratio"]),
        ("what does prior mean", ["prior"]),
        ("what does mean mean?", ["mean"]),
        ("what is a mean", ["mean"]),
        ('What does "PPV" stand for?', ["positive predictive value"]),
        ("what is a 95% credible interval?", ["credible interval"]),
    ],
)
def test_a_term_is_found_however_it_is_asked_for(message, terms):
    assert headlines(message) == [entries()[term].means for term in terms]


def test_a_near_miss_says_which_entry_it_shows():
    assert "The nearest is “sensitivity”" in ask("explain sensitivty")["text"]


def test_an_unknown_term_offers_the_list():
    reply = ask("explain bananas")
    assert reply["status"] == "unclear"
    assert all(term in ask(MAMMOGRAM, reply["suggestion"])["text"] for term in entries())


def test_explain_alone_lists_the_terms_or_shows_the_working():
    assert ask("explain")["text"] == ask("explain terms")["text"]
    assert ask(MAMMOGRAM, "explain")["text"] == ask(MAMMOGRAM, "show working")["text"]


def test_a_whole_question_is_answered_with_its_working():
    assert ask(f"explain {MAMMOGRAM}")["text"] == ask(MAMMOGRAM, "show working")["text"]


def test_in_a_conversation_what_is_asks_for_the_value():
    assert ask(MAMMOGRAM, "what is the specificity?")["exact"] == "113/125"
    assert headlines(MAMMOGRAM, "what does specificity mean?") == [entries()["specificity"].means]


def test_looking_a_term_up_does_not_lose_the_conversation():
    assert ask(MAMMOGRAM, "what's a prior?", "explain odds", "prior 50%")["exact"] == "25/28"


def test_the_command_word_over_and_over_is_one_command():
    assert headlines("explain the " * 900 + "prior") == [entries()["prior"].means]
