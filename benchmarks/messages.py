"""One test, from the message: to Block Kit, and as a command."""

import sys
from collections.abc import Iterator
from random import Random

from pgmpy.factors.discrete import TabularCPD
from pgmpy.inference import VariableElimination
from pgmpy.models import DiscreteBayesianNetwork

from benchmarks.kinds import one_test
from benchmarks.measure import Row, race, run, run_bayesbot
from bot.conversation import respond_quickly
from bot.slack.questions import Place, Question
from bot.slack.replies import draft
from bot.slack.tickets import Issuer
from bot.storage.conversations import State

random = Random()


def rows() -> Iterator[Row]:
    yield message_row()
    yield command_row()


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
    ours, theirs = race(
        [one_test() for _ in range(30)],
        lambda message: run_bayesbot("ask", message),
        lambda _: run(sys.executable, "-c", "import lark, flint"),
    )
    return Row("`bayesbot ask`", ours, peer="importing lark and flint", theirs=theirs, goal=0.5)
