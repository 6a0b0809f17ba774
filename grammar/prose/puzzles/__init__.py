"""Well-known puzzles whose Bayes table follows from the situation, and is not in the words."""

from grammar.prose.puzzles import guessing, honesty, searching, transfers
from grammar.prose.puzzles.table import Puzzle
from grammar.prose.puzzles.tale import tale_of
from grammar.prose.puzzles.twists import has_twist
from grammar.prose.syntax.claims import Story

__all__ = ["Puzzle", "puzzle_in"]


def puzzle_in(story: Story) -> Puzzle | None:
    """None unless every figure has a place in one of them."""
    if not (tale := tale_of(story)):
        return None
    found = (kind.puzzle(tale) for kind in (guessing, honesty, transfers, searching))
    return next((puzzle for puzzle in found if puzzle and not has_twist(puzzle, tale)), None)
