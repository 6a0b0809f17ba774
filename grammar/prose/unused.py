"""The words and numbers that a reading passes over, for the small print."""

from collections.abc import Iterator

from grammar.prose import words
from grammar.prose.meaning.scene import Scene
from grammar.prose.syntax.claims import Story
from grammar.prose.text.tokens import at
from grammar.span import Span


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
