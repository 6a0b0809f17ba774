"""Chance, rates, spread and 2×2 tables on random inputs, beside lea, SciPy and plain counting."""

import math
import operator
import statistics
from fractions import Fraction
from itertools import permutations, product

import lea
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from scipy import stats

from bot.conversation import respond, respond_quickly
from bot.document import Table
from tests.asking import ask, replies

seeded = settings(derandomize=True, max_examples=40, deadline=None, database=None)
RELATIONS = {
    "exactly": operator.eq,
    "at least": operator.ge,
    "at most": operator.le,
    "more than": operator.gt,
    "fewer than": operator.lt,
}
relations = st.sampled_from(list(RELATIONS))
chances = st.fractions(0, 1, max_denominator=50)


def answer(message):
    """The JSON reply, once its working has been shown and its reading has been sent back."""
    reply = ask(message)
    assert reply["status"] == "answered", reply["text"]
    assert ask(message, "why?")["value"] == ask(reply["reading"])["value"] == reply["value"]
    return reply


def near(got, wanted):
    return float(got) == pytest.approx(wanted, rel=1e-8, abs=0)


def typed(fraction):
    return f"{fraction.numerator}/{fraction.denominator}"


@seeded
@given(st.integers(1, 25), chances, relations, st.integers(0, 26))
def test_trials_agree_with_lea(n, p, relation, k):
    counts = lea.binom(n, p) if 0 < p < 1 else lea.pmf({n * p: Fraction(1)})
    wanted = sum(chance for count, chance in counts.pmf_tuple() if RELATIONS[relation](count, k))
    reply = answer(f"{n} trials at {typed(p)}, P({relation} {k})")
    assert Fraction(reply["exact"]) == wanted


@seeded
@given(st.integers(20_000, 2_000_000), st.integers(1, 999), st.floats(-20, 20))
def test_many_trials_agree_with_scipy_in_both_tails(n, per_mille, z):
    counts = stats.binom(n, per_mille / 1000)
    k = min(max(round(counts.mean() + z * counts.std()), 1), n)
    reply = ask(f"{n} trials at {per_mille}/1000, P(at least {k})")
    assert near(reply["value"], counts.sf(k - 1))
    assert near(reply["complement"], counts.cdf(k - 1))


@seeded
@given(st.integers(1, 8), st.integers(0, 8), st.integers(0, 8))
def test_heads_given_tails_agree_with_counting(n, heads, tails):
    known = [flips for flips in product("HT", repeat=n) if flips.count("T") >= tails]
    message = f"{n} flips, P(at least {heads} heads | at least {tails} tails)"
    if not known:
        assert ask(message)["status"] == "impossible"
        return
    wanted = Fraction(sum(flips.count("H") >= heads for flips in known), len(known))
    assert Fraction(answer(message)["exact"]) == wanted


@seeded
@given(st.integers(1, 4), st.integers(1, 12), st.integers(1, 8), st.integers(0, 30), relations)
def test_dice_agree_with_lea(count, sides, taken, target, relation):
    def die(faces):
        return lea.pmf({face: Fraction(1, faces) for face in range(1, faces + 1)})

    totals = die(sides).times(count) - die(taken) + 3
    wanted = sum(p for total, p in totals.pmf_tuple() if RELATIONS[relation](total, target))
    reply = answer(f"P({count}d{sides} - d{taken} + 3 is {relation} {target})")
    assert Fraction(reply["exact"]) == wanted


@seeded
@given(st.tuples(*[st.integers(0, 3)] * 3), st.integers(2, 4), st.booleans(), relations)
def test_draws_agree_with_listing_every_order(sizes, draws, is_replaced, relation):
    bag = [colour for colour, size in zip("rbg", sizes, strict=True) for _ in range(size)]
    assume(len(bag) >= draws)
    orders = product(bag, repeat=draws) if is_replaced else permutations(bag, draws)
    known = [order for order in orders if order[1] != "g"]
    assume(known)
    hits = sum(RELATIONS[relation](order.count("r"), 1) or order[0] == "b" for order in known)
    reply = answer(
        "bag: {} red, {} blue, {} green; ".format(*sizes)
        + f"draw {draws} {'with' if is_replaced else 'without'} replacement; "
        + f"P({relation} 1 red or first blue | not second green)"
    )
    assert Fraction(reply["exact"]) == Fraction(hits, len(known))


