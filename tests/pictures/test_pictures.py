"""What the pixels show agrees with the answer, and stays on the page."""

import json
from pathlib import Path

import pytest
from pytest import approx
from scipy import ndimage
from scipy.stats import beta, binom, binomtest, hypergeom, norm

from bot.pictures.drawing.lettering import runs
from bot.pictures.drawing.marks import PLAIN, Colour
from tests.asking import ask
from tests.pictures.looking import lengths, painted, patches, pictures, pixels

MAMMOGRAM = "prior 1%, sensitivity 80%, false positive 9.6%"
LONG = "a name that goes on and on, well past the width of any phone's screen, number"
KEY = 1  # The patch that says what a colour means.
HUNDRED = range(1, 101)
EXTREMES = [
    "prior 0%, sensitivity 100%, false positive 50%",
    "prior 100%, sensitivity 100%, false positive 0%",
    "prior 50%, sensitivity 100%, false positive 0%, negative",
    "prior 1e-1000, LR 1e999",
    "prior 1 in 10^12, sensitivity 99%, false positive 50%",
    f"{MAMMOGRAM}, positive 1,000,000,000 times",
    f"{MAMMOGRAM}, " + ", ".join(["positive", "negative"] * 50),
    f'hypothesis "{LONG}", evidence "{"W" * 80}", {MAMMOGRAM}',
    f'hypotheses: "{LONG} 1", "{LONG} 2"; x: "{LONG} 1" 1/2, "{LONG} 2" 1; saw x 1,000,000 times',
    "hypotheses: {}; clue: {}".format(
        ", ".join(f"h{n}" for n in HUNDRED), ", ".join(f"h{n} {n}%" for n in HUNDRED)
    ),
    "prior between 0% and 100%, sensitivity 80%, false positive 9.6%",
    "prior 1%, posterior 50%, likelihood ratio?",
    "10,000,000 trials at 50%, P(at least 5,001,000)",
    "10,000,000 trials at 50%, P(all)",
    "10,000,000 trials at 1 in 10^9, P(at least 1)",
    "1,000 trials at 0%, P(none)",
    "1 trial at 100%, P(none)",
    "P(100d1000 > 51000)",
    "normal mean 100 sd 15, P(x > 700)",
    "normal mean -1e30 sd 0.000001, P(x < -1e30)",
    "0 successes in 10,000,000 trials, P(next)",
    "0 successes in 3 trials, prior beta(0.5, 0.5), P(rate < 10%)",
    "1,000 people, P(shared birthday)",
    "TP 12, FP 0, FN 0, TN 0",
]
SAMPLES = [
    case["message"]
    for path in sorted((Path(__file__).parent.parent / "cases").glob("*.jsonl"))
    for case in map(json.loads, path.read_text("utf-8").splitlines()[::3])
    if "message" in case and "data" not in case
]


def test_there_is_a_dot_for_each_person_who_tests_positive():
    tree, _ = pictures(MAMMOGRAM)
    in_the_tree = 1
    assert len(patches(tree, Colour.BLUE)) == 80 + in_the_tree
    assert len(patches(tree, Colour.ORANGE)) == 950 + in_the_tree


def test_a_crowd_is_scaled_down_and_says_so():
    tree, _ = pictures("prior 10%, sensitivity 90%, false positive 10%, out of 1,000,000")
    assert "Each dot stands for 200." in tree.alt
    assert len(patches(tree, Colour.BLUE)) == 90_000 // 200 + 1


def test_a_group_too_small_for_a_dot_is_not_passed_over():
    tree, _ = pictures("prior 1 in 1,000,000, sensitivity 100%, false positive 50%")
    assert "would not fill one" in tree.alt


def test_the_alt_text_gives_the_replys_counts():
    tree, _ = pictures(MAMMOGRAM)
    assert tree.alt.startswith("7.8% chance of the condition after a positive result.")
    assert "100 have the condition, of which 80 test positive and 20 do not" in tree.alt
    assert "9,900 do not have it, of which 950 test positive and 8,950 do not" in tree.alt


def test_the_npv_is_drawn_as_asked():
    tree, _ = pictures(f"{MAMMOGRAM}, npv?")
    assert "Of the 8,970 who test negative, 8,950 do not have it" in tree.alt


def test_each_clue_has_a_bar_as_long_as_the_belief():
    (steps,) = pictures("prior 20%, LR 4, LR 3, LR 1/9")
    assert lengths(steps, Colour.BLUE) == approx([1 / 5, 1 / 2, 3 / 4, 1 / 4], abs=0.003)


def test_each_hypothesis_has_a_bar_as_long_as_its_posterior():
    (bars,) = pictures("hypotheses: A 45%, B 35%, C the rest; defective: A 2%, B 4%, C 5%")
    assert lengths(bars, Colour.BLUE)[KEY:] == approx([9 / 33, 14 / 33, 10 / 33], abs=0.003)
    assert "B: 35% → 42.4%" in bars.alt


def test_only_an_impossible_hypothesis_has_no_bar():
    (bars,) = pictures("hypotheses: A, B, C; clue: A 1, B 1 in 10^9, C 0; saw clue 1,000 times")[:1]
    assert len(lengths(bars, Colour.BLUE)[KEY:]) == 2


def test_a_range_is_a_bar_between_its_ends():
    (bars,) = pictures("prior between 20% and 50%, LR 4")
    assert lengths(bars, Colour.BLUE) == approx([0.5 - 0.2, 0.8 - 0.5], abs=0.003)


