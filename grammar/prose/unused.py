"""The remarks, words and numbers that a reading passes over."""

from collections.abc import Iterator

from grammar.prose import words
from grammar.prose.meaning.problem import Problem
from grammar.prose.meaning.scene import Scene
from grammar.prose.syntax.claims import Story
from grammar.prose.text.tokens import RESULTS, Tokens, at, has, says_any, span_of
from grammar.span import Span


def idle_remarks(problem: Problem) -> Iterator[Tokens]:
    """Those after the facts that tell neither what was seen nor how the groups stand."""
    used = {use.mention.start for use in problem.scene.uses}
    used |= {fact.claim.span.start for fact in problem.facts}
    for remark in problem.scene.late_remarks:
        if not sets_out_groups(remark) and used.isdisjoint(token.span.start for token in remark):
            yield remark


def sets_out_groups(remark: Tokens) -> bool:
    is_listing = has(remark, "EQUAL", "TIMES", "EITHER", "BOTH", "FEW", "OR", "OTHER")
    return is_listing or says_any(remark, words.POOLING)


def unused_remarks(problem: Problem) -> Iterator[Span]:
    """Such as "Ann is in a high-risk group". A pick or a test goes without saying."""
    scene = problem.scene
    end = min((question.claim.span.start for question in scene.questions), default=0)
    for remark in (remark for remark in idle_remarks(problem) if remark[0].span.start < end):
        is_known = scene.names_event(remark) or has(remark, *RESULTS)
        if not (is_known or says_any(remark, words.HANDLING)):
            yield span_of(remark)


def unused_words(scene: Scene) -> Iterator[Span]:
    """Such as the "tall" of "a tall customer" or of "5% of tall men", if it is nowhere else."""
    for fact in scene.statements:
        own = (use.mention for use in fact.uses if not use.is_target)
        for mention in (mention for mention in own if fact.claim.span.holds(mention.start)):
            for token in (term.token for term in scene.strangers(mention)):
                after = at(mention.tokens, mention.tokens.index(token) + 1)
                describes = after.is_plural and token.follows("of")
                is_word = not (token.is_name or token.stem in words.EVERYONE)
                if is_word and (describes if fact.claim.amount else not token.form):
                    yield token.span


def unused_numbers(story: Story, facts: list[Span], others: list[Span]) -> list[Span]:
    """Those outside the phrases of the facts, and the other phrases that the reply quotes."""
    is_counted = any(claim.is_count and claim.span in facts for claim in story.claims)
    return [
        token.span
        for token in story.tokens
        if token.span.text[:1].isdigit()
        if token.kind == "WORD" or (token.kind == "COUNT" and not is_counted)
        if not any(span.holds(token.span.start) for span in facts + others)
    ]
