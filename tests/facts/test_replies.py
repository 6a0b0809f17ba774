"""Wordings, follow-ups and dead ends, with answers worked out by pencil from the rules."""

import subprocess
import sys
from fractions import Fraction

import pytest
from flint import fmpq

from bot.conversation import respond_quickly
from bot.document import Picture
from engine.facts import Conditional, Facts, Statement
from tests.asking import ask, exact, replies

# The four outcomes have chances 0.2 (both), 0.3 (only A), 0.1 (only B) and 0.4 (neither).
TWO = "P(A) = 0.5, P(B) = 0.3, P(A and B) = 0.2"
TEST = "P(C) = 1%, P(M|C) = 80%, P(M|~C) = 9.6%, P(C|M)?"
MACHINES = "P(M1)=.45, P(M2)=.35, P(M3)=.2, P(D|M1)=.02, P(D|M2)=.04, P(D|M3)=.05, P(M2|D)?"


@pytest.mark.parametrize(
    ("answer", "questions"),
    [
        ("3/5", ["A U B", "either A or B", "at least one", "either", "(A' n B')'"]),
        ("2/5", ["neither A nor B", "neither", "Ā ∩ B̄", "exactly one", "none"]),
        ("3/10", ["A but not B", "A \\ B", "A n B'", "A, -B"]),
        ("1/5", ["both A and B", "both", "exactly 2"]),
        ("2/3", ["A / B", "A if B", "a given b"]),
        ("1/3", ["both | at least one"]),
        ("7/10", ["-B", "non-B"]),
    ],
)
def test_ways_to_write_an_event(answer, questions):
    for question in questions:
        assert exact(f"{TWO}, P({question})?") == Fraction(answer), question


@pytest.mark.parametrize(
    ("message", "answer"),
    [
        ("Let A and B be independent events with P(A) = 0.3 and P(B) = 0.4. Find P(A ∪ B).", ".58"),
        ("Two events A and B are such that P(A) = 1/3 and P(B|A) = 1/4. Determine P(A∩B)", "1/12"),
        (f"{TWO}, find a) P(A | B), b) P(B | A)", ".4"),
        ("P(A) = P(B) = 0.5, A is independent of B, P(A or B)?", ".75"),
        ("P(A) = .2, P(B) = .5, A implies B, P(A | B)?", ".4"),
        ("P(A | B) = .3, A and B are independent, P(A)?", ".3"),
        ("P(D) = 1%, P(+ | D) = 90%, P(- | ~D) = 95%, P(D | +)?", "2/13"),
        ("P(smoker)=.2, P(ill|smoker)=.1, P(ill|non-smoker)=.01, P(a smoker|ill)?", "5/7"),
        ("P(A+) = .3, P(A-) = .06, A+ and A- are mutually exclusive, P(A+ or A-)?", ".36"),
        ("P(A)=.4, P(B)=.1, P(AB)=.04, A, B and AB are disjoint, P(A or AB)?", ".44"),
        ("P(X = 1) = .2, P(X = 2) = .3, P(X = 1 or X = 2)?", ".5"),
        ("P(A) = 0, P(B | A) = .4, P(B | ~A) = .2, P(B)?", ".2"),
        ("P(A) = .5, P(B | A) = 0, P(C | A, B) = .3, P(C | A, ~B) = .1, P(C | A)?", ".1"),
        ("P(A)=.5, P(B)=.2, P(C)=.1, P(A, B, C) if A, B and C are independent?", ".01"),
        ("P(A) = .5, P(B) = .3, A and not B are independent, P(A and B)?", ".15"),
        ("P(A) = .4, P(B) = .5, A ∩ B = ∅, P(A ∪ B)", ".9"),
        ("P(A) >= .3, P(not A) >= .7, P(A)?", ".3"),
        ("P(S | D) = .9, P(T | D) = .8, S and T are independent given D, P(S, T | D)?", ".72"),
        ("prior 1%, sensitivity 80%, false positive 9.6%, P(H and E)?", ".008"),
        ("sensitivity 80%, P(E | ~H) = 9.6%, P(H | E) = 50%, P(H)?", "3/28"),
    ],
)
def test_wordings(message, answer):
    assert exact(message) == exact(ask(message)["reading"]) == Fraction(answer)


