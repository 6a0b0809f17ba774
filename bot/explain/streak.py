"""After a streak: the gambler's fallacy."""

from bot.document import Actions, Button, Node, Note, Paragraph, Reply, Table
from bot.explain.trials import fairness
from bot.explain.wording import figure, headline
from engine.numbers import Chance
from engine.streak import Streak
from grammar.kinds.chance import words


def explain(question: Streak) -> Reply:
    chance, run = question.answer(), _run(question)
    name = words.plural(question.outcome, question.length == 1)
    learning = f"{question.length:,} {name} in {question.length:,} trials, P(next)?"
    nodes: list[Node] = [
        headline(chance, f"of {words.singly(question.asked)} next, the same as before {run}"),
        Paragraph(
            "Independent tries have no memory. Feeling that a change is now due is the gambler's "
            f"fallacy. Beforehand, the chance of {run} was {figure(question.run())}. But that has "
            "happened now, and only one try is still open."
        ),
        _assumptions(question),
        Actions([Button("If the rate is unknown", learning)]),
    ]
    return Reply("answered", nodes, chance)


def working(question: Streak) -> list[Node]:
    run, again = question.run(), Chance.of(question.chance)
    rows = [
        ["then", "chance beforehand", "share"],
        [
            "the same again",
            figure(question._replace(length=question.length + 1).run()),
            figure(again),
        ],
        ["a change", figure(run.value * again.complement), figure(again.opposite)],
    ]
    rule = (
        f"Two futures start with {_run(question)}. Each has the streak's chance, {figure(run)}, "
        "times that of its last try. The streak's chance is in both, so it cancels."
    )
    return [Paragraph(rule), Table(rows), _assumptions(question)]


def is_quick(question: Streak) -> bool:
    return True


def _run(question: Streak) -> str:
    return f"{question.length:,} {words.plural(question.outcome, question.length == 1)} in a row"


def _assumptions(question: Streak) -> Note:
    known = fairness(question.outcome) if question.is_fair else "I took the chance as known."
    return Note(
        f"{known} I took the tries as independent. If the chance is in doubt, a streak is "
        "evidence of more of the same, and never of a change."
    )
