"""Facts in the P(...) notation, and a question about the same events."""

from grammar.kinds.facts.notation import reading
from grammar.kinds.facts.resolver import resolve, resolve_part

__all__ = ["reading", "resolve", "resolve_part"]