def test_independence_given_one_of_several_rivals_does_not_lump_the_others():
    likelihoods = zip("FGH", (0.1, 0.5, 0.9), strict=True)
    facts = [f"P({h}) = 1/3, P(S|{h}) = {p}, P(T|{h}) = {p}" for h, p in likelihoods]
    links = "F, G and H form a partition, S and T are independent given F"
    assert exact(", ".join([*facts, links, "P(H | S and T)?"])) == Fraction(81, 107)


@pytest.mark.parametrize(
    ("messages", "answer"),
    [
        ([TEST, "P(C) = 10%"], "25/52"),
        ([TEST, "P(~C) = 90%"], "25/52"),
        ([TEST, "P(C and M)?", "P(~M | ~C) = 99%", "P(C | M)?"], "80/179"),
        ([TEST, "negative"], "25/11212"),
        (["P(X+)=.5, P(Y+|X+)=.8, P(Y-|X-)=.9, P(X+|Y+)?", "P(Y-|X-) = .8"], ".8"),
        (["prior 1%, sensitivity 80%, false positive 9.6%", "P(H and E)?", "prior 10%"], ".08"),
        ([f"{TWO}, P(A | B)?", "P(B and A) = .1"], "1/3"),
        (["P(A) = .4, P(B) = .5, independent, P(A or B)?", "what if they are disjoint?"], ".9"),
        ([TWO, "P(B | A)?"], ".4"),
        ([MACHINES, "M1, M2 and M3 form a partition"], "14/33"),
        ([MACHINES, "M1, M2 and M3 form a partition", "P(D | M1) = 10%"], "14/69"),
        (["P(A and B) = .2, P(A or B) = .7, independent, P(B)?", "0.4"], ".5"),
    ],
)
def test_follow_ups(messages, answer):
    assert exact(*messages) == Fraction(answer)


def test_a_follow_up_keeps_every_part_of_a_question_about_one_test():
    # Of 1,000: 80 true positives, 20 misses and 90 false alarms.
    reply = ask("P(D)=.5, P(T|D)=.8, P(T|~D)=.1, P(T)? P(D|T)? P(D|~T)?", "P(D) = .1")
    assert "3 answers: 17.0%, 47.1% and 2.4%" in reply["text"]


def test_one_test_gets_the_same_reply_in_either_notation():
    named = 'hypothesis "C", evidence "M", prior 1%, sensitivity 80%, false positive 9.6%'
    assert ask(TEST) == ask(named)


@pytest.mark.parametrize(
    ("message", "answer"),
    [(f"{TWO}, P(AB')?", ".3"), (f"{TWO}, P(only B)?", ".1"), (f"{TWO}, P(Bc)?", ".7")],
)
def test_a_name_built_from_other_events_is_asked_about(message, answer):
    assert exact(ask(message)["suggestion"]) == Fraction(answer)


