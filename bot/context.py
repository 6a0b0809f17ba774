"""What a message arrives with."""

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from grammar.kinds.tables.source import Opener

PRACTICE = "practice "
"""Opens a step that holds a practice session, and no question."""
QUERY = "query "
"""Opens a step that holds a yes-or-no question of the bot's own."""


class TooSlow(Exception):
    """The work must not be done on an event loop."""


class Context(NamedTuple):
    steps: tuple[str, ...] = ()
    data: "Opener | None" = None
    """The attached table. It is opened only for a message that is about it."""
    is_hurried: bool = False
    slips: tuple[str, ...] = ()
    """Those that the person has made lately, for a new problem to lean toward."""

    @property
    def is_practising(self) -> bool:
        return bool(self.steps) and self.steps[-1].startswith(PRACTICE + "[")

    @property
    def awaits_yes_or_no(self) -> bool:
        return bool(self.steps) and self.steps[-1].startswith(QUERY + "[")

    def take_time(self) -> None:
        """Call this before any work that may take more than a few milliseconds."""
        if self.is_hurried:
            raise TooSlow
