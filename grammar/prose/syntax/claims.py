"""What a problem says, while its events are still words."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from flint import fmpq

from grammar.prose import words
from grammar.prose.text.tokens import Token, Tokens, Unread, at, find, has, says, tells
from grammar.span import Span


@dataclass(frozen=True, eq=False)
class Claim:
    """In "if it rains, 30% of buses are late": a lead, an amount, a group and a predicate."""

    amount: Token | None = None
    """None in a question."""
    subject: Tokens = ()
    predicate: Tokens = ()
    group: Tokens = ()
    leads: tuple[Tokens, ...] = ()
    """Conditions before the claim, which may go on to cover the next one."""
    conditions: tuple[Tokens, ...] = ()
    pointed: tuple[Tokens, ...] = ()
    """The words that "of these" stands for."""
    asides: tuple[Tokens, ...] = ()
    form: Literal["chance", "share", "supply", "remnant", "part"] = "chance"
    """A supply is "A makes 60% of the bolts". A remnant, "and 5% for B", leans on its neighbour.
    A part, "of the 60 men", is also the lead of what follows."""
    tokens: Tokens = ()
    span: Span = Span("", 0, 0)  # noqa: RUF009 (a span is immutable)
    sentence: int = 0
    is_tentative: bool = False
    """An "all" or a "never" states a fact only if it speaks of the problem's events."""

    @property
    def value(self) -> fmpq | None:
        return self.amount.value if self.amount else None

    @property
    def is_count(self) -> bool:
        return self.amount is not None and self.amount.kind == "COUNT"

    @property
    def is_pointer(self) -> bool:
        """Whether the event is only "both", "neither" or the like."""
        return is_pointer(self.subject + self.predicate)

    @cached_property
    def event(self) -> Tokens:
        """The words whose probability this is. In "machine A is used", they are the subject."""
        return self.predicate if self._is_about_predicate else self.subject + self.predicate

    @cached_property
    def givens(self) -> tuple[Tokens, ...]:
        subject = self.subject if self._is_about_predicate else ()
        return tuple(
            filter(None, (*self.leads, *self.pointed, self.group, subject, *self.conditions))
        )

    def as_whole_event(self) -> "Claim":
        """With its subject as part of the event, and not as a condition."""
        return replace(self, subject=(), predicate=self.subject + self.predicate)

    @property
    def _is_about_predicate(self) -> bool:
        nouns = self.subject[: find(self.subject, "THAT", "WITH", "OF", "FOR")]
        if is_pointer(self.subject) or has(nouns[1:], "AND", "OR"):
            return False
        if says_has_it(self.predicate) and self.form != "supply":
            return True
        return tells(self.predicate) or is_pointer(self.predicate) or not tells(self.subject)


@dataclass
class Story:
    claims: list[Claim] = field(default_factory=list)
    unparsed: list[Claim] = field(default_factory=list)
    """The statements that fit no pattern, with only their numbers and words. Each has a doubt."""
    questions: list[Claim] = field(default_factory=list)
    remarks: list[Tokens] = field(default_factory=list)
    """The sentences with no number in them. Some say what was observed."""
    idle: list[Span] = field(default_factory=list)
    """The questions that ask for no probability."""
    doubts: list[Unread] = field(default_factory=list)
    tokens: list[Token] = field(default_factory=list)


def is_pointer(phrase: Tokens) -> bool:
    points = has(phrase, "BOTH", "EITHER", "JUST_ONE") or says(phrase, "neither")
    return points and not has(phrase, "AND", "OR")


def says_has_it(predicate: Tokens) -> bool:
    """ "Has it", "is affected" and "is one" stand for an event that the subject does not name."""
    before, last = at(predicate, len(predicate) - 2), at(predicate, len(predicate) - 1)
    is_object = last.word in ("it", "one") and (
        before.kind in ("AUX", "IS") or before.stem in words.HAVING
    )
    return is_object or (last.stem in words.HAVING and before.kind in ("IS", "NOT"))
