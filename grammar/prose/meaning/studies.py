"""A study of 200 sick and 400 healthy people gives a test's rates, but not the prevalence."""

from grammar.prose import words
from grammar.prose.matching.facts import Fact
from grammar.prose.meaning.scene import Scene
from grammar.prose.text.tokens import Tokens, has, says, says_any


def without_study_shares(facts: list[Fact], scene: Scene) -> list[Fact]:
    """Without the sizes of a study's groups, if the question is about a population instead."""
    stated = [fact for fact in facts if _is_prevalence(fact)]
    shares = [fact for fact in facts if fact.claim.is_count and not fact.given]
    if len(stated) != 1 or any(share.events != stated[0].events for share in shares):
        return facts
    told = [*scene.late_remarks, *(fact.claim.tokens for fact in stated + scene.questions)]
    return facts if any(map(_is_of_study, told)) else [f for f in facts if f not in shares]


def _is_of_study(said: Tokens) -> bool:
    """ "In the sample", "one of these", "those who were tested"."""
    return says_any(said, words.STUDIES) or has(said, "THESE") or says(said, "were")


def _is_prevalence(fact: Fact) -> bool:
    is_figure = fact.is_prior and not fact.claim.is_count
    return is_figure and says_any(fact.claim.tokens, words.AT_LARGE)
