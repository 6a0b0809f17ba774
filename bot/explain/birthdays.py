"""Shared birthdays: it is the pairs that count."""

from bot.document import Actions, Button, Node, Note, Paragraph, Reply, Table
from bot.explain.chance import in_counts, odds
from bot.explain.wording import counted, figure, headline
from engine.birthdays import Birthdays
from grammar import figures

_MOST_QUICK_PEOPLE = 200


def explain(question: Birthdays) -> Reply:
    people, days, is_mine, is_negated = question
    chance, group = question.answer(), f"{people:,} {'person' if people == 1 else 'people'}"
    if is_mine:
        event = f"{'none' if is_negated else 'at least one'} of {group} shares your birthday"
        reason = f"Only your own day counts, so each person is one chance in {days:,}."
    else:
        event = f"{'no' if is_negated else 'at least'} two of {group} share a birthday"
        reason = (
            f"It is the pairs that count. {group} make {counted(question.pairs, 'pair')}, and each "
            f"pair has a 1 in {days:,} chance of a match."
        )
    if people > days and not is_mine:
        reason = "There are more people than days, so some must share one."
    nodes: list[Node] = [
        headline(chance, f"that {event}"),
        *odds(chance),
        Paragraph(reason),
        *in_counts(chance, "such groups", f"to have {'no' if is_negated else 'a'} match"),
        _assumptions(question),
    ]
    if not is_mine:
        nodes.append(Actions([Button("Sharing mine", "P(shared birthday with me)?", "follow up")]))
    return Reply("answered", nodes, chance, wanted="group of")


def working(question: Birthdays) -> list[Node]:
    people, days = question.people, question.days
    if question.is_mine:
        product = f"Each person misses your day with chance {days - 1}/{days}. For all {people:,}"
        product += f" to miss it takes ({days - 1}/{days})^{people:,}"
    else:
        factors = [f"{max(days - before, 0)}/{days}" for before in (0, 1, 2)[:people]]
        factors += ["…"] * (people > 4) + [f"{max(days - people + 1, 0)}/{days}"] * (people > 3)
        product = f"Each newcomer must miss every birthday so far: {' × '.join(factors)}"
    rule = (
        f"Find the chance of no match first. {product} = {figure(question.no_match())}. "
        "A match is the rest."
    )
    sizes = sorted({max(people * share // 4, 1) for share in (1, 2, 3, 4, 8)})
    rows = [[f"{n:,}", figures.percent(question._replace(people=n).answer())] for n in sizes]
    return [Paragraph(rule), Table([["people", "chance"], *rows]), _assumptions(question)]


def is_quick(question: Birthdays) -> bool:
    return question.people <= _MOST_QUICK_PEOPLE


def _assumptions(question: Birthdays) -> Note:
    others = " The count leaves you out." * question.is_mine
    return Note(
        f"I took {question.days:,} equally likely days, and the birthdays as independent: no "
        f"twins.{others}"
    )
