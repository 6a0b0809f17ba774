"""What the little words before "positive" or "negative" say about that result."""

import re

from grammar.lexer import Stuck
from grammar.problems import Unclear
from grammar.span import Span, quoted

_TEST_A = re.compile(r"\bA:.*\bA [a-z ]*$", re.DOTALL)
_PLACES = frozenset({"first", "second", "both"})
_LATER = frozenset({"second", "another", "next"})
_CHANCE = frozenset({"chance", "chances", "probability", "prob"})
_KNOWN = frozenset({"if", "given", "after", "with", "when"})


def which(lead: list[str], result: Span, times: int) -> tuple[str, bool]:
    """Its place among two results, if it has one, and whether it follows another."""
    place = next((word for word in reversed(lead) if word in _PLACES), "")
    is_later = not _LATER.isdisjoint(lead)
    _check_is_clear(lead, result, is_placed=bool(place))
    if place or is_later or times > 1:
        _check_is_seen(lead, result)
    is_one_more = place == "second" and "a" in lead
    return "" if is_one_more else place, is_later


def _check_is_clear(lead: list[str], result: Span, is_placed: bool) -> None:
    if "a" in lead and _TEST_A.search(result.source, 0, result.start):
        raise Stuck(result)  # That was the name of a test, skipped as an article.
    if "each" in lead:
        raise Unclear(f"How many results were {result.quoted}?", "Say it as in “3 positives”.")
    if is_placed and "only" in lead:
        raise Unclear(
            f"If only one result was {result.quoted}, what was the other?",
            "List them all, as in “positive, negative”.",
        )


def _check_is_seen(lead: list[str], result: Span) -> None:
    """`the chance of two positives` does not say that there were two."""
    if next((word for word in reversed(lead) if word in _CHANCE | _KNOWN), "") in _CHANCE:
        raise Unclear(
            f"I can't work out {quoted(' '.join([*lead, result.text]))}.",
            "I can give the chance of one result, as in “chance of a positive?”, or what to "
            "believe after several, as in “positive twice”.",
        )
