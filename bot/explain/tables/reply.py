"""The answer to a `P(...)` on a table."""

from bot.document import Actions, Button, Node, Note, Paragraph, Reply, Table
from bot.explain.tables import details, remarks
from bot.explain.tables.details import amount, phrase, share
from bot.explain.wording import counted, headline, listed, named
from engine.events import Not
from engine.intervals import clopper_pearson
from engine.numbers import Chance
from engine.tables import Query
from grammar import figures
from grammar.kinds.tables.questions import Question

_FEW = 30
_MOST_NAMED = 3


def explain(question: Question) -> Reply:
    query = question.query
    chance = query.answer()
    nodes: list[Node] = [headline(chance, _subject(query)), Paragraph(_story(question))]
    if question.listed:
        nodes += details.likeliest(question)
    if question.by:
        nodes += details.breakdown(question)
    if query.clues:
        nodes.append(_steps(query))
    elif query.given and not (question.by or question.listed):
        nodes.append(_cross_table(query))
    nodes += [Paragraph(_certainty(question)), *_notes(question)]
    buttons = [Button("Likeliest rows", "who?", "follow up")] * (not question.listed)
    buttons += [Button("Without the clues", "no clues", "follow up")]
    nodes.append(Actions(buttons if query.clues else []))
    return Reply("answered", nodes, chance, counts=None if query.clues else _counts(query))


def working(question: Question) -> list[Node]:
    query = question.query
    nodes: list[Node] = [Paragraph(_story(question))]
    if query.given:
        nodes.append(_cross_table(query))
    if query.clues:
        nodes += details.weights(query)
    favour, against = chance = query.answer()
    total = amount(favour + against)
    division = f"{amount(favour)} ÷ ({amount(favour)} + {amount(against)})"
    lines = f"{division} = {amount(favour)} ÷ {total} = {figures.percent(chance)}"
    method = "The interval is Clopper and Pearson's, and holds if the rows are a random sample."
    return [
        *nodes,
        Paragraph(lines),
        Paragraph(f"{_certainty(question)} {method}"),
        *_notes(question),
    ]


def _subject(query: Query) -> str:
    given = f", given {phrase(query.given)}" if query.given else ""
    names = [named(clue.name) for clue in query.clues]
    clues = f"{len(names)} clues" if len(names) > _MOST_NAMED else listed(names or [""])
    return f"that {phrase(query.event)}{given}{f', after {clues}' * bool(names)}"


def _story(question: Question) -> str:
    query, members = question.query, details.members(question)
    favour, against = query.counts(query.given)
    total = favour + against
    which = f" where {phrase(query.given)}" if query.given else ""
    have = f"{f'{favour:,}' if favour else 'none'} {'has' if favour < 2 else 'have'}"
    story = f"Of the {counted(total, members)}{which}, {have} {phrase(query.event)}."
    if not query.given:
        return f"{story} That is the base rate."
    overall = query.chance(None)
    return f"{story} The base rate is {figures.percent(overall)}: {share(overall)} {members}s."


def _certainty(question: Question) -> str:
    query = question.query
    low, high = map(figures.percent, clopper_pearson(*query.counts(query.given)))
    text = f"95% interval{' before the clues' * bool(query.clues)}: {low} to {high}."
    if (left := sum(group.size for group in query.remaining())) < _FEW:
        few = counted(left, details.members(question))
        return f"{text} This rests on only {few}, so take it as a rough guide."
    return text


def _counts(query: Query) -> list[tuple[int, int]] | None:
    if query.given is None:
        return None
    return list(zip(query.counts(query.given), query.counts(Not(query.given)), strict=True))


def _cross_table(query: Query) -> Table:
    assert query.given
    rows = [
        (details.heading(query.given), query.chance(query.given)),
        ("the rest", query.chance(Not(query.given))),
        ("total", query.chance(None)),
    ]
    cells = [[name, *map(amount, (*counts, sum(counts)))] for name, counts in rows]
    return Table([["", details.heading(query.event), "not", "total"], *cells])


def _steps(query: Query) -> Table:
    """The belief after each clue, and the weights that give it."""
    steps: list[tuple[str, Chance]] = [("all rows", query.chance(None))]
    if query.given:
        steps.append((details.heading(query.given), query.chance(query.given)))
    steps += [(clue.name, chance) for clue, chance in query.steps()]
    rows = [[name, *map(amount, chance), figures.percent(chance)] for name, chance in steps]
    return Table([["", details.heading(query.event), "not", "belief"], *rows])


def _notes(question: Question) -> list[Note]:
    sentences = [*remarks.on_file(question.settings), *remarks.on_flaws(question.flaws)]
    if clues := question.query.clues:
        independence = " I took the clues as independent, given the row." * (len(clues) > 1)
        sentences.append(f"A clue multiplies each row by its chance for that row.{independence}")
    return [Note(" ".join(sentences))] if sentences else []
