"""The parts of a reply that are asked for: a breakdown, the likeliest rows, the clues' weights."""

from collections import Counter
from math import prod

from flint import fmpq

from bot.document import Node, Paragraph, Table
from bot.explain.wording import counted, figure, named
from engine.events import Event
from engine.numbers import ZERO, Chance, Number
from engine.tables import Query
from grammar import figures, writing
from grammar.kinds.tables import cells
from grammar.kinds.tables.questions import Question
from grammar.kinds.tables.reading import written
from grammar.kinds.tables.source import LISTED_ROWS

_MOST_ROWS, _LONGEST_PHRASE, _LONGEST_HEADING = 20, 200, 24


def breakdown(question: Question) -> list[Node]:
    query = question.query
    parts = query.breakdown()
    largest = sorted(parts, key=lambda label: -sum(group.size for group in parts[label].groups))
    shown = {label: parts[label] for label in sorted(largest[:_MOST_ROWS], key=_place)}
    header = [heading(query.given), "the rest"] if query.given else [heading(query.event)]
    rows = [
        [_cut(label), *map(_cell, part.contrast()[: len(header)])]
        for label, part in [*shown.items(), ("all", query)]
    ]
    nodes: list[Node] = [Table([[_cut(str(question.by)), *header], *rows])]
    if len(parts) > len(shown):
        nodes.append(Paragraph(f"These are the {len(shown)} largest of {len(parts)} groups."))
    return [*nodes, *_paradox(question)]


def _paradox(question: Question) -> list[Paragraph]:
    query = question.query
    if not (query.given and (reversals := query.reversals())):
        return []
    contrast = query.contrast()
    overall, within = ("raises", "lowers") if contrast.direction == 1 else ("lowers", "raises")
    return [
        Paragraph(
            f"This is Simpson's paradox. Overall, {phrase(query.given)} {overall} the chance "
            f"({' against '.join(map(figures.percent, contrast))}), but it {within} it in "
            f"{reversals[0]} of the {counted(reversals[1], 'group')}. The two sides are spread "
            f"differently over {named(str(question.by))}, so the totals compare unlike with unlike."
        )
    ]


def likeliest(question: Question) -> list[Node]:
    query = question.query
    ranked = query.likeliest()[:LISTED_ROWS]
    (first, best), *others = ranked
    chance = _percent(best)
    if others and others[0][1] == best:
        text = f"No one row stands out: the likeliest tie, at {chance} each."
    else:
        text = f"The likeliest is row {first.number:,}, at {chance}."
    rows = [[f"{row.number:,}", *map(_cut, row.cells), _percent(value)] for row, value in ranked]
    if (rest := 1 - sum((value for _, value in ranked), ZERO)) > 0:
        rows.append(["others", *[""] * len(question.listed), _percent(rest)])
    return [Paragraph(text), Table([["row", *map(_cut, question.listed), "chance"], *rows])]


def weights(query: Query) -> list[Node]:
    """Rows that the clues treat alike, and the weight that they end with."""
    sizes: Counter[tuple[bool, tuple[fmpq, ...]]] = Counter()
    for group in query.remaining():
        chances = tuple(clue.likelihood(group) or ZERO for clue in query.clues)
        sizes[group.has(query.event), chances] += group.size
    rows = []
    for (holds, chances), size in sorted(sizes.items(), reverse=True)[:_MOST_ROWS]:
        weight = prod(chances, start=fmpq(size))
        name = heading(query.event) if holds else "not"
        rows.append([name, f"{size:,}", " × ".join(map(figure, chances)), amount(weight)])
    text = "Multiply each count by the chance of each clue, in turn. Then add up each side."
    if len(sizes) > len(rows):
        text += f" These are the first {len(rows)} of {len(sizes):,} lines."
    return [Paragraph(text), Table([["", "count", "clues", "weight"], *rows])]


def members(question: Question) -> str:
    return "case" if question.settings.counts else "row"


def phrase(event: Event) -> str:
    text = written(event, str)
    return text if len(text) <= _LONGEST_PHRASE else f"{text[:_LONGEST_PHRASE]}…"


def heading(event: Event) -> str:
    """Short enough for a table: `Gender = F`, or else the bare value, or else its start."""
    text = phrase(event)
    value = getattr(event, "value", None) if getattr(event, "relation", "") == "=" else None
    return _cut(value if len(text) > _LONGEST_HEADING and isinstance(value, str) else text)


def share(counts: Chance) -> str:
    return f"{amount(counts.favour)} of {amount(counts.favour + counts.against)}"


def amount(weight: Number | int) -> str:
    """A count, or a weight: in full if that is short."""
    number = fmpq(weight) if isinstance(weight, int) else weight
    if isinstance(number, fmpq) and "/" not in (exact := writing.number(number)):
        return exact
    return figures.ratio(number)


def _percent(value: fmpq) -> str:
    return figures.percent(Chance.of(value))


def _cut(text: str) -> str:
    return text if len(text) <= _LONGEST_HEADING else f"{text[: _LONGEST_HEADING - 1]}…"


def _cell(chance: Chance) -> str:
    return f"{figures.percent(chance)} of {amount(sum(chance))}" if chance.is_defined else "none"


def _place(label: str) -> tuple[object, ...]:
    """Numbers in their order, and then words in theirs."""
    return (0, min(numbers)) if (numbers := cells.numbers(label)) else (1, label.lower())
