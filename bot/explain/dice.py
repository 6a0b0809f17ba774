"""The sum of dice: count the rolls."""

from bot.document import Node, Note, Paragraph, Reply
from bot.explain.chance import (
    about,
    awaiting,
    big,
    by_stretch,
    by_value,
    conditioning,
    giving,
    measurement,
    odds,
)
from bot.explain.wording import headline
from engine.dice import Dice
from engine.distributions import square_root
from engine.events import And, Event
from engine.stretches import Asked
from grammar import writing
from grammar.kinds.chance import events
from grammar.kinds.dice import written

_MOST_ROWS, _MOST_QUICK_SIDES = 20, 600
_in_words = events.in_words(writing.number, is_whole=True)


def explain(question: Dice) -> Reply:
    (roll, asked), chance = question, question.answer()
    wanted = events.phrase(Asked(asked.event), _in_words)
    low, high = roll.ends
    if asked.given is None:
        ways = _ways(question, asked.event, wanted)
    else:
        known = _ways(question, asked.given, events.phrase(Asked(asked.given), _in_words))
        ways = f"{known}. Of those, {_ways(question, And((asked.event, asked.given)), wanted)}"
    nodes: list[Node] = [
        headline(chance, f"that {written(roll)} comes to {events.phrase(asked, _in_words)}"),
        *odds(chance),
        Paragraph(
            f"There are {big(roll.outcomes)} equally likely rolls, and {ways}. "
            f"Totals run from {low:,} to {high:,}, and average {about(roll.mean)}."
        ),
        _assumptions(question),
    ]
    return Reply("answered", nodes, chance, wanted=awaiting(asked))


def working(question: Dice) -> list[Node]:
    roll, asked = question
    low, high = roll.ends
    rule = (
        "Tell the dice apart, so that a 1 and a 2 is not the same roll as a 2 and a 1. Then every "
        f"roll is equally likely, and a total's chance is its share of all {big(roll.outcomes)}. "
        f"The total has a standard deviation of {measurement(square_root(roll.variance))}."
    )
    if high - low < _MOST_ROWS:
        table = by_value("total", asked, roll, range(low, high + 1))
    else:
        table = by_stretch("total", asked, roll)
    return [Paragraph(rule), table, *conditioning(asked, _in_words), _assumptions(question)]


def is_quick(question: Dice) -> bool:
    cuts = len(list(question.asked.atoms()))
    return cuts * sum(map(abs, question.roll.dice)) <= _MOST_QUICK_SIDES


def _ways(question: Dice, event: Event, wanted: str) -> str:
    return giving(
        question._replace(asked=Asked(event)).answer().value * question.roll.outcomes, wanted
    )


def _assumptions(question: Dice) -> Note:
    is_one = len(question.roll.dice) == 1
    return Note(f"I took the {'die to be fair' if is_one else 'dice to be fair and independent'}.")
