"""Bayes questions, from the message: to a reply, to Block Kit, and as a command."""

import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random

from pgmpy.factors.discrete import TabularCPD
from pgmpy.inference import VariableElimination
from pgmpy.models import DiscreteBayesianNetwork

from benchmarks.measure import Row, answered, race
from bot.conversation import respond_quickly
from bot.slack.questions import Place, Question
from bot.slack.replies import draft
from bot.slack.tickets import Issuer
from bot.storage.conversations import State

random = Random()


def rows() -> Iterator[Row]:
    yield message_row()
    yield command_row()
    for what, draw, count in (
        ("One test", one_test, 500),
        ("100 clues, each seen 10⁹ times", many_clues, 10),
        ("3 hypotheses, 1 clue", lambda: many_hypotheses(3, 1), 200),
        ("100 hypotheses, 11 clues (12,000 characters)", lambda: many_hypotheses(100, 11), 10),
        ("A forensic match", match, 200),
        (
            "Backwards",
            lambda: f"prior {percent()}, sensitivity {percent()}, posterior 99%, fp?",
            200,
        ),
    ):
        yield Row(f"Message to reply: {what}", *race([draw() for _ in range(count)], answered))


def message_row() -> Row:
    def ours(numbers):
        text = "prior {}%, sensitivity {}%, false positive {}%".format(*numbers)
        question = Question("T", "U", text, Place("C", response_url="private"))
        reply = respond_quickly(text)
        return draft(question, reply, State(), Issuer("T", "U", State(reply.steps)))

    def with_pgmpy(numbers):
        prior, hit, alarm = (number / 100 for number in numbers)
        network = DiscreteBayesianNetwork([("truth", "test")])
        network.add_cpds(
            TabularCPD("truth", 2, [[prior], [1 - prior]]),
            TabularCPD("test", 2, [[hit, alarm], [1 - hit, 1 - alarm]], ["truth"], [2]),
        )
        answer = VariableElimination(network).query(["truth"], {"test": 0}, show_progress=False)
        return float(answer.values[0])

    inputs = [[random.randint(1, 999) / 10 for _ in range(3)] for _ in range(2000)]
    time, theirs = race(inputs, ours, with_pgmpy)
    return Row("Message to Block Kit, one test", time, peer="pgmpy", theirs=theirs, goal=1)


def command_row() -> Row:
    # As installed: with bytecode, which the first run writes.
    env = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}

    def run(*command):
        subprocess.run(command, env=env, check=True, capture_output=True)

    ours, theirs = race(
        [one_test() for _ in range(30)],
        lambda message: run(Path(sys.executable).with_name("bayesbot"), "ask", message),
        lambda _: run(sys.executable, "-c", "import lark, flint"),
    )
    return Row("`bayesbot ask`", ours, peer="importing lark and flint", theirs=theirs, goal=0.5)


def percent() -> str:
    return f"{random.randint(1, 989) / 10}%"


def one_test() -> str:
    return f"prior {percent()}, sensitivity {percent()}, false positive {percent()}"


def match() -> str:
    return f"prior {percent()}, random match 1 in {random.randint(2, 10**9)}, lab error 0.1%"


def many_clues() -> str:
    clues = (f"t{n}: sens {percent()}, fp {percent()}, positive 10^9 times" for n in range(100))
    return f"prior {percent()}; {'; '.join(clues)}"


def many_hypotheses(hypotheses: int, clues: int) -> str:
    def listed(draw):
        return ", ".join(f"h{n} {draw()}" for n in range(hypotheses))

    lists = [f"c{n}: {listed(lambda: f'{random.randint(1, 99)}%')}" for n in range(clues)]
    return "; ".join([f"hypotheses: {listed(lambda: random.randint(1, 9))}", *lists])
