"""Doubt a remark that may change the figures: "machine B is shut down", "a bead falls out"."""

from grammar.prose import words
from grammar.prose.matching.facts import Fact, Outcome
from grammar.prose.meaning.problem import Problem
from grammar.prose.meaning.scene import Scene
from grammar.prose.syntax.verbs import parted
from grammar.prose.text.tokens import Tokens, Unread, has, says, says_any
from grammar.prose.unused import idle_remarks, sets_out_groups

_CHANGED = "I couldn't tell whether {} changes the figures. If it doesn't, leave it out."


def check(problem: Problem) -> None:
    _check_groups(problem)
    _check_words(problem.scene)
    _check_contents(problem)
    _check_opening(problem)


def _check_groups(problem: Problem) -> None:
    """After the facts, whatever is said of a group must be part of some fact or question."""
    groups = {outcome for fact in problem.scene.facts for outcome in fact.given}
    for remark in idle_remarks(problem):
        if _names(remark, groups, problem.scene):
            raise Unread(remark, _CHANGED)


def _check_words(scene: Scene) -> None:
    """ "The test is improved" names no group, and "a bent one is removed" looks like a clue."""
    asked = {token.stem for question in scene.questions for token in question.claim.tokens}
    altering, picking = words.ALTERING - scene.stated - asked, words.HANDLING - {"test"}
    for remark in (remark for remark in scene.remarks if remark[0].span.start > scene.start):
        if says_any(remark, altering) and not (says_any(remark, picking) or says(remark, "it")):
            raise Unread(remark, _CHANGED)


def _check_opening(problem: Problem) -> None:
    """A remark ahead of the figures may set the scene, but not revise them or pick on a group."""
    scene = problem.scene
    for remark in (remark for remark in scene.remarks if remark[0].span.start < scene.start):
        if _revises(remark) or any(_singles_out(remark, g, scene) for g in problem.groups):
            raise Unread(remark, _CHANGED)


def _revises(remark: Tokens) -> bool:
    """Two signs are needed: "the test now errs less", "these rates are wrong"."""
    is_later = any(token.follows(*words.SINCE) for token in remark)
    is_changed = has(remark, "NOT", "WRONG") or says_any(remark, words.REVISING)
    return is_later + is_changed + says(remark, *words.FIGURES) > 1


def _singles_out(remark: Tokens, group: list[int], scene: Scene) -> bool:
    """ "Machine B is idle" does. "A lamp lights if the oil is low" only brings in the lamp."""
    named = {outcome.event for outcome in scene.named(remark)}.intersection(group)
    if not 0 < len(named) < len(group) or sets_out_groups(remark):
        return False
    subject, predicate = parted(remark)
    return has(remark, "LABEL") or not (predicate and says(subject, "a", "an"))


def _check_contents(problem: Problem) -> None:
    scene = problem.scene
    held = list(filter(_tells_contents, scene.facts))
    if not held:
        return
    boxes = {outcome for fact in held for outcome in fact.given}
    rates = (fact for fact in scene.facts if boxes.intersection(fact.given))
    colours = {outcome for fact in rates for outcome in fact.target}
    start = held[0].claim.span.start
    priors = (fact.claim.span.start for fact in problem.facts if fact.is_prior)
    pick = max(priors, default=start)
    for remark in (remark for remark in scene.remarks if remark[0].span.start > start):
        # Before the pick, one of the two is enough: no ball can have been seen yet.
        named = [_names(remark, colours, scene), _names(remark, boxes, scene)]
        if any(named) if remark[-1].span.end < pick else all(named):
            raise Unread(remark, _CHANGED)
    for token in (token for token in scene.story.tokens if token.span.start > start):
        if token.stem in words.LOSING and token.form != "ing":  # As in "losing tickets".
            raise Unread([token], _CHANGED)


def _tells_contents(fact: Fact) -> bool:
    amount = fact.claim.amount
    is_counted = fact.claim.is_count or bool(amount and amount.whole)
    subject = (token for _, phrase in fact.parse.givens for token in phrase)
    return is_counted and says_any(subject, words.URNS)


def _names(remark: Tokens, outcomes: set[Outcome], scene: Scene) -> bool:
    keys = [scene.lexicon.keys(outcome.event) for outcome in outcomes if outcome.event >= 0]
    return any(mention.words & own for mention in scene.mentions.of(remark) for own in keys)
