"""Doubt words that take a group away: "apart from those who smoke", "the remaining lamps"."""

from itertools import dropwhile

from grammar.prose import reasons, words
from grammar.prose.doubts.crowds import crowd_in
from grammar.prose.meaning.problem import Problem
from grammar.prose.text.tokens import RESULTS, Unread, find, has, says

_EXCLUDED = "I couldn't tell which cases {} leaves. Name those instead, with a “not” if need be."


def check(problem: Problem) -> None:
    scene = problem.scene
    for tokens in [fact.claim.tokens for fact in scene.statements] + scene.late_remarks:
        for index in (i for i, token in enumerate(tokens) if token.word == "excluding"):
            after = tokens[index + 1 :]
            ahead = after[: find(after, "COMMA")]
            if has(ahead, "AMOUNT", *RESULTS) or scene.named(ahead):
                raise Unread(tokens[index : index + 4], _EXCLUDED)
    for fact in scene.facts:  # "65% rot instead of sprouting" is about sprouting.
        rejected = tuple(dropwhile(lambda token: token.word not in words.RATHER, fact.claim.tokens))
        own = {outcome.event for outcome in fact.target} | problem.listed
        if any(outcome.event not in own for outcome in scene.named(rejected)):
            raise Unread(rejected, reasons.UNMATCHED)
    for question in scene.questions:
        for mention in (m for aside in question.claim.asides for m in scene.mentions.of(aside)):
            is_unheard = not scene.lexicon.named(mention) and says(mention.tokens, "without")
            if is_unheard and mention.denied & scene.lexicon.repeated:
                raise Unread(mention.tokens, reasons.UNMATCHED)
        for mention in crowd_in(question) if question.given else ():
            if has(mention.tokens, "OTHER", "REST"):
                raise Unread(mention.tokens, reasons.UNMATCHED)
