"""The words that stand next to a clause, and are no part of it."""

import re

from grammar.span import Span

_LONGEST_LEAD = 200
_LONGEST_CUE = 40
_QUANTIFIER = re.compile(
    r"(?i).*\b(both|each|only|first|second)\b(?:(?!\b(?:if|given)\b)[a-z ])*$", re.DOTALL
)
_PLACE_AFTER = re.compile(
    r"(?i) (?:(?:on|in|at|is|was|for) )?(?:the )?(first|second)(?: (?:draw|card|trial|try|time|flip"
    r"|toss|roll|throw))?(?= *(?:$|[,;.?\n]|and\b|given\b|if\b))"
)
_WORDS_BEFORE = re.compile(r"[a-z' ]*")
_ASKS = r"\b(?:what|how likely|find|calculate)\b|\bp ?\("
_ASKS_OR_CHANCE = re.compile(rf"(?i){_ASKS}|\b(?:chances?|probability|odds)\b")
_CONDITION = re.compile(r"(?i).*(?<!what )\b(?:if|given)\b([a-z ]*)$", re.DOTALL)
_QUESTION_FOLLOWS = re.compile(rf"(?i)[^?]*?(?:{_ASKS})")


def quantifier(words: Span) -> str:
    """The `both` of `both rolls are 6`, or nothing."""
    found = _PLACE_AFTER.match(words.source, words.end) or _QUANTIFIER.match(_lead(words))
    return found[1].lower() if found else ""


def with_quantifier(words: Span) -> Span:
    """The words, widened to mean the same if they are taken out of their message."""
    if found := _PLACE_AFTER.match(words.source, words.end):
        return words._replace(end=found.end())
    if found := _QUANTIFIER.match(_lead(words)):
        return words._replace(start=words.start - len(found[0]) + found.start(1))
    return words


def words_before(words: Span) -> list[str]:
    """Those that lead up to a clause, as far back as the last number or punctuation mark."""
    backwards = words.source[max(words.start - _LONGEST_CUE, 0) : words.start].lower()[::-1]
    found = _WORDS_BEFORE.match(backwards)
    return found[0][::-1].split() if found else []


def is_premise(words: Span) -> bool:
    """Whether the words say what is known: after "if", or ahead of the question itself."""
    lead = _lead(words)
    if condition := _CONDITION.match(lead):
        return not _ASKS_OR_CHANCE.search(condition[1])
    is_asked = _ASKS_OR_CHANCE.search(re.split(r"[.;?]", lead)[-1])
    return not is_asked and bool(
        _QUESTION_FOLLOWS.match(words.source, words.end, words.end + _LONGEST_LEAD)
    )


def _lead(words: Span) -> str:
    return words.source[max(words.start - _LONGEST_LEAD, 0) : words.start]
