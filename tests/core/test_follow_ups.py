from fractions import Fraction as F

import pytest

from bot import form
from bot.conversation import respond, respond_quickly
from bot.document import Actions
from tests.asking import ask, exact

TEST = "prior 10%, sensitivity 80%, false positive 20%"
TWO_TESTS = "prior 10%; screen: sens 80%, fp 20%; confirm: sens 90%, fp 10%"
COINS = "hypotheses: fair 3, trick 1; heads: fair 1/2, trick 1; P(trick)?"


def chance(*factors):
    odds = F(1)
    for factor in factors:
        odds *= F(factor)
    return odds / (1 + odds)


@pytest.mark.parametrize(
    ("messages", "answer"),
    [
        ([TEST, "miss rate 40%"], chance("1/9", 3)),
        ([TEST, "LR 9"], chance("1/9", 9)),
        ([TEST, "then LR 9"], chance("1/9", 4, 9)),
        ([TEST, "again", "again", "negative"], chance("1/9", 4, 4, "1/4")),
        ([TEST, "prior 50%", "negative", "undo", "undo"], chance("1/9", 4)),
        ([TEST, "prior 50%", "why?", "help", "blah", "negative"], chance("1/4")),
        ([TEST, "NPV?", "prior 50%"], 1 - chance("1/4")),
        ([TWO_TESTS, "screen: fp 10%"], chance("1/9", 8, 9)),
        ([TWO_TESTS, "negative"], chance("1/9", 4, "1/9")),
        (["sensitivity 80%, false positive 20%", "1 in 10"], chance("1/9", 4)),
        (["prior 10%", "sensitivity 80%", "20%"], chance("1/9", 4)),
        (["prior 10%, LR 4", "negative", "0.25"], chance("1/9", "1/4")),
        ([COINS, "again"], chance("1/3", 4)),
        ([COINS, "hypotheses: fair 1"], chance(2)),
        ([COINS, "heads: trick 3/4"], chance("1/3", "3/2")),
        ([COINS, "prior 10%, sensitivity 80%", "20%"], chance("1/9", 4)),
    ],
)
def test_conversations(messages, answer):
    assert exact(*messages) == answer


def test_a_reply_says_what_changed_and_how_the_answer_moved():
    text = ask(TEST, "prior 50%")["text"]
    assert "I changed “prior 10%” to “prior 50%”. The answer was 30.8%; now it is 80.0%." in text


def test_answers_to_different_questions_are_not_compared():
    assert "The answer was" not in ask(COINS, "P(fair)?")["text"]


def test_a_follow_up_that_fits_two_tests_is_asked_about():
    reply = ask(TWO_TESTS, "sensitivity 99%")
    assert reply["status"] == "unclear"
    assert "“screen” or “confirm”" in reply["text"]


def test_undo_stops_at_the_first_question():
    assert ask(TEST, "prior 50%", "undo", "undo")["text"] == "There is nothing to undo."


def test_each_button_does_what_it_says():
    reply = respond(TEST)
    (buttons,) = [node.buttons for node in reply.nodes if isinstance(node, Actions)]
    messages = {button.label: button.message for button in buttons}
    assert exact(TEST, messages["If negative"]) == chance("1/9", "1/4")
    assert exact(TEST, messages["Test again"]) == chance("1/9", 16)
    assert "P(H | E) =" in ask(TEST, messages["Show working"])["text"]


def test_heavy_work_is_left_for_a_worker():
    assert respond_quickly(TEST) == respond(TEST)
    assert respond_quickly("prior 1%" + ", LR 2" * 50) is None


def test_the_form_keeps_the_rest_of_the_question():
    message = f'hypothesis "flu", {TEST}, negative'
    fields = form.fields(message) | {"prior": "1 in 2"}
    reply = ask(form.check(fields, message))
    assert F(reply["exact"]) == chance("1/4")
    assert "flu" in reply["text"]


def test_the_form_names_each_bad_field():
    errors = form.check({"prior": "120%", "sensitivity": "80%", "false_positive": "lots"})
    assert errors.keys() == {"prior", "false_positive"}


def test_a_description_has_no_numbers_to_draw_or_change(tmp_path):
    (table := tmp_path / "pets.csv").write_text("pet,age\ncat,3\ndog,5\ncat,9\n")
    labels = {button.label for button in respond("describe", data=table).nodes[-1].buttons}
    assert labels
    assert labels.isdisjoint({"Picture", "Change numbers"})
