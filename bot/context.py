"""What a message arrives with."""

from pathlib import Path
from typing import NamedTuple


class TooSlow(Exception):
    """The work must not be done on an event loop."""


class Context(NamedTuple):
    steps: tuple[str, ...] = ()
    data: Path | None = None
    is_hurried: bool = False

    def take_time(self) -> None:
        """Call this before any work that may take more than a few milliseconds."""
        if self.is_hurried:
            raise TooSlow
