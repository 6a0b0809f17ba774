"""Reasons to doubt a reading that makes a fair problem. Each check raises `Unread`."""

from grammar.prose.doubts import (
    cases,
    changes,
    denials,
    ellipsis,
    exclusions,
    independence,
    moods,
    new_words,
    outsiders,
    overall,
    population,
    question,
    repeats,
    steps,
    strangers,
    structure,
    tallies,
    wordings,
    wrappings,
)
from grammar.prose.meaning.problem import Problem
from grammar.prose.text.tokens import Unread

_OF_READING = (structure, tallies, ellipsis, overall, population)
_OF_WORDS = (
    steps,
    independence,
    repeats,
    cases,
    outsiders,
    denials,
    exclusions,
    wordings,
    wrappings,
    moods,
    question,
    new_words,
    strangers,
    changes,
)


class Final(Unread):
    """A doubt about the problem's own words, which no other reading may get round."""


def of(problem: Problem) -> Unread | None:
    if not problem.answers:
        return None
    try:
        for module in _OF_READING:
            module.check(problem)
    except Unread as doubt:
        return doubt
    try:
        for module in _OF_WORDS:
            module.check(problem)
    except Unread as doubt:
        return Final(doubt.span, doubt.template)
    return None
