"""From the facts of a message, and a table, to its questions with their rows counted."""

from collections.abc import Sequence
from typing import TypeVar

from engine.events import Comparison, Event, atoms
from engine.tables import Clue, Query
from grammar import limits, values, writing
from grammar.kinds.tables import cells, counting
from grammar.kinds.tables.binding import Binder
from grammar.kinds.tables.columns import Ambiguous, Column, Columns
from grammar.kinds.tables.overview import overview
from grammar.kinds.tables.questions import Overview, Question, Settings
from grammar.kinds.tables.reading import written
from grammar.kinds.tables.source import Opener
from grammar.language.bayes import Versus
from grammar.language.message import Fact
from grammar.language.notation import Probability
from grammar.language.tables import (
    Breakdown,
    Case,
    DecimalMark,
    Describe,
    Likelihoods,
    NoClues,
    Sheet,
    Weighting,
    Who,
    as_versus,
    clue_name,
)
from grammar.problems import Incomplete, Invalid, Unclear
from grammar.span import quoted

T = TypeVar("T")

_COUNT_NAMES = ("freq", "frequency", "count")
_MOST_COLUMNS_LISTED = 4


def resolve(facts: list[Fact], opener: Opener | None) -> Sequence[Question | Overview]:
    if opener is None:
        raise Unclear(
            "That is a question about a table, and there is none here.",
            "In Slack, attach a CSV or Excel file to a message to me, or paste its cells. In the "
            "terminal, add “--data FILE”.",
        )
    asked = [fact for fact in facts if type(fact.clause) is Probability]
    limits.QUESTIONS.check(len(asked))
    sheet, mark = _last(facts, Sheet), _last(facts, DecimalMark)
    if not (asked or sheet) and _last(facts, Describe) is None:
        raise Incomplete(
            "What shall I work out?",
            "Ask about the table's columns, as in “P(column = value | other column > 10)”. Say "
            "“describe” to see them.",
        )
    table = Columns(opener(sheet.name if sheet else None), mark.mark if mark else None)
    message = facts[0].span.source.rstrip(" ;,.")
    try:
        settings = _settings(table, _last(facts, Weighting))
        return _questions(table, facts, asked, settings) or [overview(table, settings)]
    except Ambiguous as cell:
        is_comma = "," in cell.cell
        raise Unclear(
            f"In {quoted(cell.column)}, {quoted(cell.cell)} could have a decimal "
            f"{'comma' if is_comma else 'point'} or a separator of thousands.",
            "Add “decimal point” if the table writes a half as 0.5, or “decimal comma” for 0,5.",
            suggestion=f"{message}; decimal {'comma' if table.head.delimiter == ';' else 'point'}",
        ) from None
    except counting.NotACount as cell:
        raise Unclear(
            f"{quoted(settings.counts or '')} holds {quoted(str(cell))}, so it is no column of "
            "counts: those are whole numbers from 0 up.",
            suggestion=f"{message}; unweighted",
        ) from None


def _questions(
    table: Columns, facts: list[Fact], asked: list[Fact], settings: Settings
) -> list[Question]:
    queries = []
    for fact in asked:
        assert isinstance(fact.clause, Probability)
        event, given = fact.clause
        limits.COMPARISONS.check(len([*atoms(event), *atoms(given or event)]))
        binder = Binder(table, fact.span)
        queries.append(Query(binder.bound(event), binder.bound(given) if given else None))
    clues = _clues(table, facts, queries[0].event) if queries else []
    return [_counted(table, query._replace(clues=clues), facts, settings) for query in queries]


def _clues(table: Columns, facts: list[Fact], event: Event) -> list[Clue]:
    """A bare `80% vs 20%` is about the first event asked for."""
    clues: list[Clue] = []
    for fact in facts:
        cases: list[Case]
        match as_versus(fact):
            case NoClues():
                clues.clear()
                continue
            case Versus(if_true, if_false):
                cases = [(if_true, event), (if_false, None)]
            case Likelihoods(_, typed):
                limits.COMPARISONS.check(sum(len([*atoms(e)]) for _, e in typed if e))
                binder = Binder(table, fact.span)
                cases = [(chance, binder.bound(e) if e else None) for chance, e in typed]
            case _:
                continue
        values.check_percent_signs(chance for chance, _ in cases)
        chances = [(values.probability(chance, fact.span), e) for chance, e in cases]
        clues.append(Clue(_unused(clue_name(fact), clues), chances))
        limits.TABLE_CLUES.check(len(clues))
    return clues


