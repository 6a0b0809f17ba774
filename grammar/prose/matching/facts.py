"""What a problem says, once its words are matched to events."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from flint import fmpq

from grammar.prose.matching.mentions import Mention
from grammar.prose.syntax.claims import Claim, Parse

Joint = Literal["and", "or", "one of"]

Event = int
"""Events are numbered as they come up."""

# What a test says, whether it is right, and what it looks for. See verdicts.py.
RESULT, CORRECT, CONDITION = -1, -2, -3


@dataclass(slots=True, unsafe_hash=True)
class Outcome:
    """That an event happens, or that it does not."""

    event: Event
    holds: bool = True
    is_reported: bool = False
    is_denied: bool = field(default=False, compare=False)
    """Whether the wording came with a "not"."""

    def __invert__(self) -> "Outcome":
        return Outcome(self.event, not self.holds, self.is_reported, not self.is_denied)

    @property
    def topic(self) -> tuple[Event, bool]:
        """What it shares with its opposite. A report of an event is not the event."""
        return self.event, self.is_reported

    @property
    def is_plain(self) -> bool:
        """Whether it is the event itself, and no verdict on it."""
        return self.event >= 0 and not self.is_reported

    @property
    def affirmed(self) -> "Outcome":
        """What the wording names, without any "not"."""
        return ~self if self.is_denied else self


class Use(NamedTuple):
    """What some words were taken to name. With no outcome, they describe everyone."""

    mention: Mention
    outcome: Outcome | None
    is_target: bool = False


class Fact(NamedTuple):
    """P(target | given) = value. A question is a fact with no value."""

    claim: Claim
    target: tuple[Outcome, ...]
    given: tuple[Outcome, ...] = ()
    value: fmpq | None = None
    joint: Joint = "and"
    parse: Parse = Parse()
    uses: tuple[Use, ...] = ()
    is_given_either: bool = False
    """Whether at least one of the problem's two events is known to have happened."""
    is_borrowed: bool = False
    """Whether its event is in none of its words, as in "and 3% of B's"."""
    is_independence: bool = False
    """Whether its value is only the product of its events' chances."""

    @property
    def outcomes(self) -> tuple[Outcome, ...]:
        return self.target + self.given

    @property
    def events(self) -> set[Event]:
        return {outcome.event for outcome in self.outcomes}

    @property
    def is_plain(self) -> bool:
        return all(outcome.is_plain for outcome in self.outcomes)

    @property
    def is_prior(self) -> bool:
        return len(self.target) == 1 and not self.given


def distinct(outcomes: Iterable[Outcome]) -> tuple[Outcome, ...]:
    return tuple(dict.fromkeys(outcomes))


def wordings(event: Event, facts: Iterable[Fact]) -> list[Mention]:
    """The words with which these facts give the event a probability."""
    uses = (use for fact in facts for use in fact.uses if use.is_target)
    return [mention for mention, outcome, _ in uses if outcome and outcome.event == event]
