"""A word that a problem uses only once may be an unlisted name for an event, or may change one.

Doubt a reading that passes over such a stranger, where it stands in the place of a name.
"""

from collections.abc import Iterator

from grammar.prose import reasons
from grammar.prose.doubts import parts
from grammar.prose.doubts.crowds import crowd_in
from grammar.prose.matching.facts import Event, Fact
from grammar.prose.matching.mentions import Mention, Term, bits_of
from grammar.prose.meaning.problem import Problem
from grammar.prose.meaning.scene import Scene
from grammar.prose.text.tokens import RESULTS, Token, Unread, at, has

_Terms = Iterator[Term]


def check(problem: Problem) -> None:
    scene = problem.scene
    found = [
        *(t for fact in scene.facts for find in _IN_FACTS for t in find(fact, scene)),
        *(t for asked in scene.questions for find in _IN_QUESTIONS for t in find(asked, problem)),
    ]
    if found:
        raise Unread([found[0].token], reasons.STRANGE)


def _as_verdict(fact: Fact, scene: Scene) -> _Terms:
    """After "a dot is read as a dash", "a dash is read as a blip" is no more of the same."""
    for mention, outcome, is_target in fact.uses:
        is_told = has(mention.tokens, "RIGHT", "WRONG", "DETECTS", "MISSES", *RESULTS)
        if mention.is_reported and is_target and not (outcome or is_told):
            yield from scene.strangers(mention)


def _as_event(fact: Fact, scene: Scene) -> _Terms:
    """After "it keeps 90% of the good ones", "it culls 5% of the bad" borrows no event."""
    if not (fact.is_borrowed and fact.target[0].event >= 0):
        return
    known = scene.lexicon.entries[fact.target[0].event].telling & scene.lexicon.owned
    for mention, _, _ in fact.uses:
        for term in scene.strangers(mention):
            if _may_be_verb(term, mention, fact) or parts.pairs(mention, term.bit, known):
                yield term


def _as_total(fact: Fact, scene: Scene) -> _Terms:
    """Beside the rates of buying a soap, "30% saw an advert for it" is not the overall rate."""
    rates = [other for other in scene.facts if other.given]
    for model in _wordings(fact.target[0].event, rates)[:1] if fact.is_prior else ():
        pith = bits_of(t for t in model.terms if t.token.is_telling or t.token.form)
        for mention in _wordings(fact.target[0].event, [fact]):
            if pith & ~(mention.words | scene.lexicon.idle):
                yield from scene.strangers(mention)


def _as_group(fact: Fact, scene: Scene) -> _Terms:
    """Beside the "unexposed workers", the "irradiated workers" are not all the workers."""
    others = [other for other in scene.facts if other is not fact and other.target]
    rates = (other for other in others if other.given)
    is_beside = any(r.claim.sentence == fact.claim.sentence or not r.given[0].holds for r in rates)
    is_second = fact.is_prior and not fact.claim.run and any(other.is_prior for other in others)
    for mention in crowd_in(fact) if is_second and is_beside and not fact.claim.is_overall else ():
        for term in scene.strangers(mention):
            _, after = _neighbours(term, mention)
            describes = after.is_plural and not term.token.span.text.endswith("'s")
            if describes or (has(mention.tokens, "THAT") and not after.kind):
                yield term


def _in_total(question: Fact, problem: Problem) -> _Terms:
    """ "A returned phone was a used one" does not ask how many are returned."""
    for mention, _, is_target in question.uses if question.is_prior else ():
        if is_target and not has(mention.tokens, "RIGHT", "WRONG"):
            strangers = problem.scene.strangers(mention)
            yield from (term for term in strangers if not term.token.word.endswith("ly"))


def _as_alternative(question: Fact, problem: Problem) -> _Terms:
    """ "The graveyard shift" is not "the morning shift", nor "Bo locked up" "Ann locks up"."""
    scene = problem.scene
    for mention, outcome, is_target in question.uses:
        if is_target and outcome and outcome.event in problem.listed and not mention.labels:
            models = _wordings(outcome.event, scene.facts)[:1]
            names = bits_of(t for m in models for t in scene.strangers(m))
            if names:
                yield from (t for t in scene.strangers(mention) if t.token.form != "ed")
                yield from (
                    t for m in crowd_in(question) for t in scene.strangers(m) if t.token.is_name
                )


def _in_clue(question: Fact, problem: Problem) -> _Terms:
    """ "Hay fever" is no fever, and "a cat calendar" no cat."""
    scene = problem.scene
    for mention, outcome, is_target in question.uses:
        if outcome and not is_target:
            nouns = bits_of(
                t for model in _wordings(outcome.event, scene.facts) for t in _object(model)
            )
            strangers = [term for term in scene.strangers(mention) if not term.token.form]
            yield from (
                t for t in strangers if parts.pairs(mention, t.bit, nouns & scene.lexicon.owned)
            )


def _may_be_verb(term: Term, mention: Mention, fact: Fact) -> bool:
    """By its place: before the number and after at most a pronoun, or between it and an "it"."""
    token, (before, after) = term.token, _neighbours(term, mention)
    if fact.claim.comes_first(token):
        is_placed = before.kind in ("", "PRONOUN", "LABEL") and after.kind in (
            "",
            "DETERMINER",
            "FOR",
        )
        return is_placed and not (token.is_capital or token.word.endswith("ly"))
    return token.span.source.startswith(" it", token.span.end) and not before.kind


def _neighbours(term: Term, mention: Mention) -> tuple[Token, Token]:
    index = mention.tokens.index(term.token)
    return at(mention.tokens, index - 1), at(mention.tokens, index + 1)


def _object(mention: Mention) -> list[Term]:
    """The noun that it ends in, if that has no other word before it: "owns a cat", "has flu"."""
    last, before = mention.tokens[-1], at(mention.tokens, len(mention.tokens) - 2)
    is_bare = before.word in ("a", "an") or before.kind == "AUX"
    return [term for term in mention.terms[-1:] if term.token is last and is_bare and not last.form]


def _wordings(event: Event, facts: list[Fact]) -> list[Mention]:
    """Those with which the event is given a probability."""
    uses = (use for fact in facts for use in fact.uses if use.is_target)
    return [mention for mention, outcome, _ in uses if outcome and outcome.event == event]


_IN_FACTS = (_as_verdict, _as_event, _as_total, _as_group)
_IN_QUESTIONS = (_in_total, _as_alternative, _in_clue)
