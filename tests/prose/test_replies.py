"""What the reply to a word problem says, and what can follow it."""

from fractions import Fraction

import pytest

from bot.document import Actions
from tests.asking import ask, exact, replies

PROBLEM = (
    "2% of hens have the disease. 90% of hens with the disease test positive, and 10% of the "
    "others do. A hen tests positive. What is the probability that it has the disease?"
)
TWO_GROUPS = (
    "30% of adults smoke. 20% of smokers have asthma, and 5% of joggers have asthma. "
    "What is the probability that someone with asthma smokes?"
)
REWORDED_CLUE = (
    "Courier A takes 60% of our parcels and courier B takes 40%. 10% of A's parcels take more than "
    "two days to arrive, as do 30% of B's. A customer writes to praise our speed. What is the "
    "probability that her parcel went by courier A?"
)


def buttons(message):
    (reply,) = replies(message)
    return {b.label: b for node in reply.nodes if type(node) is Actions for b in node.buttons}


def test_each_phrase_stands_beside_its_fact():
    lines = ask(PROBLEM)["text"].splitlines()
    assert lines[0].startswith("15.5%")
    assert lines[1:4] == [
        "“2% of hens have the disease” → P(disease) = 2%",
        "“90% of hens with the disease test positive” → P(positive | disease) = 90%",
        "“10% of the others do” → P(positive | not disease) = 10%",
    ]


def test_the_numbers_can_be_changed():
    assert exact(buttons(PROBLEM)["Change numbers"].message) == Fraction(9, 58)
    assert exact(PROBLEM, "negative") == Fraction(1, 442)
    assert exact(PROBLEM, "prior 50%") == Fraction(9, 10)


@pytest.mark.parametrize(
    "typed",
    [
        PROBLEM.lower(),
        PROBLEM.replace("%", " per cent"),
        PROBLEM.replace(" test", "\ntest").replace(" the ", "\u00a0the "),
        "• " + PROBLEM.replace(". ", "\n• "),
        PROBLEM.replace("2%", "One in fifty").replace("90%", "Nine tenths").replace("10%", "1/10"),
    ],
)
def test_it_reads_the_same_however_it_was_typed(typed):
    assert exact(typed) == Fraction(9, 58)


def test_what_was_assumed_or_passed_over_is_named():
    text = ask(
        "In 2019 a shop had 3,000 customers. 40% of its customers were locals and 60% were "
        "tourists. Half of the locals and a quarter of the tourists paid cash. What is the "
        "probability that a tall customer who paid cash was a local?"
    )["text"]
    assert text.startswith("57.1%")
    assert "“local” and “tourists” as the only possibilities" in text
    assert "“2019”, “3,000” and “tall” as beside the point" in text


def test_a_draft_leaves_out_the_phrase_in_doubt_and_can_be_finished():
    message = TWO_GROUPS.replace("joggers have asthma", "the others have asthma if it is cold")
    reply, draft = ask(message), buttons(message)["Finish the draft"]
    assert reply["status"] == "unclear"
    assert "“if it is cold”" in reply["text"].splitlines()[0]
    assert draft.does == "edit"
    assert ask(draft.message)["status"] == "bounded"
    assert exact(f"P(asthma | not smokers) = 5%; {draft.message}") == Fraction(12, 19)


def test_an_unread_clue_is_asked_about_in_the_words_of_the_facts():
    reply, ways = ask(REWORDED_CLUE), buttons(REWORDED_CLUE)
    assert reply["status"] == "unclear"
    assert reply["text"].startswith("Was this observed: “take more than two days to arrive”?")
    assert "I couldn't tell from “A customer writes to praise our speed”." in reply["text"]
    assert exact(ways["Yes"].message) == Fraction(6, 6 + 12)
    assert exact(ways["No, the opposite"].message) == Fraction(54, 54 + 28)


def test_yes_to_a_clue_that_is_worded_as_a_denial_keeps_the_denial():
    message = REWORDED_CLUE.replace("take more than two days to arrive", "do not arrive intact")
    assert ask(message)["text"].startswith("Was this observed: “do not arrive intact”?")
    assert exact(message, "yes") == Fraction(6, 6 + 12)


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        *((yes, "1/3") for yes in ("yes", "Yes, it was.", "yup", "yes please", "that's right")),
        *((no, "27/41") for no in ("No", "nah", "no, it wasn't", "no, the opposite")),
    ],
)
def test_the_answer_can_be_typed(typed, expected):
    assert exact(REWORDED_CLUE, typed) == Fraction(expected)
    assert exact(REWORDED_CLUE, "help", typed, "show working") == Fraction(expected)


