"""Practice, played as a learner would: from the words on the screen."""

import json
import re
import subprocess
import sys
from fractions import Fraction

import pytest

from bot.conversation import APOLOGY, respond
from bot.terminal import plain_text


class Learner:
    steps = ()

    def say(self, message):
        self.reply = respond(message, self.steps)
        assert self.reply.headline != APOLOGY
        self.steps = self.reply.steps
        return plain_text(self.reply)


def rates(text):
    """The prior and the two rates of an easy story about one test."""
    return [Fraction(number) / 100 for number in re.findall(r"([\d.]+)%", text)[:3]]


def posterior(text):
    prior, hit, alarm = rates(text)
    return prior * hit / (prior * hit + (1 - prior) * alarm)


def counts(text):
    prior, hit, alarm = rates(text)
    everyone = int(re.search(r"Picture ([\d,]+)", text)[1].replace(",", ""))
    true, false = everyone * prior * hit, everyone * (1 - prior) * alarm
    return [everyone * prior, true, false, true + false]


def test_the_counts_are_built_step_by_step_and_whole_problems_follow():
    learner = Learner()
    story = learner.say("practice")
    assert "made up" in story
    for number, count in enumerate(counts(story), 2):
        said = learner.say(f"{count} people")
        assert said.startswith("Yes") and f"Step {number} of 5" in said
    assert learner.say(str(posterior(story))).startswith("Right")
    assert "Step" not in learner.say("next")


def test_a_wrong_count_gets_a_second_try_and_then_the_working():
    learner = Learner()
    group = counts(learner.say("practice"))[0]
    assert "too many. Try again" in learner.say(str(group + 1))
    assert learner.say("hint").startswith("Take ")
    assert f"is {group}.\nStep 2" in learner.say(str(group + 2))


def test_a_slip_is_named_and_remembered():
    learner = Learner()
    _, hit, _ = rates(learner.say("quiz easy test"))
    assert "looks like" in learner.say(f"{hit * 100}%")
    assert learner.say(str(posterior(learner.say("next")))).startswith("Right")
    farewell = learner.say("stop")
    assert "1 of 2" in farewell and "read backwards" in farewell


def test_a_hint_breaks_a_whole_problem_into_steps():
    learner = Learner()
    learner.say("quiz")
    assert "Step 1 of" in learner.say("hint")


def test_help_and_typos_keep_the_practice_and_a_question_ends_it():
    learner = Learner()
    group = counts(learner.say("practice"))[0]
    for aside in ("help", "asdf", "", "explain prior"):
        learner.say(aside)
    assert learner.say(str(group)).startswith("Yes")
    assert learner.say("prior 50%, LR 3").startswith("75.0%")
    assert "90.0%" in learner.say("prior 75%")


def test_an_unknown_topic_lists_the_known_ones():
    assert "medicine" in Learner().say("practice basket weaving")


@pytest.mark.parametrize("forged", [None, -1, 10**30, "x", "done", [[]], ["x"], 1.5, {}])
def test_a_forged_session_breaks_nothing(forged):
    fields = json.loads(respond("practice").steps[0].removeprefix("practice "))
    for place in range(len(fields)):
        step = "practice " + json.dumps([*fields[:place], forged, *fields[place + 1 :]])
        for message in ("hint", "5", "next", "stop", "answer"):
            assert respond(message, (step,)).headline != APOLOGY


def test_the_command_line():
    command = [sys.executable, "-c", "from bot.cli import main; exit(main())", "practice", "spam"]
    done = subprocess.run(
        command, input="hint\nanswer\nstop\nhelp\n", capture_output=True, text=True
    )
    assert done.returncode == 0
    assert "Here is how it goes" in done.stdout and done.stdout.endswith("start again.\n\n")


def test_why_gets_a_hint():
    learner = Learner()
    learner.say("practice")
    assert learner.say("why?") == learner.say("hint")


def test_a_second_guess_is_marked_but_not_counted():
    learner = Learner()
    story = learner.say("quiz easy test")
    learner.say("100%")
    assert learner.say(str(posterior(story))).startswith("Right")
    assert learner.reply.verdict is None
    assert "0 of 1" in learner.say("stop")