@seeded
@given(st.integers(1, 52), st.sampled_from([("aces", 4), ("hearts", 13), ("face cards", 12)]))
def test_cards_agree_with_scipy(draws, kind):
    name, size = kind
    reply = answer(f"draw {draws} cards, P(at least 2 {name})")
    assert near(reply["value"], stats.hypergeom(52, size, draws).sf(1))


@seeded
@given(st.integers(2, 3000), st.sampled_from([365, 366, 10**6]))
def test_birthdays_agree_with_the_product(people, days):
    apart = Fraction(math.perm(days, people), days**people)
    assert near(answer(f"{people} people, {days} days, P(shared birthday)")["value"], 1 - apart)


@seeded
@given(
    st.integers(0, 3000), st.integers(0, 3000), st.sampled_from([0.5, 1, 2.5, 40]), st.floats(-5, 5)
)
def test_rates_agree_with_scipy(successes, failures, weight, z):
    belief = stats.beta(weight + successes, 3 + failures)
    cut = round(belief.mean() + z * belief.std(), 5)
    assume(0 < cut < 1)
    reply = answer(
        f"{successes} successes and {failures} failures, prior beta({weight}, 3), P(rate > {cut})"
    )
    assert near(reply["value"], belief.sf(cut))
    ends = reply["text"].partition("in the range ")[2].partition(" (")[0]
    assert shows(ends, belief.ppf([0.025, 0.975]))


def shows(text, numbers):
    """Whether each figure of "a to b" is its number, rounded to the last digit printed."""
    for figure, number in zip(text.split(" to "), numbers, strict=True):
        if "1 in" in figure:
            number = 1 / (1 - number if "all but" in figure else number)
            figure, slack = figure.partition("1 in ")[2], number / 200
        else:
            number *= 100 if "%" in figure else 1
            slack = 0.5001 * 10 ** -len(figure.strip("%").partition(".")[2])
        if abs(float(figure.strip("%").replace(",", "")) - number) > slack:
            return False
    return True


@seeded
@given(st.integers(-500, 500), st.integers(1, 40), st.integers(-30, 30), st.integers(1, 50))
def test_normals_agree_with_scipy(mean, sd, z, width):
    low, bell = mean + z * sd, stats.norm(mean, sd)
    wanted = bell.sf(low) - bell.sf(low + width) if z > 0 else bell.cdf(low + width) - bell.cdf(low)
    reply = answer(f"normal mean {mean} sd {sd}, P({low} < x < {low + width})")
    assert near(reply["value"], wanted)


@seeded
@given(st.lists(st.decimals(-5000, 5000, places=2), min_size=2, max_size=30))
def test_lists_agree_with_the_standard_library(numbers):
    listed, exact = ", ".join(map(str, numbers)), list(map(Fraction, numbers))
    for name in ("mean", "median", "variance"):
        assert Fraction(answer(f"{name} of {listed}")["exact"]) == getattr(statistics, name)(exact)
    assert near(answer(f"sd of {listed}")["value"], statistics.stdev(exact))
    assert near(answer(f"population sd of {listed}")["value"], statistics.pstdev(exact))


