"""The grammar's terminals, arranged for looking up phrases and for cutting text into pieces."""

import re
from collections.abc import Iterable, Sequence
from itertools import accumulate

from lark.lexer import TerminalDef

from grammar.span import Span

Phrase = tuple[int, list[str]]
"""How many pieces a phrase covers, and the terminals that it can stand for."""


class Vocabulary:
    def __init__(self, terminals: Iterable[TerminalDef], skipped: Iterable[str]) -> None:
        self.skipped = frozenset(skipped) - {"SYMBOL"}
        self.cues = frozenset(name for name in self.skipped if name.endswith("_CUE"))
        self.reserved = {"LABEL"}
        self.everyday: set[str] = set()
        self.spellings: list[str] = []
        self._terminals: dict[str, list[str]] = {}
        self._openings: set[str] = set()
        patterns = []
        for terminal in sorted(terminals, key=lambda terminal: -terminal.priority):
            if terminal.priority > 1:
                patterns.append(f"(?P<{terminal.name}>{terminal.pattern.to_regexp()})")
                continue
            if terminal.priority == 1:
                self.reserved.add(terminal.name)
            if terminal.priority == -2:
                self.everyday.add(terminal.name)
            for phrase in _alternatives(terminal):
                self._add(phrase, terminal.name)
        self._scan = re.compile(f"(?=[^ ])(?:{'|'.join(patterns)})").finditer
        for phrase, names in list(self._terminals.items()):
            if len(phrase) > 1 and phrase[-1].isalpha():
                self._terminals.setdefault(phrase + "s", names)
            if phrase.startswith(("true", "false", "hit", "miss")):
                self._terminals.setdefault(phrase + "rate", names)  # false_positive_rate

    def _add(self, phrase: str, terminal: str) -> None:
        words = re.findall(r"[\w']+[-+]?(?!\w)|[\w']+|[<>!=]=|\^c|(?<!\w)-|[^ -]", phrase)
        *openings, whole = accumulate(words)
        self._openings.update(openings)
        self._terminals.setdefault(whole, []).append(terminal)
        self.spellings.append(phrase)

    def is_padding(self, word: str) -> bool:
        return not self.skipped.isdisjoint(self._terminals.get(word, ()))

    def pieces(self, text: str) -> list[Span]:
        return [Span(text, *found.span(), found.lastgroup or "") for found in self._scan(text)]

    def phrases(self, keys: Sequence[str], position: int) -> list[Phrase]:
        """The phrases that start at a piece, longest first."""
        found: list[Phrase] = []
        joined = ""
        for end in range(position, len(keys)):
            if keys[end] == "s" and joined in self._terminals:
                break  # The S of "not S" is a name, and makes no plural.
            joined += keys[end]
            if terminals := self._terminals.get(joined):
                found.insert(0, (end + 1 - position, terminals))
            if joined not in self._openings:
                break
        return found


def key(piece: str) -> str:
    """The form in which "False-Positive", "false_positive" and "false positive" are the same."""
    piece = piece.lower()
    return piece if piece.isalpha() else piece[:-1].replace("-", "").replace("_", "") + piece[-1]


def _alternatives(terminal: TerminalDef) -> list[str]:
    """The phrases of a terminal, which Lark has joined into one regular expression."""
    if terminal.pattern.type == "str":
        return [terminal.pattern.value]
    flat = terminal.pattern.value.replace("(?:", "(")  # `%extend` nests one group in another.
    options = re.findall(r"(?:\\.|[^|()\\])+", flat, re.DOTALL)
    return [option.replace("\\", "") for option in options]
