"""A puzzle as a list of hypotheses, and as the facts that its phrases became."""

from collections.abc import Iterator

from grammar import writing
from grammar.prose.puzzles.table import Puzzle
from grammar.prose.writing.table import as_list
from grammar.span import Span


def message(puzzle: Puzzle) -> str:
    rows = [(row.name, row.prior.value, row.likelihood.value) for row in puzzle.rows]
    table, clue = as_list(rows, puzzle.clue), writing.name(puzzle.clue)
    if not puzzle.asked:
        return f"{table}; P({clue})?"
    return f"{table}; saw {clue}; P({'not ' * puzzle.is_denied}{writing.name(puzzle.asked.name)})?"


def facts(puzzle: Puzzle) -> Iterator[tuple[Span, str]]:
    for name, prior, _ in puzzle.rows:
        yield prior.source, f"P({name}) = {writing.probability(prior.value)}"
    for name, _, (value, source) in puzzle.rows:
        yield source, f"P({puzzle.clue} | {name}) = {writing.probability(value)}"


def question(puzzle: Puzzle) -> str:
    if not puzzle.asked:
        return f"P({puzzle.clue})?"
    return f"P({'not ' * puzzle.is_denied}{puzzle.asked.name} | {puzzle.clue})?"
