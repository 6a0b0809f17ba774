"""Doubt that the case is one of those whom the prior is for: a child, after "2% of adults"."""

import re
from collections.abc import Iterator
from itertools import pairwise
from math import inf

from grammar.prose import words
from grammar.prose.doubts.crowds import crowd_in
from grammar.prose.matching.mentions import Mention, Term
from grammar.prose.meaning.problem import Problem
from grammar.prose.meaning.scene import Scene
from grammar.prose.text.measurements import MEASUREMENT
from grammar.prose.text.tokens import Token, Unread

_OUTSIDER = "{} suggests that the figures are not for this case. If they are, leave that out."
_YEARS_OLD = re.compile(r"[- ]years?[- ]old")

_Mentions = list[Mention]


def check(problem: Problem) -> None:
    scene = problem.scene
    crowd = [mention for fact in scene.facts if fact.is_prior for mention in crowd_in(fact)]
    case = [mention for remark in scene.late_remarks for mention in scene.mentions.of(remark)]
    case += [use.mention for question in scene.questions for use in question.uses]
    for find in (_in_contrast, _of_another_kind, _of_another_age):
        if token := next(find(case, crowd, scene), None):
            raise Unread([token], _OUTSIDER)


def _in_contrast(case: _Mentions, crowd: _Mentions, scene: Scene) -> Iterator[Token]:
    """ "An uninjured athlete", after "injured athletes"; "in summer", after "on winter days"."""
    stated = set(map(_side, scene.stated_terms))
    idle = (term for term in _terms(crowd) if not term.bit & scene.lexicon.owned)
    covered = [t for t in idle if t.token.is_plural or t.token.follows("of") or not t.token.form]
    covered = [term for term in covered if term.token.stem not in words.EVERYONE]
    opposites = {(root, not side) for root, side in map(_side, covered)}
    stems = {term.token.stem for term in covered}
    rivals = {stem for line in words.POPULATIONS if line & stems for stem in line - stems}
    for term in (term for term in _terms(case) if _side(term) not in stated):
        if term.token.stem in rivals or (term.token.is_telling and _side(term) in opposites):
            yield term.token


def _of_another_kind(case: _Mentions, crowd: _Mentions, scene: Scene) -> Iterator[Token]:
    """ "A German adult", after "French adults"; "in Japan", after "in Spain"."""
    theirs = _strangers(crowd, scene)
    nouns = _described(theirs, crowd).values()
    own = _strangers(case, scene) if theirs else []
    described = _described(own, case)
    for token in own:
        is_rival = token.follows("a", "an") and described.get(token) in nouns
        if is_rival or (_is_place(token) and any(map(_is_place, theirs))):
            yield token


def _of_another_age(case: _Mentions, crowd: _Mentions, scene: Scene) -> Iterator[Token]:
    """ "A woman aged 30", after "women over 60"; "a child", after "adults"."""
    covered = [years for term in _terms(crowd) if (years := _years(term.token))]
    for token in (term.token for term in _terms(case) if covered):
        is_age = token.stem in words.AGES or token.follows("age", "aged")
        is_age |= bool(_YEARS_OLD.match(token.span.source, token.span.end))
        years = _years(token) if is_age and token.stem not in scene.stated else None
        if years and all(years[1] < low or years[0] > high for low, high in covered):
            yield token


def _terms(mentions: _Mentions) -> Iterator[Term]:
    return (term for mention in mentions for term in mention.terms)


def _side(term: Term) -> tuple[str, bool]:
    """A "not" may deny a later word, but "never smoked" is the opposite of "smokers"."""
    return term.root, term.is_opposite != term.token.follows("never")


def _strangers(mentions: _Mentions, scene: Scene) -> list[Token]:
    """Those that can tell a kind, as a verb, a number or an owner cannot."""
    return [
        token
        for token in (term.token for mention in mentions for term in scene.strangers(mention))
        if token.span.text.isalpha() and token.stem not in words.EVERYONE
        if token.may_be_noun or not token.form
    ]


def _described(tokens: list[Token], mentions: _Mentions) -> dict[Token, str]:
    """The noun that each stands before."""
    pairs = (pair for mention in mentions for pair in pairwise(mention.tokens))
    return {token: noun.stem for token, noun in pairs if noun.kind == "WORD" and token in tokens}


def _is_place(token: Token) -> bool:
    return token.is_name and token.follows("in", "from")


def _years(token: Token) -> tuple[float, float] | None:
    """The least and the most that it allows, if it is an age."""
    if token.kind == "WORD" and (age := MEASUREMENT.fullmatch(token.word)):
        low, high = int(age["low"]), int(age["high"] or age["low"])
        return 0 if age["sign"] == "<" else low, inf if age["sign"] == ">" else high
    return words.AGES.get(token.stem)
