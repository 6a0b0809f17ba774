"""A question about a table in canonical form, with the table's own spellings."""

from collections.abc import Callable

from flint import fmpq

from engine.events import And, Comparison, Event, Not, Or
from engine.tables import Clue
from grammar import writing
from grammar.kinds.tables.questions import Overview, Question, Settings


class Percentage(Comparison):
    """A comparison on cells such as `45%`, whose number is written as they are."""


def reading(question: Question | Overview) -> str:
    if isinstance(question, Overview):
        return "; ".join(["describe", *_settings(question.settings)])
    query = question.query
    asked = f"P({written(query.event)}{f' | {written(query.given)}' if query.given else ''})"
    clauses = [f"{asked} by {writing.name(question.by)}" if question.by else asked]
    clauses += map(_clue, query.clues)
    clauses += _settings(question.settings)
    return "; ".join([*clauses, *["who?"] * bool(question.listed)])


def written(event: Event, name: Callable[[str], str] = writing.name) -> str:
    """For a sentence and not for the parser, pass a `name` that adds no quotes."""
    match event:
        case Percentage(subject, relation, fmpq() as value):
            return f"{name(subject)} {relation} {writing.probability(value).replace(',', '')}"
        case Comparison(subject, relation, value):
            # With no separator, because the number may be a year.
            text = name(value) if isinstance(value, str) else writing.number(value).replace(",", "")
            return f"{name(subject)} {relation} {text}"
        case Not(inner):
            return f"not ({written(inner, name)})"
        case And(parts) | Or(parts):
            return (" and " if isinstance(event, And) else " or ").join(
                f"({written(part, name)})" if isinstance(part, And | Or) else written(part, name)
                for part in parts
            )
    return name(event)


def _clue(clue: Clue) -> str:
    cases = [
        f"{writing.probability(chance)} if {written(event)}"
        if event
        else f"else {writing.probability(chance)}"
        for chance, event in clue.cases
    ]
    return f"{writing.label(clue.name)} {', '.join(cases)}"


def _settings(settings: Settings) -> list[str]:
    head, clauses = settings.head, []
    if head.sheet and len(head.sheets) > 1:
        clauses.append(f"sheet {writing.name(head.sheet)}")
    if settings.mark:
        clauses.append(f"decimal {'comma' if settings.mark == ',' else 'point'}")
    if settings.is_unweighted:
        clauses.append("unweighted")
    elif settings.counts:
        clauses.append(f"weighted by {writing.name(settings.counts)}")
    return clauses