@pytest.mark.parametrize("other", ["negative", "undo", "why?", "no, it was lost", "yes and no"])
def test_what_is_no_answer_gets_the_question_again(other):
    *_, reply = replies(PROBLEM, REWORDED_CLUE, other)
    assert reply.headline.startswith("Please answer yes or no. Was this observed:")
    assert exact(REWORDED_CLUE, other, "yes") == Fraction(1, 3)


def test_a_new_problem_is_read_as_typed_whatever_the_last_one_named():
    earlier = "hypotheses: rain 30%, dry 70%; late: rain 50%, dry 10%; saw late"
    problem = (
        "It rains on 20% of days. If rain, the bus is late 40% of the time, and if not, 5% of the "
        "time. The bus is late. What is the probability of rain?"
    )
    assert exact(earlier, problem) == exact(REWORDED_CLUE, problem) == Fraction(8, 8 + 4)


def test_a_group_with_no_share_is_everyone_else_only_once_that_is_confirmed():
    reply = ask(TWO_GROUPS)
    assert reply["status"] == "unclear"
    assert reply["text"].startswith("Are “smokers” and “joggers” the only possibilities")
    assert exact(TWO_GROUPS, "yes") == Fraction(12, 19)  # 6 against 3.5.
    *_, denied = replies(TWO_GROUPS, "no")
    assert denied.headline == "Then I need more figures."
    assert "70%" not in denied.nodes[1].text


def test_no_yes_or_no_is_offered_where_more_than_the_clue_is_known():
    message = PROBLEM.replace("A hen tests positive", "A hen has a false positive result")
    assert "Yes" not in buttons(message)


def test_facts_that_do_not_fix_the_answer_are_asked_about():
    reply = ask(PROBLEM.replace(", and 10% of the others do", ""))
    assert reply["status"] == "unclear"
    assert "doesn't give enough" in reply["text"]


def test_facts_that_clash_are_asked_about():
    reply = ask("Half of the hens have the disease. " + PROBLEM)
    assert reply["status"] == "unclear"
    assert "“2% of hens have the disease” as a second figure for the same thing" in reply["text"]


def test_every_question_is_answered():
    text = ask(
        PROBLEM.replace("A hen tests", "What is the chance that a hen tests positive? A hen tests")
    )["text"]
    assert "11.6%" in text
    assert "15.5%" in text


def test_a_forensic_match_is_read():
    assert exact(
        "Before the DNA test, the odds that the suspect is guilty are 1 to 500. The random match "
        "probability is 1 in 20,000. What is the probability that the suspect is guilty?"
    ) == Fraction(40, 41)


def test_another_kind_of_problem_gets_the_nearest_example():
    message = "Thirty strangers meet. How likely is it that some pair were born on the same date?"
    example = buttons(message)["Edit that example"].message
    assert "birthday" in example
    assert ask(example)["status"] == "answered"


def test_a_slip_in_the_structured_language_is_mended_and_not_read():
    reply = ask("prior 1%, sensitivty 80%, false positive 9.6%, positive twice, out of 1,000")
    assert "sensitivity" in reply["suggestion"]


@pytest.mark.parametrize("filler", ["5% of hens are brown. " * 61, "and hens " * 80])
def test_a_problem_past_a_limit_is_refused(filler):
    assert ask(f"{filler}are here. {PROBLEM}")["status"] == "refused"


def test_a_fact_and_a_question_that_are_beside_the_point_are_named():
    text = ask(
        "Ten percent of the pots are cracked, and 35 percent are glazed. A potter rejects a "
        "cracked pot with probability 0.9, and rejects a sound pot with probability 0.05. Should "
        "she worry? A pot is rejected. What is the probability that it is cracked?"
    )["text"]
    assert text.startswith("66.7%")
    assert "“35 percent are glazed” and “Should she worry?” as beside the point" in text


@pytest.mark.parametrize(
    ("prior", "rest", "name"),
    [
        ("come from out of state", "come from in state", "out of state"),
        ("are 65 or older", "are under 65", "65 or older"),
        ("fail the entrance exam", "pass the entrance exam", "fail the entrance exam"),
    ],
)
def test_a_name_keeps_the_words_that_turn_it_round(prior, rest, name):
    text = ask(
        f"20% of students {prior}. 60% of those who {prior} row, and 10% of those who {rest} row. "
        f"What proportion of the students who row {prior}?"
    )["text"]
    assert text.startswith(f"60.0% chance of “{name}”")


def test_a_complement_is_not_given_a_name_of_its_own():
    reply = ask(
        "Let R be the event that it rains and L the event that the tram is late. "
        "Suppose P(R) = 0.3, P(L|R) = 0.5 and P(L|R') = 0.1. Find P(R|L)."
    )
    assert "P(L | not R) = 10%" in reply["text"]


