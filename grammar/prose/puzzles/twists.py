"""A sentence that gives a puzzle no figure may yet make it another: "he never lies about a six"."""

from itertools import dropwhile

from grammar.prose import words
from grammar.prose.puzzles.table import Puzzle
from grammar.prose.puzzles.tale import Tale, has_new_word
from grammar.prose.text.tokens import Tokens, says


def has_twist(puzzle: Puzzle, tale: Tale) -> bool:
    """Once the figures have begun, only the puzzle's own words are allowed."""
    sources = [figure.source for row in puzzle.rows for figure in (row.prior, row.likelihood)]

    def is_idle(sentence: Tokens) -> bool:
        return not any(source.holds(token.span.start) for source in sources for token in sentence)

    idle = list(filter(is_idle, dropwhile(is_idle, tale.told)))
    rest = [sentence for sentence in tale.told if sentence not in idle] + [tale.asked, tale.known]
    known = words.OF_PUZZLES | {token.stem for phrase in rest for token in phrase}
    return any(says(s, *words.QUALIFYING) or has_new_word(s, known) for s in idle)