def test_the_dot_on_the_curve_is_at_the_prior_and_posterior():
    (curve,) = pictures("prior 20%, LR 6")
    is_mark = painted(curve, Colour.ORANGE)
    y, x = ndimage.center_of_mass(ndimage.binary_erosion(is_mark, iterations=5))
    # Its guides run to the two axes, and the curve ends in the opposite corner.
    bottom, left = is_mark.nonzero()[0].max(), is_mark.nonzero()[1].min()
    right = painted(curve, Colour.BLUE).nonzero()[1].max()
    top = painted(curve, Colour.BLUE)[:, right].nonzero()[0].mean()
    assert (x - left) / (right - left) == approx(0.2, abs=0.01)
    assert (bottom - y) / (bottom - top) == approx(0.6, abs=0.01)


@pytest.mark.parametrize(
    ("message", "chance"),
    [
        ("10 trials at 50%, P(at least 7)", binom.sf(6, 10, 0.5)),
        ("1,000,000 trials at 30%, P(at most 299,800)", binom.cdf(299_800, 10**6, 0.3)),
        ("P(2d6 >= 9)", 10 / 36),
        ("P(d6 - d4 > 2)", 6 / 24),
        ("bag: 6 red, 6 blue; draw 5; P(exactly 2 red)", hypergeom.pmf(2, 12, 6, 5)),
        ("normal mean 100 sd 15, P(85 < x < 115)", norm.cdf(1) - norm.cdf(-1)),
        ("7 successes in 10 trials, P(rate > 60%)", beta.sf(0.6, 8, 4)),
        ("7 successes in 10 trials, P(next)", 0.95),
    ],
)
def test_the_shaded_share_of_a_distribution_is_the_chance(message, chance):
    (picture,) = pictures(message)
    below_key = patches(picture, Colour.BLUE)[0][0].stop
    shaded, rest = (painted(picture, c)[below_key:].sum() for c in (Colour.BLUE, Colour.PALE_BLUE))
    assert shaded / (shaded + rest) == approx(chance, abs=0.015)


def test_a_tail_that_is_off_the_page_is_named():
    (picture,) = pictures("normal mean 100 sd 15, P(x > 700)")
    assert "Too far out to show: 700." in picture.alt


def test_two_events_have_a_solid_dot_for_each_case_asked_about():
    (tree,) = pictures("P(A) = 50%, P(B) = 40%, P(A and B) = 20%, P(A or B)?")
    assert len(patches(tree, Colour.BLUE)) == 70 + 3
    assert len(patches(tree, Colour.ORANGE)) == 30 + 1


def test_a_table_is_drawn_with_its_own_counts():
    tree, intervals = pictures("TP 90, FN 10, FP 45, TN 855, negative")
    assert "Of the 865 who test negative, 10 have it" in tree.alt
    low, high = binomtest(90, 100).proportion_ci()
    assert lengths(intervals, Colour.BLUE)[0] == approx(high - low, abs=0.003)


def test_a_file_is_drawn_group_by_group_and_beside_its_base_rate(tmp_path):
    rows = ["north,yes,yes"] * 3 + ["north,yes,no", "south,yes,yes"] + ["south,yes,no"] * 3
    path = tmp_path / "visits.csv"
    path.write_text("\n".join(["town,cough,flu", *rows, *["east,no,no"] * 12]))
    groups, overall = pictures("P(flu = yes | cough = yes) by town", data=path)
    assert lengths(groups, Colour.BLUE) == approx([3 / 4, 1 / 4], abs=0.003)
    assert lengths(overall, Colour.BLUE) == approx([4 / 20, 4 / 8], abs=0.003)


@pytest.mark.parametrize("message", EXTREMES, ids=lambda message: message[:60])
def test_extreme_questions_fit_the_page(message):
    drawn = pictures(message)
    assert drawn
    for picture in drawn:
        assert_fits(picture)


def test_the_sample_cases_fit_the_page():
    answered = [message for message in SAMPLES if ask(message)["status"] == "answered"]
    drawn = [picture for message in answered for picture in pictures(message)]
    assert len(drawn) > len(answered) / 2
    for picture in drawn:
        assert_fits(picture)


def assert_fits(picture):
    image = pixels(picture)
    for edge in (image[:12], image[-12:], image[:, :12], image[:, -12:]):
        assert (edge == 255).all(), picture.alt
    assert len(image) < 2.5 * len(image[0])
    assert 40 < len(picture.alt) <= 1000


@pytest.mark.parametrize(
    "pair", ["да не", "αβ γδ", "שם לא", "سم لا", "कम जल", "ไก งง", "猫 犬", "개 소", "🐈 🐕"]
)
def test_names_in_other_scripts_are_not_empty_boxes(pair):
    one, other = (pictures(f'hypothesis "{name}", prior 1%, LR 2')[0] for name in pair.split())
    assert one.png != other.png


def test_a_vowel_sign_comes_from_the_same_font_as_its_letter():
    assert len(list(runs("சென்னை", PLAIN))) == 1


def test_long_names_that_differ_at_the_end_still_differ():
    one, other = (
        pictures(f'hypotheses: A 9, "{LONG} {LONG[:9]} {n}" 1; P(A)?')[0].png for n in (1, 2)
    )
    assert one != other