@seeded
@given(st.tuples(*[st.integers(1, 900)] * 4))
def test_two_by_two_intervals_agree_with_scipy(cells):
    tp, fp, fn, tn = cells
    (reply,) = replies(f"TP {tp}, FP {fp}, FN {fn}, TN {tn}")
    table = next(node for node in reply.nodes if isinstance(node, Table))
    rows = {name: (value, ends) for name, value, ends in table.rows}
    shares = {"sensitivity": (tp, fn), "specificity": (tn, fp), "PPV": (tp, fp), "NPV": (tn, fn)}
    for name, (favour, against) in {**shares, "accuracy": (tp + tn, fp + fn)}.items():
        assert shows(rows[name][0], [favour / (favour + against)])
        assert shows(rows[name][1], stats.binomtest(favour, favour + against).proportion_ci())
    for name, (sick, well) in {"LR+": (tp, fp), "LR-": (fn, tn)}.items():
        ratio = stats.contingency.relative_risk(sick, tp + fn, well, fp + tn)
        assert shows(rows[name][0], [ratio.relative_risk])
        assert shows(rows[name][1], ratio.confidence_interval())
    odds = stats.contingency.odds_ratio([[tp, fp], [fn, tn]], kind="sample")
    assume(odds.confidence_interval().low > 1e-4)
    assert shows(rows["odds ratio"][1], odds.confidence_interval())


@pytest.mark.parametrize("cells", list(product((0, 3), repeat=4)))
@pytest.mark.parametrize("rest", ["positive", "prior 10%, negative", "prior 100%", "odds ratio?"])
def test_zero_cells_get_an_answer_or_a_reason(cells, rest):
    message = "TP {}, FP {}, FN {}, TN {}, ".format(*cells) + rest
    status = ask(message)["status"]
    assert status == "answered" if all(cells) else status in ("answered", "impossible")
    if status == "answered":
        answer(message)


def test_a_sliver_of_a_normal_keeps_its_digits():
    reply = answer(f"mean 0, sd 1, P(1 < x < 1.{'0' * 99}1)")
    assert near(reply["value"], stats.norm.pdf(1) * 1e-100)


@pytest.mark.parametrize(
    "message",
    [
        "mean 0, sd 1, P(x > 1,000,000)",
        "20 trials at 1e-1000, P(none)",
        "10,000,000 trials at 1e-1000, P(at least 1)",
        "after 10,000,000 heads in a row, P(tails)",
        "10,000,000 people, 10^18 days, P(shared birthday)",
        "0 successes in 10,000,000 trials, prior beta(0.01, 0.01), P(rate > 50%)",
        "TP 10^12, FP 1, FN 0, TN 10^12, prior 1e-20",
    ],
)
def test_extremes_are_neither_certain_nor_impossible(message):
    reply = answer(message)
    assert "0" not in (reply["value"], reply["complement"])


@pytest.mark.parametrize(
    "message",
    [
        "10,000,001 trials at 50%, P(at least 1)",
        "P(101d6 > 5)",
        "P(2d1001 > 5)",
        "P(10d1000 + 10d999 > 5)",
        "101 rolls, P(sum > 5)",
        "bag: 5000 red, 5000 blue; draw 1001; P(no red)",
        "bag: 500 red, 500 blue, 500 green; draw 500; P(at least 5 red and at least 5 blue)",
        "10,000,001 people, P(shared birthday)",
        "1 success in 2 trials, prior beta(10^8, 1)",
        "mean 0, sd 1, P(x > 10^7)",
        "mean of " + "1, " * 1001,
        "TP 10^13, FP 1, FN 1, TN 1",
        "20 flips, P(" + " or ".join(map(str, range(11))) + ")",
    ],
    ids=lambda message: message[:30],
)
def test_past_a_limit_is_refused(message):
    assert ask(message)["status"] == "refused"


@pytest.mark.parametrize(
    ("small", "large"),
    [
        ("10 flips, P(3 heads)", "9,000 flips, P(at least 4,500 heads)"),
        ("P(2d6 = 7)", "P(100d1000 > 50,000)"),
        ("draw 5 cards, P(no aces)", "bag: 5000 red, 5000 blue; draw 1000; P(500 red)"),
        ("7 successes in 10 trials", "7,000,000 successes in 10,000,000 trials"),
        ("TP 3, FP 1, FN 2, TN 9", "TP 10^9, FP 10^9, FN 10^9, TN 10^9"),
    ],
)
def test_only_small_questions_run_on_the_event_loop(small, large):
    assert respond_quickly(small).headline == respond(small).headline
    assert respond_quickly(large) is None
