"""A result that is mentioned twice need not have been seen twice.

I tested positive. What is the chance that I have it, given a positive test?
"""

import re

from grammar.language.bayes import Asked, Observed, Stated
from grammar.language.everyday.nearby import words_before
from grammar.language.message import Fact
from grammar.language.numbers import Amount
from grammar.problems import Doubt

_WORD = re.compile(r"[a-z']+")
_LISTING = frozenset({"a", "an", "and", "but", "test", "result"})
_CONDITIONS = frozenset({"if", "given", "after", "with", "for"})
_ASKING = frozenset({"what", "what's", "how", "chance", "chances", "probability"})
_BECOMES = re.compile(r"(?i) (?:test |result )?(?:is|was|were|had been) (?:a )?")


def counted_once(facts: list[Fact]) -> list[Fact]:
    """Without the result that a question only repeats. Raises `Doubt` if it may be a new one."""
    kept: list[Fact] = []
    seen: list[Fact] = []
    for fact in facts:
        match fact.clause:
            case Observed(clue=None) as result:
                if seen and _is_repeated(result, fact, seen, kept[-1]):
                    continue
                seen.append(fact)
            case Asked("evidence" | "no_evidence") if seen and words_before(seen[-1].span):
                raise Doubt(
                    f"Is {fact.span.quoted} about the first test, or about a second one?",
                    "I can give it for the first: ask without the result.",
                )
            case Stated("likelihood_ratio") if kept and _is_restated(fact, kept[-1]):
                raise Doubt(
                    f"Is {fact.span.quoted} the same clue again, or a second one?",
                    "For a second, put “then” before it. For one, give it once.",
                )
            case Asked():
                pass
            case _:
                seen = []  # "Then", or another test's numbers.
        kept.append(fact)
    return kept


def _is_repeated(result: Observed, fact: Fact, seen: list[Fact], previous: Fact) -> bool:
    last = seen[-1]
    assert isinstance(last.clause, Observed)
    if result.again or result.place or fact.says("LATER", "NOW") or fact.section != last.section:
        return False
    between, words = fact.span.source[last.span.end : fact.span.start], _words_between(last, fact)
    if not words or words == {"after"}:
        return False
    is_asked = type(previous.clause) is Asked or not _ASKING.isdisjoint(words)
    is_condition = not _CONDITIONS.isdisjoint(words)
    if result.present == last.clause.present:
        if is_asked and is_condition and len(seen) == 1 and result.times == last.clause.times:
            return True
    elif not (is_asked or fact.says("SUPPOSE", "IF") or _BECOMES.fullmatch(between)):
        return False
    raise Doubt(
        f"Is {last.span.through(fact.span).quoted} about one result, or two?",
        f"For two, say “{last.span.text}, then {fact.span.text}”. For one, give it once.",
    )


def _is_restated(fact: Fact, last: Fact) -> bool:
    match last.clause, fact.clause:
        case Stated("likelihood_ratio", Amount(first)), Stated(_, Amount(second)) if (
            first == second
        ):
            is_new = fact.says("LATER") or fact.section != last.section
            return not is_new and bool(_words_between(last, fact))
    return False


def _words_between(first: Fact, second: Fact) -> set[str]:
    """Those that do more than make a list of the two."""
    between = second.span.source[first.span.end : second.span.start]
    return set(_WORD.findall(between.lower())) - _LISTING
