"""Doubt two independent events. Named "Al" and "Bo", they leave out what it is that each does."""

from grammar.prose import reasons, words
from grammar.prose.matching.facts import Fact
from grammar.prose.matching.joints import points_to_both
from grammar.prose.meaning.problem import Problem
from grammar.prose.meaning.scene import Scene
from grammar.prose.text.tokens import HELPERS, Unread, has


def check(problem: Problem) -> None:
    scene = problem.scene
    if not scene.story.independence:
        return
    if not any(fact.is_independence for fact in problem.facts):
        raise Unread(scene.story.independence, "I couldn't tell which two events {} is about.")
    for question in scene.questions:
        if points_to_both(question.parse.event) and not _has_stated_verb(question, scene):
            raise Unread(question.parse.event, reasons.TANGLED)


def _has_stated_verb(question: Fact, scene: Scene) -> bool:
    """After "fail to finish" or "turn back", "both make it" is not both of the events."""
    sense = scene.mentions.glossary.sense
    stated = {sense(token)[0] for fact in scene.facts for token in fact.claim.tokens if token.stem}
    verbs = [t for t in question.parse.event if t.may_be_finite and t.kind not in HELPERS][:1]
    is_repeated = any(sense(verb)[0] in stated for verb in verbs)
    if any(has(fact.claim.tokens, "NOT") for fact in scene.facts):
        return is_repeated and all(fact.target[0].is_denied for fact in scene.facts)
    return is_repeated or all(verb.stem in words.OCCURRING for verb in verbs)
