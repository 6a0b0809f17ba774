"""A reply as a small document. Renderers know these nodes, and nothing about questions.

All text here is plain: it holds no markup, and may hold anything that a user typed.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from flint import fmpq

from engine.numbers import Chance, Number

Status = Literal["answered", "bounded", "unclear", "impossible", "refused"]


class Headline(NamedTuple):
    """The first line. It stands alone, because it is all that a notification shows."""

    text: str


class Paragraph(NamedTuple):
    text: str


class Note(NamedTuple):
    """Small print: an assumption, or the reading."""

    text: str


class Table(NamedTuple):
    """The first row is the header and the first column names the rows. A cell may be empty."""

    rows: Sequence[Sequence[str]]


class Picture(NamedTuple):
    png: bytes
    alt: str


class Button(NamedTuple):
    """Something that the user can do next. Clicking it is the same as typing `message`."""

    label: str
    message: str
    does: Literal["ask", "follow up", "edit"] = "ask"
    """Start afresh; add to this reply's question; or open the message in a form first."""


def change_numbers(reading: str) -> Button:
    return Button("Change numbers", reading, "edit")


class Actions(NamedTuple):
    buttons: Sequence[Button]


Node = Headline | Paragraph | Note | Table | Picture | Actions


@dataclass(slots=True)
class Reply:
    """What the bot says, with the figures behind it for scripts."""

    status: Status
    nodes: list[Node]
    """A headline, then the rest."""
    result: Chance | Number | None = None
    bounds: tuple[fmpq, fmpq] | None = None
    counts: Sequence[tuple[int, int]] | None = None
    reading: str | None = None
    suggestion: str | None = None
    verdict: str | None = None
    subject: str = ""
    """What the result is about, where the bot chose that, as with the likeliest hypothesis."""
    in_a_word: str = ""
    """The answer where it is no number, such as "yes"."""
    wanted: str | None = None
    """If a follow-up can finish the question: the words, if any, to put before a bare number."""
    steps: tuple[str, ...] = ()
    """The conversation so far, as one whole message a step. The next follow-up needs only this."""
    afresh: bool = True
    """Whether the reply would have been the same whatever came before."""

    @property
    def headline(self) -> str:
        return next(node.text for node in self.nodes if isinstance(node, Headline))

    @property
    def is_answer(self) -> bool:
        return self.status in ("answered", "bounded")

    @property
    def is_description(self) -> bool:
        """Whether it answers with no one figure or verdict, as when it describes a table."""
        return self.status == "answered" and self.result is None and not self.in_a_word

    @property
    def is_open(self) -> bool:
        """Whether a follow-up can build on it."""
        return self.is_answer or self.wanted is not None
