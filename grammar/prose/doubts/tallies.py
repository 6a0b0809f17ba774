"""Doubt a count that was left unused, or that does not tell how many there are in all."""

from engine.numbers import ZERO
from grammar.prose.matching.facts import Fact
from grammar.prose.meaning.problem import Problem
from grammar.prose.meaning.scene import Scene
from grammar.prose.syntax.claims import Claim
from grammar.prose.text.tokens import Unread, has, says

_UNCOUNTED = "I couldn't tell what {} counts."


def check(problem: Problem) -> None:
    scene = problem.scene
    is_counted = any(fact.claim.is_count for fact in problem.facts)
    for claim in scene.candidate.skipped:
        if claim.is_count and _matters(claim, is_counted, scene):
            raise Unread(claim.tokens, _UNCOUNTED)
    if is_counted:
        _check_not_total([f for f in scene.facts if f.claim.is_count and f.is_prior])
    for fact in scene.facts:
        if is_counted and fact.claim.is_count:
            _check_whole(fact)


def _matters(count: Claim, is_counted: bool, scene: Scene) -> bool:
    remark = count.tokens
    if has(remark, "BOTH") or (is_counted and has(remark, "LABEL")):
        return True
    if says(remark, "each") and remark[0].span.start >= scene.end:  # "She takes 100 from each."
        return True
    if not is_counted and all(fact.claim.sentence > count.sentence for fact in scene.facts):
        return False  # "A survey of 2,000 nurses asked about their sleep."
    is_figure = is_counted and any(token.word.isdigit() for token in remark)
    is_among_facts = any(f.outcomes and f.claim.sentence >= count.sentence for f in scene.facts)
    return (scene.names_event(remark) or is_figure) and is_among_facts


def _check_not_total(counts: list[Fact]) -> None:
    """A count that stands apart and equals the sum of the others is not one more group."""
    is_apart = len(counts) > 2 and counts[0].claim.sentence < counts[1].claim.sentence
    if is_apart and counts[0].value == sum(count.value or ZERO for count in counts[1:]):
        raise Unread(counts[0].claim.span, _UNCOUNTED)


def _check_whole(count: Fact) -> None:
    """ "3 of each colour", "4 red and some blue"."""
    tokens = count.claim.tokens
    if count.outcomes and (says(tokens, "each") or (count.claim.is_lead and says(tokens, "every"))):
        raise Unread(count.claim.span, _UNCOUNTED)
    for index, token in enumerate(tokens if count.claim.run else ()):
        if token.word in ("some", "several", "many", "others") and token.follows("and"):
            raise Unread(tokens[index:], "I couldn't tell how many {} are.")