@pytest.mark.parametrize(
    ("message", "status", "words"),
    [
        ("P(A) < .3, P(A) >= .3, P(B)?", "impossible", "can't both be true"),
        (".2 < P(A) <= .5, P(A) = .2, P(B)?", "impossible", "“P(A) > 20%” and “P(A) = 20%”"),
        ("P(A | B) = 0, P(A | B) = 1, P(A)?", "impossible", "can't both be true"),
        ("P(A)=.5, P(A,B)=.5, P(C | A, ~B)=.3, P(C)?", "impossible", "“A and not B” can't happen"),
        ("P(A) = .3, P(A | B and not B)?", "impossible", "By logic alone"),
        ("P(A) = .5, P(A or B) = .5, P(C | B, ~A)?", "impossible", "has no value"),
        ("P(A, B) = .5, P(A or B) = .6, independent, P(A)?", "impossible", "can't all be true"),
        ("P(A, B) = .2, P(A or B) = .7, independent, P(A)?", "unclear", "I need P(A) or P(B)"),
        ("P(A) = 0.5 P(B), P(B) = .4, P(A)?", "unclear", "inside a formula"),
        ("P(A) * P(B) = .2, P(A)?", "unclear", "inside a formula"),
        ("P(A | B) = P(A), P(A) = .2, P(A | B)?", "unclear", "inside a formula"),
        ("P(X > 1) = .5, P(X > 2)?", "unclear", "can't relate"),
        ("P(A)=.1, P(B)=.2, P(C)=.3, P(A | at least one)?", "unclear", "Which events"),
        ("P(A)=.1, P(B)=.2, A and B are dependent, P(A, B)?", "unclear", "never assume"),
        ("prior 1%, P(M | C) = 80%, P(C and M)?", "unclear", "which event is the hypothesis"),
        (", ".join(f"P(E{n}) = .1" for n in range(9)) + ", P(E1)?", "refused", "8 events"),
        ("P(A) < .3, P(B | A) = .5, P(A and B)?", "bounded", "to 0% or 15%, but not reach it"),
        ("P(rain) = .3, P(wind) = .2, P(rain and wnd)?", "bounded", "Did you mean “wind”?"),
        (MACHINES, "bounded", "mutually exclusive and exhaustive, it is 42.4%"),
        ("P(A|B)=.5, P(B|A)=.25, P(A or B)=.5, P(A)?", "answered", "So P(A) = p1 + p2 = 40%"),
        (f"{TWO}. Are A and B independent?", "answered", "P(A) × P(B) = 50% × 30% = 15%"),
        (f"{TWO}. Is A independent of B?", "answered", "No: "),
        ("P(A) = 1/3, P(A | B) = 1/3, are they independent?", "answered", "Yes: "),
        ("P(A) = .7, P(B) = .6, are they mutually exclusive?", "answered", "No: "),
        ("P(A) = .7, P(B) = .6, are they independent?", "unclear", "P(A and B) would settle it"),
    ],
)
def test_what_the_reply_says(message, status, words):
    reply = ask(message)
    assert (reply["status"], words in reply["text"]) == (status, True), reply["text"]


def test_only_small_questions_with_one_answer_run_on_the_event_loop():
    assert respond_quickly(f"{TWO}, P(not B | not A)?").is_answer
    assert respond_quickly("P(A) = .7, P(B) = .6, P(A and B)?") is None
    assert respond_quickly("P(A) = .3, P(A and B) = .4, P(B)?") is None


def test_a_plain_question_does_not_load_the_solver():
    script = (
        "import sys; from bot.conversation import respond;"
        "assert respond('P(A) = .01, P(B) = .02, P(C | A) = .5, P(A and C)?').status == 'answered';"
        "assert 'z3' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_the_solver_stops_at_its_deadline():
    question = Facts((Statement(Conditional("A"), fmpq(1, 2)),), Conditional("A", "B"))
    with pytest.raises(TimeoutError):
        question.answer(seconds=0)


@pytest.mark.parametrize("event", ["A or B but not both", "either A or B, but not both"])
def test_but_after_or_is_asked_about(event):
    reply = ask(f"{TWO}, P({event})?")
    assert reply["status"] == "unclear"
    assert exact(reply["suggestion"]) == Fraction(2, 5)


def test_but_on_the_other_side_of_given_is_not():
    assert exact(f"{TWO}, P(A or B given A but not B)?") == 1


@pytest.mark.parametrize(
    ("message", "figures"),
    [
        (f"{TWO}, are A and B independent?", ["20.0%", "15%"]),
        ("P(A) = 0.7, P(B) = 0.6, are A and B mutually exclusive?", ["30.0% to 60.0%", "0%"]),
        ("P(A) = 0.5, P(B) = 0.4, P(C) = 0.1, independent, P(all)?", ["40%", "2.0%"]),
    ],
)
def test_a_verdict_and_three_events_have_a_picture(message, figures):
    *_, reply = replies(message, "picture")
    [picture] = [node for node in reply.nodes if isinstance(node, Picture)]
    assert all(figure in picture.alt for figure in figures)


@pytest.mark.parametrize("letter", "ACDEHSTs")
def test_any_letter_can_name_an_event(letter):
    message = "P(@) = 0.4, P(B | @) = 0.1, P(B | not @) = 0.3, P(B and @)?"
    assert exact(message.replace("@", letter)) == Fraction(1, 25)