def _unused(name: str, clues: list[Clue]) -> str:
    is_taken = any(clue.name.lower() == name.lower() for clue in clues)
    return f"{name} {len(clues) + 1}" if is_taken else name


def _counted(table: Columns, query: Query, facts: list[Fact], settings: Settings) -> Question:
    events = [query.event, query.given, *[e for clue in query.clues for _, e in clue.cases]]
    found = [atom for event in events if event for atom in atoms(event)]
    comparisons = [atom for atom in dict.fromkeys(found) if isinstance(atom, Comparison)]
    limits.COMPARISONS.check(len(comparisons))
    breakdown = _last(facts, Breakdown)
    if by := table.known(breakdown.column) if breakdown else None:
        limits.BREAKDOWN.check(len(by.sample))
    listed = _listed(table, comparisons) if _last(facts, Who) is not None else []
    counts = table[settings.counts] if settings.counts else None
    groups, flaws = counting.count(table, comparisons, by, counts, listed)
    query = query._replace(groups=groups)
    _check_rows_remain(query, flaws.left_out, facts)
    return Question(query, by.name if by else None, [c.name for c in listed], settings, flaws)


def _listed(table: Columns, comparisons: list[Comparison]) -> list[Column]:
    """A column that may name the rows, then those that were asked about."""
    words = [column for column in table.all[:5] if not column.is_numeric]
    unique = [column for column in words if len(column.sample) == len(table.head.sample)]
    used = [table[comparison.subject] for comparison in comparisons]
    return list(dict.fromkeys([(unique or table.all)[0], *used]))[:_MOST_COLUMNS_LISTED]


def _check_rows_remain(query: Query, left_out: int, facts: list[Fact]) -> None:
    for clue in query.clues:
        if any(clue.likelihood(group) is None for group in query.groups):
            [*_, own] = [f for f in facts if type(f.clause) is Likelihoods and _fits(f, clue)]
            raise Unclear(
                f"{quoted(clue.name)} gives no chance for the rows that fit none of its cases.",
                "End it with “else” and their chance.",
                suggestion=own.span.replaced(f"{own.span.text}, else 0%"),
            )
    if query.remaining():
        return
    aside = f"I left out {left_out:,} with a cell that I could not use." * bool(left_out)
    if not query.groups:
        raise Invalid("No row is left to count.", aside)
    if query.given and not query.chance(query.given).is_defined:
        raise Invalid(f"No row has {written(query.given)}, so there is nothing to count.", aside)
    culprit = next(clue for clue, chance in query.steps() if not chance.is_defined)
    raise Invalid(f"{quoted(culprit.name)} rules out every row that was left.", aside)


def _fits(fact: Fact, clue: Clue) -> bool:
    return clue.name.startswith(clue_name(fact))


def _settings(table: Columns, weighting: Weighting | None) -> Settings:
    if weighting:
        counts = [table.known(weighting.column)] if weighting.column else []
    else:
        counts = [c for c in table.all if c.name.lower() in _COUNT_NAMES and _holds_counts(c)]
    if len(counts) > 1:
        raise Unclear(
            f"Both {quoted(counts[0].name)} and {quoted(counts[1].name)} could hold the counts.",
            f"Add “weighted by {writing.name(counts[0].name)}”, or name the other, or add "
            "“unweighted”.",
        )
    name = counts[0].name if counts else None
    return Settings(table.head, table.mark, name, bool(weighting) and not counts)


def _holds_counts(column: Column) -> bool:
    readings = [cells.numbers(text) for text in column.sample]
    return column.is_numeric and all(any(map(counting.is_count, r)) for r in readings if r)


def _last(facts: list[Fact], kind: type[T]) -> T | None:
    return next((fact.clause for fact in reversed(facts) if isinstance(fact.clause, kind)), None)
