"""Facts that fix the answer: the rules that lead to it and, for two events, the counts."""

from flint import fmpq

from bot.document import Node, Note, Paragraph, Reply, Table
from bot.explain.facts import equations, steps
from bot.explain.facts.notes import assumptions
from bot.explain.wording import headline, named, population_note
from engine.events import Event, Not, opposite
from engine.facts import Conditional, Facts
from engine.facts.table import Crosstab, crosstab
from engine.numbers import Chance
from grammar.kinds.facts.notation import clause, phrase

_MOST_LINES, _MOST_LINES_OF_WORKING = 8, 40


def explain(question: Facts, value: fmpq) -> Reply:
    chance = Chance.of(value)
    table = crosstab(question, chance)
    nodes: list[Node] = [
        headline(chance, of(question.asked)),
        Paragraph(derivation(question, value, _MOST_LINES)),
        *(_frequencies(question, table) if table else ()),
        *assumptions(question),
        *population_note(question.population, table.counts if table else None),
    ]
    return Reply("answered", nodes, chance, counts=table.counts.rows if table else None)


def working(question: Facts, value: fmpq) -> list[Node]:
    nodes: list[Node] = [Paragraph(derivation(question, value))]
    if (taken := question.working()) and len(taken) <= _MOST_LINES_OF_WORKING:
        nodes.append(Note("\n".join(steps.reasons(taken))))
    return [*nodes, *assumptions(question)]


def of(probability: Conditional) -> str:
    """What follows "chance" in a headline."""
    event, given = probability
    return f"of {in_words(event)}" + (f" given {in_words(given)}" if given else "")


def in_words(event: Event) -> str:
    return named(phrase(event))


def derivation(question: Facts, value: fmpq, most: int = _MOST_LINES_OF_WORKING) -> str:
    taken = question.working()
    if taken is None or len(taken) > _MOST_LINES_OF_WORKING:
        return equations.solution(question, value)
    if not taken:
        if stated := question.rules.stated.get(question.share):
            return f"That is one of the facts: {clause(stated)}."
        return "That is certain by logic alone, whatever the facts."
    lines = steps.lines(question, taken)
    if len(lines) > most:
        lines[: -most // 2] = [
            f"It takes {len(lines)} steps; say “why” for them all. The last are:"
        ]
    return "\n".join(lines)


def _frequencies(question: Facts, table: Crosstab) -> list[Node]:
    (event, given), counts = question.asked, table.counts
    about = "" if counts.is_whole else "about "
    text = f"Picture {counts.population:,} {question.names.members or 'cases'}. "
    if given:
        text += f"{in_words(given)} holds in {about}{table.whole:,} of them, and "
    part = f"{about}{table.part:,}" if table.part else "none"
    text += f"{in_words(event)} holds in {part} of {'those' if given else 'them'}."
    (hits, misses), (alarms, clear) = counts.rows
    rows = [(table.evidence, hits, alarms), (opposite(table.evidence), misses, clear)]
    rows.sort(key=lambda row: isinstance(row[0], Not))
    body = [(phrase(name), true, false) for name, true, false in rows]
    body.append(("total", hits + misses, alarms + clear))
    header = [
        "",
        *[phrase(e) for e in (table.hypothesis, Not(table.hypothesis))],
        "total",
    ]
    cells = [[name, f"{true:,}", f"{false:,}", f"{true + false:,}"] for name, true, false in body]
    return [Paragraph(text), Table([header, *cells])]
