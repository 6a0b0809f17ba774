"""Little words that the lexer passes over, but that change what a count in plain words means."""

import re

from grammar.span import Span

_LONGEST_LEAD = 200
_QUANTIFIER = re.compile(r"(?i).*\b(both|each|only|first|second)\b[a-z ]*$", re.DOTALL)
_ASKS = r"\b(?:what|how likely|find|calculate)\b|\bp ?\("
_ASKS_OR_CHANCE = re.compile(rf"(?i){_ASKS}|\b(?:chances?|probability|odds)\b")
_CONDITION = re.compile(r"(?i).*(?<!what )\b(?:if|given)\b([a-z ]*)$", re.DOTALL)
_QUESTION_FOLLOWS = re.compile(rf"(?i)[^?]*?(?:{_ASKS})")


def quantifier(words: Span) -> str:
    """The `both` of `both rolls are 6`, or nothing."""
    found = _QUANTIFIER.match(_lead(words))
    return found[1].lower() if found else ""


def is_premise(words: Span) -> bool:
    """Whether the words say what is known: after "if", or ahead of the question itself."""
    lead = _lead(words)
    if condition := _CONDITION.match(lead):
        return not _ASKS_OR_CHANCE.search(condition[1])
    is_asked = _ASKS_OR_CHANCE.search(re.split(r"[.;?]", lead)[-1])
    return not is_asked and bool(_QUESTION_FOLLOWS.match(words.source, words.end))


def _lead(words: Span) -> str:
    return words.source[max(words.start - _LONGEST_LEAD, 0) : words.start]
