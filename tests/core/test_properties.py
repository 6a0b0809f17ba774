"""Random questions, against plain fractions and against lea."""

import re
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction as F
from math import prod

import lea
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from grammar.kinds import resolve
from grammar.parser import VOCABULARY, parse
from tests.asking import ask, exact

seeded = settings(derandomize=True, deadline=None, max_examples=150, database=None)

chances = st.one_of(
    st.integers(0, 1000).map(lambda n: F(n, 1000)),
    st.fractions(0, 1, max_denominator=300),
    st.integers(2, 10**9).map(lambda n: F(1, n)),
)
open_chances = chances.filter(lambda chance: 0 < chance < 1)
results = st.lists(st.tuples(st.booleans(), st.integers(1, 4)), min_size=1, max_size=3)
names = st.one_of(
    st.sampled_from(VOCABULARY.spellings).filter(lambda word: word.strip() and '"' not in word),
    st.text("abcé1 -+:,;'()?%", min_size=1, max_size=8).filter(str.strip),
)


def typed(chance):
    return f"{chance.numerator}/{chance.denominator}"


def seen(outcomes):
    return ", ".join(f"{'positive' if up else 'negative'} {n} times" for up, n in outcomes)


def assert_reads_back(message, reply):
    assert resolve(parse(reply["reading"])) == resolve(parse(message))


@seeded
@given(chances, st.lists(st.tuples(chances, chances, results), min_size=1, max_size=3))
def test_tests_in_turn_agree_with_bayes_rule(prior, tests):
    message = f"prior {typed(prior)}; " + "; ".join(
        f"t{n}: sensitivity {typed(hit)}, false positive {typed(alarm)}, {seen(outcomes)}"
        for n, (hit, alarm, outcomes) in enumerate(tests)
    )
    sick, well = (
        weight * prod((t[side] if up else 1 - t[side]) ** n for t in tests for up, n in t[2])
        for side, weight in enumerate((prior, 1 - prior))
    )
    reply = ask(message)
    if sick + well == 0:
        assert reply["status"] == "impossible"
    else:
        assert F(reply["exact"]) == sick / (sick + well)
        assert_reads_back(message, reply)
        assert ask(message, "show working")["exact"] == reply["exact"]


@seeded
@given(open_chances, open_chances, open_chances, st.sampled_from(["positive", "negative"]))
def test_the_counts_add_up_and_give_the_headline(prior, hit, alarm, result):
    reply = ask(f"prior {typed(prior)}, sens {typed(hit)}, fp {typed(alarm)}, {result}")
    headline = re.match(r"([\d.]+)% chance", reply["text"])
    assume(headline and reply["counts"])
    (hits, misses), (alarms, clear) = reply["counts"]
    assert f"Picture {hits + misses + alarms + clear:,} people" in reply["text"]
    percent = Decimal(headline[1])
    assert (Decimal(100 * hits) / (hits + alarms)).quantize(percent, ROUND_HALF_UP) == percent
    assert abs(hits + misses - prior * (hits + misses + alarms + clear)) <= F(1, 2)


@seeded
@given(st.lists(st.tuples(st.integers(1, 20), open_chances, open_chances), min_size=2, max_size=14))
def test_many_hypotheses_agree_with_lea(rows):
    def listed(column, write):
        return ", ".join(f"h{n} {write(row[column])}" for n, row in enumerate(rows))

    facts = f"hypotheses: {listed(0, str)}; a: {listed(1, typed)}; b: {listed(2, typed)}"
    truth = lea.pmf({n: F(row[0]) for n, row in enumerate(rows)})
    a, b = (truth.switch({n: lea.event(row[c]) for n, row in enumerate(rows)}) for c in (1, 2))

    assert exact(f"{facts}; saw a; saw not b; P(h1)?") == (truth == 1).given(a, ~b).p(True)
    assert exact(f"{facts}; saw a; P(b)?") == b.given(a).p(True)
    assert exact(facts, "why?") == max(truth.given(a, b).ps())


@seeded
@given(open_chances, open_chances, chances)
def test_a_match_with_lab_error(prior, match, error):
    odds = prior / (1 - prior) / (match + error * (1 - match))
    message = f"prior {typed(prior)}, random match {typed(match)}, lab error {typed(error)}"
    assert exact(message) == odds / (1 + odds)


@seeded
@given(open_chances, open_chances, open_chances, st.integers(0, 2))
def test_any_input_can_be_found_backwards(prior, hit, alarm, unknown):
    inputs = [("prior", prior), ("sensitivity", hit), ("false positive", alarm)]
    name, value = inputs.pop(unknown)
    posterior = prior * hit / (prior * hit + (1 - prior) * alarm)
    known = ", ".join(f"{other} {typed(number)}" for other, number in inputs)
    reply = ask(f"{known}, posterior {typed(posterior)}, {name}?")
    assert F(reply["exact"]) == value
    assert ask(reply["reading"], "why?")["exact"] == reply["exact"]


@seeded
@given(open_chances, st.integers(11, 400), open_chances)
def test_the_fewest_positives_that_reach_a_target(prior, tenths, target):
    odds, needed = prior / (1 - prior), 0
    while odds < target / (1 - target):
        odds, needed = odds * F(tenths, 10), needed + 1
    message = f"prior {typed(prior)}, LR {tenths}/10, how many positives to reach {typed(target)}?"
    assert exact(message) == needed


@seeded
@given(names, names, names)
def test_any_name_reads_back(first, second, clue):
    for message in (
        f'hypotheses: "{first}" 1, "{second}" 3; "{clue}": "{first}" 1/2, "{second}" 1/4; '
        f'saw "{clue}" twice; P("{first}")?',
        f'hypothesis "{first}", prior 1/4; "{clue}": 1/2 vs 1/4; saw "{clue}" twice; '
        f'out of 1,600 "{second}"',
    ):
        if (reply := ask(message))["status"] == "answered":
            assert reply["exact"] == "4/7"
            assert_reads_back(message, reply)
