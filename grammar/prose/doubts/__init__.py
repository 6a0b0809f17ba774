"""Reasons to doubt a reading that makes a fair problem. Each check raises `Unread`."""

from grammar.prose.doubts import (
    cases,
    denials,
    ellipsis,
    new_words,
    overall,
    population,
    question,
    repeats,
    steps,
    strangers,
    structure,
    tallies,
    wordings,
)
from grammar.prose.meaning.problem import Problem
from grammar.prose.text.tokens import Unread


class Final(Unread):
    """A doubt about the problem's own words, which no other reading may get round."""


def of(problem: Problem) -> Unread | None:
    if not problem.answers:
        return None
    try:
        for module in (structure, tallies, ellipsis, overall, population):
            module.check(problem)
    except Unread as doubt:
        return doubt
    try:
        for module in (steps, repeats, cases, denials, wordings, question, new_words, strangers):
            module.check(problem)
    except Unread as doubt:
        return Final(doubt.span, doubt.template)
    return None
