"""What the words around a result, or a question about one, say about it."""

import re
from itertools import takewhile

from grammar.language.bayes import Again, Asked, Observed
from grammar.language.everyday.nearby import words_before
from grammar.language.message import Fact
from grammar.lexer import Stuck
from grammar.problems import Doubt, Reworded
from grammar.span import Span, quoted

_TEST_A = re.compile(r"\bA:.*\bA [a-z ]*$", re.DOTALL)
_PLACES = frozenset({"first", "second", "both"})
_LATER = frozenset({"second", "another", "next"})
_CHANCE = frozenset({"chance", "chances", "probability", "prob"})
_KNOWN = frozenset({"if", "given", "after", "with", "when", "for"})
_IS_IT = frozenset({"is", "it's", "its", "was", "be", "being"})
_IS_GENERAL = frozenset({"what", "there"})
_RESULT_OF = {"evidence": "positive", "no_evidence": "negative"}
_SO_FAR_WRONG = {"false_positive": "false discovery", "false_negative": "false omission"}
_IDLE = frozenset({"and", "ok", "okay", "so", "now", "what", "if", "about"})
_SEVERAL = re.compile(r"\beach\b|\b(?:tests|results) (?:were|are|came)\b")
_WHETHER = re.compile(r"\b(?:will|would|can|could|do|does|am) (?:i|it|he|she|they|we)\b")
_PEOPLE = re.compile(r"(?i)\b(?:patient|person)s\b")
_OF_TESTS = re.compile(r"(?i) (?:of the )?tests?\b")


def seen(result: Observed, fact: Fact) -> Fact:
    """Its place among two results, if it has one, and whether it follows another."""
    if not result.clue and result.times > 1 and _PEOPLE.search(fact.span.text):
        raise Doubt(
            f"{fact.span.quoted} are not one person's results.",
            "Ask about one person, or give a share, as in “sensitivity 9 in 10”.",
        )
    if result.clue or not (lead := words_before(fact.span)):
        return fact
    place = next((word for word in reversed(lead) if word in _PLACES), "")
    is_later = not _LATER.isdisjoint(lead)
    _check_is_clear(lead, fact.span, bool(place), result.times)
    _check_is_seen(lead, fact.span, is_plain=not (place or is_later or result.times > 1))
    result = result._replace(again=result.again or is_later)
    is_one_more = place == "second" and "a" in lead
    if place and not is_one_more and result.times == 1:
        result = result._replace(place=place, times=1 + (place == "both"))
    return fact._replace(clause=result)


def repeated(_again: Again, fact: Fact) -> Fact:
    """`What if I test again` and `say that again` bring no result."""
    is_last = not fact.span.source[fact.span.end :].strip(" ?.!")
    if is_last and not _IDLE.issuperset(words_before(fact.span)):
        raise Doubt(
            f"If {fact.span.quoted} means another test, what does it show?",
            "Say “then positive” or “then negative”.",
        )
    return fact


def asked(question: Asked, fact: Fact) -> Fact:
    """`Is it a false positive?` and `the chance for someone who tested positive` ask about the
    result at hand, and not for one of the test's rates."""
    if question.measure in _RESULT_OF and " who " in fact.span.text:
        raise Reworded(fact.span.replaced(_RESULT_OF[question.measure]))
    if question.measure in _SO_FAR_WRONG:
        lead = words_before(fact.span)
        if lead[-1:] == ["a"] and _IS_IT & set(lead) and not _IS_GENERAL & set(lead[-3:]):
            raise Reworded(fact.span.replaced(_SO_FAR_WRONG[question.measure]))
    return fact


def is_own(fact: Fact) -> bool:
    """Whether it is the writer's own result."""
    return type(fact.clause) is Observed and not {"i", "i'm", "my"}.isdisjoint(
        words_before(fact.span)
    )


def names_tests(cue: Span) -> bool:
    return bool(_OF_TESTS.match(cue.source, cue.end))


def _check_is_clear(lead: list[str], result: Span, is_placed: bool, times: int) -> None:
    if "a" in lead and _TEST_A.search(result.source, 0, result.start):
        raise Stuck(result)  # That was the name of a test, skipped as an article.
    if times == 1 and not is_placed and _SEVERAL.search(" ".join(lead)) and _is_only(result):
        raise Doubt(f"How many results were {result.quoted}?", "Say it as in “3 positives”.")
    if is_placed and "only" in lead:
        raise Doubt(
            f"If only one result was {result.quoted}, what was the other?",
            "List them all, as in “positive, negative”.",
        )


def _is_only(result: Span) -> bool:
    return not re.search(r"(?i)\b(?:pos|neg)", result.source[result.end : result.end + 40])


def _check_is_seen(lead: list[str], result: Span, is_plain: bool) -> None:
    """`the chance of two positives` and `will I test positive` do not say that it happened."""
    since = list(takewhile(lambda word: word not in _KNOWN, reversed(lead)))[::-1]
    if _WHETHER.search(" ".join(since)) or not (is_plain or _CHANCE.isdisjoint(since)):
        raise Doubt(
            f"I can't work out {quoted(' '.join([*lead, result.text]))}.",
            "I can give the chance of one result, as in “chance of a positive?”, or what to "
            "believe after several, as in “positive twice”.",
        )
