"""Text to tokens, guided by the parser.

People name a hypothesis "normal", leave out commas and put in "the". So the lexer asks the parser
what could come next, and only then decides whether a word is a keyword, a name or padding.
"""

from collections.abc import Callable, Iterator

from grammar.lookahead import Lookahead
from grammar.span import Span
from grammar.vocabulary import Vocabulary

Choice = tuple[str | None, int]
"""A terminal (None to skip) and how many pieces it covers (0 for one that nobody typed)."""

_ENDS_OF_FACTS = ("_CLOSE", "NUMBER", "PERCENT")


class Stuck(Exception):
    """No reading of the piece lets the clause go on."""

    def __init__(self, piece: Span) -> None:
        self.piece = piece


class Lexer:
    def __init__(self, text: str, vocabulary: Vocabulary, fits: Callable[..., bool]) -> None:
        """`fits(*terminals)` says whether the parser could take them next."""
        self._text = text
        self._vocabulary = vocabulary
        self._fits = fits
        self._ahead = Lookahead(text, vocabulary)
        self._last = "END"
        self.cues: list[Span] = []
        """The words that no rule took, but that may matter."""

    def tokens(self, commands: bool) -> Iterator[Span]:
        """An END token spans the clause that it ends, padding aside."""
        pieces, position = self._ahead.pieces, 0
        if commands and (length := self._ahead.command_length()):
            yield Span(self._text, pieces[0].start, pieces[length - 1].end, "COMMAND")
            if rest := pieces[length:]:
                yield Span(self._text, rest[0].start, rest[-1].end, "REST_OF_MESSAGE")
            return
        clause_start = clause_end = 0
        while position < len(pieces):
            piece = pieces[position]
            if self._last == "END":
                clause_start = clause_end = piece.start
            if not (choice := self._choose(position)):
                raise Stuck(piece)
            terminal, length = choice
            end = pieces[position + length - 1].end if length else piece.start
            if terminal == "END":
                yield Span(self._text, clause_start, clause_end, terminal)
            elif terminal:
                if terminal in ("WORD", "LABEL"):
                    self._ahead.remember(terminal, position, length, extend=self._last == "WORD")
                if terminal != "_COMMA":
                    clause_end = end
                yield Span(self._text, piece.start, end, terminal)
            self._last = terminal or self._last
            position += length
        if self._fits("END"):
            start = clause_end if self._last == "END" else clause_start
            yield Span(self._text, start, clause_end, "END")
        elif not self._fits("$END"):
            raise Stuck(Span(self._text, len(self._text), len(self._text)))

    def _choose(self, position: int) -> Choice | None:
        fits, ahead = self._fits, self._ahead
        if self._last == "END" and (opening := ahead.unspoken_opening(position)):
            return opening, 0
        shape = ahead.pieces[position].type
        if self._last in _ENDS_OF_FACTS and ahead.opens_events(position) and fits("END"):
            return "END", 0  # The "A" of `P(A or B) if A and B are independent` is no padding.
        if shape == "_RANGE_DASH" and fits(shape):
            return shape, 1
        could_be_name = shape != "SYMBOL" and fits("WORD")
        phrases = ahead.phrases(position, mid_clause=self._last != "END")
        for length, terminals in phrases:
            if could_be_name and "LABEL" not in terminals and ahead.is_known_name(position):
                break
            if choice := self._keyword(position, length, terminals, could_be_name):
                return choice
        if (
            could_be_name
            and shape == "NUMBER"
            and self._last == "WORD"
            and ahead.is_number(position + 1)
        ):
            return "WORD", 1  # The 1 of `door 1 50%`.
        if shape != "SYMBOL" and fits(shape):
            return shape, 1
        if could_be_name and shape != "QUOTED" and not ahead.keys[position][0].isdigit():
            return "WORD", 1
        return ("END", 0) if self._last != "END" and fits("END", shape) else None

    def _keyword(
        self, position: int, length: int, terminals: list[str], could_be_name: bool
    ) -> Choice | None:
        for terminal in terminals:
            if terminal not in ("END", "COMMAND") and self._fits(terminal):
                return terminal, length
        is_padding = not self._vocabulary.skipped.isdisjoint(terminals)
        if "END" in terminals and self._fits("END") and self._ends_clause(position, is_padding):
            return "END", length
        if is_padding and (not could_be_name or self._precedes_keyword(position)):
            self._set_aside(position, length, terminals)
            return None, length
        if could_be_name and self._vocabulary.reserved.isdisjoint(terminals):
            return None
        if self._last != "END" and any(self._fits("END", terminal) for terminal in terminals):
            return "END", 0
        return None

    def _set_aside(self, position: int, length: int, terminals: list[str]) -> None:
        pieces = self._ahead.pieces
        start, end = pieces[position].start, pieces[position + length - 1].end
        for sense in self._vocabulary.cues.intersection(terminals):
            self.cues.append(Span(self._text, start, end, sense))

    def _ends_clause(self, position: int, is_padding: bool) -> bool:
        """A dash or a line break ends a clause, unless it only parts a name from its number."""
        return not (
            is_padding and self._fits("NUMBER") and self._ahead.is_lone_number(position + 1)
        )

    def _precedes_keyword(self, position: int) -> bool:
        """Whether little words that could start a name only lead up to a keyword."""
        terminals = self._ahead.after_padding(position)
        if self._last == "LABEL":
            return any(map(self._fits, terminals))
        return self._last == "_COMMA" and not self._vocabulary.reserved.isdisjoint(terminals)
