"""Questions about an attached table. The caller supplies it, as a `Source`."""

from grammar.kinds.tables.reading import reading
from grammar.kinds.tables.resolver import resolve

__all__ = ["reading", "resolve"]
