"""What a problem says, while its events are still words."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple

from flint import fmpq

from grammar.prose.syntax.verbs import parted
from grammar.prose.text.tokens import RELATIVE, Token, Tokens, Unread, at, find, has, says
from grammar.prose.text.trials import Trials
from grammar.span import Span


class Phrase(NamedTuple):
    """Words that may name a condition. A subject, such as "the bolts", may be everyone instead,
    and a setting, such as "in a bolt factory", may be beside the point."""

    role: Literal["condition", "subject", "setting"]
    tokens: Tokens


class Parse(NamedTuple):
    """One way to part a statement into an event and its conditions."""

    strain: int = 0
    """How unusual it is to mean this by those words. See words/strains.toml."""
    event: Tokens = ()
    givens: tuple[Phrase, ...] = ()

    def joined(self, other: "Parse") -> "Parse":
        return Parse(
            self.strain + other.strain, self.event + other.event, self.givens + other.givens
        )

    def strained(self, strain: int) -> "Parse":
        return Parse(self.strain + strain, self.event, self.givens)

    @property
    def is_run_on(self) -> bool:
        """Whether an "and" had to be supplied, as in "unemployed women"."""
        return says(self.event, "")


class Run(NamedTuple):
    """A place among claims that belong together. See runs.py."""

    number: int
    place: int
    length: int


@dataclass(frozen=True, eq=False)
class Claim:
    """A statement with one number, or a question, and the ways to parse it."""

    tokens: Tokens
    span: Span
    sentence: int
    amount: Token | None = None
    """None in a question."""
    parses: tuple[Parse, ...] = ()
    leads: tuple[Tokens, ...] = ()
    """Conditions before the claim, which may go on to cover the next one."""
    asides: tuple[Tokens, ...] = ()
    place: tuple[int, int] | None = None
    """Which of how many, in a list of numbers with no names: "their rates are 1%, 2% and 3%"."""
    run: Run | None = None
    is_lead: bool = False
    """ "Of the 60 men" is a count, and also the lead of what follows."""
    is_tentative: bool = False
    """An "all" or a "never" states a fact only if the problem needs it."""

    @cached_property
    def value(self) -> fmpq | None:
        return self.amount.value if self.amount else None

    @cached_property
    def is_count(self) -> bool:
        return self.amount is not None and self.amount.kind == "COUNT"

    @cached_property
    def is_relative(self) -> bool:
        return self.amount is not None and self.amount.word == RELATIVE

    @cached_property
    def is_headcount(self) -> bool:
        """ "45 men" is one, and "45 men smoke" is not."""
        counted = self.tokens[(find(self.tokens, "COUNT") or 0) + 1 :]
        counted = counted[: find(counted, "COMMA")]
        verb = at(parted(counted, is_group=True)[1], 0)
        is_part = says(counted[1:2], "which", "whom")
        is_noun = verb.is_plural or (self.value == 1 and verb.form == "base")
        return self.is_count and not is_part and (self.is_lead or not verb.kind or is_noun)

    @cached_property
    def is_overall(self) -> bool:
        return has(self.tokens, "OVERALL") or says(self.tokens, "all")

    @cached_property
    def shares(self) -> int:
        """How many shares there are of the whole that it is a share of, if any."""
        return self.run.length if self.run and not self.is_count else 0

    def with_parses(self, more: list[Parse]) -> "Claim":
        parses = sorted([*more, *self.parses], key=lambda parse: parse.strain)
        return replace(self, parses=tuple(parses))

    def comes_first(self, token: Token) -> bool:
        """Whether the word stands before the number."""
        return self.amount is not None and token.span.start < self.amount.span.start

    def follows(self, other: "Claim") -> bool:
        """Whether it is the next of the same run."""
        own, theirs = self.run, other.run
        return bool(own and theirs and own[:2] == (theirs.number, theirs.place + 1))


@dataclass
class Story:
    claims: list[Claim] = field(default_factory=list)
    questions: list[Claim] = field(default_factory=list)
    remarks: list[Tokens] = field(default_factory=list)
    """The statements with no number in them. Some say what was observed."""
    idle: list[Span] = field(default_factory=list)
    """The questions that ask for no probability."""
    trials: Trials | None = None
    """How often the clue was seen, if more than once."""
    independence: Tokens = ()
    """The words that call its two events independent, if any."""
    consequences: list[tuple[Token, Token]] = field(default_factory=list)
    """Each verb that stands for a result, such as "shipped", with that result."""
    doubts: list[Unread] = field(default_factory=list)
    tokens: list[Token] = field(default_factory=list)
    words: list[Token] = field(default_factory=list)
    """The tokens before any retelling, and before numbers were given their roles."""
