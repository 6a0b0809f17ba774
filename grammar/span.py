"""A stretch of a message, so that an error can quote the words at fault and mend them."""

from collections.abc import Iterable
from typing import NamedTuple

_LONGEST_QUOTE = 80


class Span(NamedTuple):
    source: str
    start: int
    end: int
    type: str = ""
    """The terminal, when the span is a token. The parser reads it by this name."""

    @property
    def text(self) -> str:
        return self.source[self.start : self.end]

    @property
    def quoted(self) -> str:
        return quoted(self.text)

    @property
    def stands_apart(self) -> bool:
        """Whether punctuation bounds it, so that the words around it make sense without it."""
        before, after = self.source[: self.start].rstrip(" "), self.source[self.end :].lstrip(" ")
        return before[-1:] in ",;.?\n•" and after[:1] in ",;.\n"

    def holds(self, place: int) -> bool:
        return self.start <= place < self.end

    def through(self, last: "Span") -> "Span":
        return Span(self.source, self.start, last.end)

    def replaced(self, text: str) -> str:
        """The whole message, with other words in this place."""
        return self.source[: self.start] + text + self.source[self.end :]

    def removed(self) -> str:
        """The whole message without these words, or the separator before them."""
        before = self.source[: self.start].rstrip(" ,;\n•")
        return (before + self.source[self.end :]).strip(" ,;\n")


def quoted(text: str) -> str:
    text = " ".join(text.split())
    return f"“{text[:_LONGEST_QUOTE]}…”" if len(text) > _LONGEST_QUOTE else f"“{text}”"


def replaced(edits: Iterable[tuple[Span, str]]) -> str:
    """The whole message after several replacements, none of which overlap."""
    parts, position, source = [], 0, ""
    for span, text in sorted(edits):
        parts += [span.source[position : span.start], text]
        position, source = span.end, span.source
    return "".join(parts) + source[position:]