def test_a_repeated_clue_is_shown_with_its_count():
    text = ask(PROBLEM.replace("A hen tests positive", "A hen tests positive twice"))["text"]
    assert text.startswith("62.3%")  # 2 × 81 against 98 × 1.
    assert "observed: positive twice" in text
    assert "independent" in text


def test_a_condition_is_named_by_the_opening_and_not_by_its_pronoun():
    text = ask(
        "Gout is a swelling of the joints. It affects 4% of men. A test is positive for 75% of men "
        "with gout and 10% of men without the disease. What is the chance that a man who tests "
        "positive has gout?"
    )["text"]
    assert text.startswith("23.8% chance of “gout”")  # 3 against 9.6.
    assert "beside the point" not in text  # "A man" is one of the men.


def test_a_name_does_not_end_inside_a_bracket():
    text = ask(
        "10% of welders have actinic keratosis (AK). 50% of welders with AK are fair, as are 25% "
        "of the others. What is the chance that a fair welder has AK?"
    )["text"]
    assert text.startswith("18.2%")  # 5 against 22.5.
    assert "(AK”" not in text


def test_a_fair_coin_shows_the_figure_that_it_was_given():
    text = ask(
        "A tin has three fair coins and a two-headed coin. One is picked at random and lands "
        "heads. What is the probability that it is fair?"
    )["text"]
    assert text.startswith("60.0%")  # 3 × 1/2 against 1.
    assert "P(fair) = 75%, P(lands heads | fair) = 50%" in text


@pytest.mark.parametrize(
    ("word", "slip"),
    [("positive", "postive"), ("probability", "probabilty"), ("disease", "diseaase")],
)
def test_a_slip_of_the_fingers_is_mended_and_named(word, slip):
    before, _, after = PROBLEM.rpartition(word)
    reply = ask(before + slip + after)
    assert reply["exact"] == "9/58"
    assert f"I read “{slip}” as “{word}”." in reply["text"]


def test_a_word_that_only_looks_like_a_slip_is_left_alone():
    reply = ask(
        "A fifth of the lamps in a faculty building are old. 30% of the old lamps are faulty, and "
        "5% of the new lamps are faulty. What is the probability that a faulty lamp is old?"
    )
    assert reply["exact"] == "3/5"  # 6 against 4.
    assert "I read" not in reply["text"]


def test_a_slip_that_would_change_the_answer_is_asked_about():
    reply = ask(
        "60% of the panels are powder coaetd and 40% are painted. 3% of powder coated panels and "
        "12% of painted panels show rust. A panel shows no rust. What is the probability that it "
        "was powder coated?"
    )
    assert reply["status"] == "unclear"
    assert "whether “coaetd” is a slip" in reply["text"]


def test_a_word_that_may_narrow_a_fact_is_named():
    text = ask(PROBLEM.replace("2% of hens", "2% of speckled hens"))["text"]
    assert "I took “speckled” as beside the point." in text


def test_a_remark_that_is_passed_over_is_named():
    facts, question = PROBLEM.split("A hen tests")
    text = ask(f"{facts}The barn is cold. A hen tests{question}")["text"]
    assert "I took “The barn is cold” as beside the point." in text


def test_words_taken_for_one_event_are_named():
    reply = ask(
        "Yard A makes 60% of the ropes and yard B the rest. 5% of A's ropes break, and 10% of B's. "
        "A rope snaps. What is the probability that it came from yard A?"
    )
    assert reply["exact"] == "3/7"
    assert "I took it that “snaps” means “break”." in reply["text"]


def test_like_words_with_a_figure_each_stay_two_events():
    reply = ask(
        "10% of the eggs are cracked, 4% are broken and 1% are both. "
        "What is the probability that a cracked egg is broken?"
    )
    assert reply["exact"] == "1/10"
    assert "means" not in reply["text"]


def test_what_a_result_leads_to_stands_for_it():
    reply = ask(
        "10% of fuses are faulty. A test is negative for 20% of faulty fuses and 90% of good ones. "
        "A fuse is shipped only if the result is negative. What share of shipped fuses are faulty?"
    )
    assert reply["exact"] == "2/83"
    assert "I took it that “shipped” means “negative”." in reply["text"]


def test_stated_independence_stands_beside_its_words():
    reply = ask(
        "10% of tiles are chipped and 4% are stained. The two faults occur independently. "
        "Find the probability that a tile is chipped or stained."
    )
    assert reply["exact"] == "17/125"
    assert (
        "“The two faults occur independently” → chipped and stained are independent"
        in (reply["text"])
    )


def test_a_face_before_half_is_no_fraction():
    reply = ask(
        "Of my dice, 10% are loaded. A loaded die shows a six half the time, and any other die "
        "shows a six one time in six. A die shows a six. What is the probability that it is loaded?"
    )
    assert "more than 100%" not in reply["text"]
    assert reply["exact"] in (None, "1/4")
