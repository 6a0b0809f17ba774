"""What a problem says, once its words are matched to events."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal

from flint import fmpq

from grammar.prose.syntax.claims import Claim
from grammar.prose.text.tokens import Tokens

Joint = Literal["and", "or", "one of"]


@dataclass(eq=False)
class Event:
    """Words are held as their roots, each with whether the problem used its opposite."""

    core: dict[str, bool] = field(default_factory=dict)
    """The words of its shortest wording."""
    seen: dict[str, bool] = field(default_factory=dict)
    """The words of all its wordings."""
    is_alternative: bool = False
    """Whether it is one of a list whose shares add up to 100%."""


# Stand-ins, until verdicts.py knows what the test is for.
RESULT, CORRECT, CONDITION = Event(), Event(), Event()


@dataclass(frozen=True)
class Outcome:
    """That an event happens, or that it does not."""

    event: Event
    holds: bool = True
    is_reported: bool = False
    wording: str = field(default="", compare=False)
    is_denied: bool = field(default=False, compare=False)
    """Whether the wording came with a "not"."""

    def __invert__(self) -> "Outcome":
        return replace(self, holds=not self.holds, is_denied=not self.is_denied)

    @property
    def affirmed(self) -> "Outcome":
        """What the wording names, without any "not"."""
        return ~self if self.is_denied else self


@dataclass(frozen=True)
class Fact:
    """P(target | given) = value. A question is a fact with no value."""

    claim: Claim
    target: tuple[Outcome, ...]
    given: tuple[Outcome, ...] = ()
    value: fmpq | None = None
    joint: Joint = "and"
    passed_over: Tokens = ()
    """Words of a question that were taken only to describe its case."""

    @property
    def outcomes(self) -> tuple[Outcome, ...]:
        return self.target + self.given

    @property
    def events(self) -> set[Event]:
        return {outcome.event for outcome in self.outcomes}

    def variables(self, groups: list[list[Event]]) -> set[Event]:
        """Its events, with each group of alternatives counted once."""
        return {next((g[0] for g in groups if event in g), event) for event in self.events}

    @property
    def is_prior(self) -> bool:
        return len(self.target) == 1 and not self.given


def distinct(outcomes: Iterable[Outcome]) -> tuple[Outcome, ...]:
    return tuple(dict.fromkeys(outcomes))
