"""What the words around a result, or a question about one, say about it."""

import re
from itertools import takewhile

from grammar.language.bayes import Again, Asked, Observed, Then
from grammar.language.everyday.nearby import words_before
from grammar.language.message import Fact
from grammar.lexer import Stuck
from grammar.problems import Doubt, Reworded
from grammar.span import Span, quoted

_TEST_A = re.compile(r"\bA:.*\bA [a-z ]*$", re.DOTALL)
_PLACES = frozenset({"first", "second", "both"})
_LATER = frozenset({"second", "another", "next"})
_KNOWN = frozenset({"if", "given", "after", "with", "when", "for"})
_IS_IT = frozenset({"is", "it's", "its", "was", "be", "being"})
_IS_GENERAL = frozenset({"what", "there"})
_RESULT_OF = {"evidence": "positive", "no_evidence": "negative"}
_SO_FAR_WRONG = {"false_positive": "false discovery", "false_negative": "false omission"}
_IDLE = frozenset({"and", "ok", "okay", "so", "now", "what", "if", "about"})
_SEVERAL = re.compile(r"\beach\b|\b(?:tests|results) (?:were|are|came)\b")
_ASKS_WHETHER = re.compile(
    r"\b(?:chances?|probability|prob|odds|how likely|rate of)\b"
    r"|\b(?:will|would|can|could|do|does|am) (?:i|it|he|she|they|we|(?:the|my) (?:test|result))\b"
)
_SUPPOSES = re.compile(r"(?i) (?:who|if|given|when|after|with) ")
_PERSONS = {
    word: words.split()[0]
    for words in ("i i'm my", "he he's his", "she she's her", "they they're their")
    for word in words.split()
}
_PEOPLE = re.compile(r"(?i)\b(?:patient|person)s\b|\bwe both\b|\bthey both test")
_OF_TESTS = re.compile(r"(?i) (?:of the )?tests?\b")


def seen(result: Observed, fact: Fact) -> Fact:
    """Its place among two results, if it has one, and whether it follows another."""
    if result.clue:
        return fact
    lead = words_before(fact.span)
    if (lead or result.times > 1) and (
        people := _PEOPLE.search(" ".join([*lead[-3:], fact.span.text]))
    ):
        raise Doubt(
            f"{quoted(people[0])} speaks of several people, and results add up only for one.",
            "Ask about one person, or give a share, as in “sensitivity 9 in 10”.",
        )
    if not lead:
        return fact
    place = next((word for word in reversed(lead) if word in _PLACES), "")
    is_later = not _LATER.isdisjoint(lead)
    _check_is_clear(lead, fact.span, bool(place), result.times)
    _check_is_seen(lead, fact.span)
    result = result._replace(again=result.again or is_later)
    is_one_more = place == "second" and "a" in lead
    if place and not is_one_more and result.times == 1:
        result = result._replace(place=place, times=1 + (place == "both"))
    return fact._replace(clause=result)


def repeated(_again: Again, fact: Fact) -> Fact:
    """`What if I test again` and `say that again` bring no result of their own."""
    if _IDLE.issuperset(words_before(fact.span)):
        return fact
    if _is_last(fact.span):
        raise Doubt(
            f"If {fact.span.quoted} means another test, what does it show?",
            "Say “then positive” or “then negative”.",
        )
    return fact._replace(clause=Then())


def asked(question: Asked, fact: Fact) -> Fact:
    """`Is it a false positive?` and `the chance for someone who tested positive` ask about the
    result at hand, and not for one of the test's rates."""
    if question.measure in _RESULT_OF and _SUPPOSES.search(fact.span.text):
        raise Reworded(fact.span.replaced(_RESULT_OF[question.measure]))
    if fact.span.text.lower() == "likelihood" and fact.says("STATE"):
        raise Reworded(fact.span.replaced("chance"))
    if question.measure in _SO_FAR_WRONG:
        lead = words_before(fact.span)
        if lead[-1:] == ["a"] and _IS_IT & set(lead) and not _IS_GENERAL & set(lead[-3:]):
            raise Reworded(fact.span.replaced(_SO_FAR_WRONG[question.measure]))
        if lead[-2:] == ["of", "a"]:
            raise Doubt(
                f"Do you mean the test's rate, or the chance that a result is a {fact.span.text}?",
                f"Ask “{fact.span.text} rate?” or “is it a {fact.span.text}?”.",
            )
    return fact


def whose(fact: Fact) -> str:
    """Whose result it is, where a pronoun says so."""
    lead = words_before(fact.span) if type(fact.clause) is Observed else []
    return next((_PERSONS[word] for word in reversed(lead) if word in _PERSONS), "")


def names_tests(cue: Span) -> bool:
    return bool(_OF_TESTS.match(cue.source, cue.end))


def _check_is_clear(lead: list[str], result: Span, is_placed: bool, times: int) -> None:
    if "a" in lead and _TEST_A.search(result.source, 0, result.start):
        raise Stuck(result)  # That was the name of a test, skipped as an article.
    if times == 1 and not is_placed and _SEVERAL.search(" ".join(lead)) and _is_last(result):
        raise Doubt(f"How many results were {result.quoted}?", "Say it as in “3 positives”.")
    if is_placed and "only" in lead:
        raise Doubt(
            f"If only one result was {result.quoted}, what was the other?",
            "List them all, as in “positive, negative”.",
        )


def _is_last(result: Span) -> bool:
    return not re.search(r"(?i)\b(?:pos|neg)", result.source[result.end : result.end + 40])


def _check_is_seen(lead: list[str], result: Span) -> None:
    """`the chance of two positives` and `will I test positive` do not say that it happened."""
    since = list(takewhile(lambda word: word not in _KNOWN, reversed(lead)))[::-1]
    if _ASKS_WHETHER.search(" ".join(since)):
        raise Doubt(
            f"I can't work out {quoted(' '.join([*lead, result.text]))}.",
            "I can give the chance of one result, as in “chance of a positive?”, or what to "
            "believe after several, as in “positive twice”.",
        )
