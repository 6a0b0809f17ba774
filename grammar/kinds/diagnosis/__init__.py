"""A yes-or-no hypothesis: facts are sorted into a worksheet, checked, and made into a question."""

from grammar.kinds.diagnosis.reading import reading
from grammar.kinds.diagnosis.resolver import resolve

__all__ = ["reading", "resolve"]
