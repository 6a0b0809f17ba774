"""Doubt words that take a group away: "apart from those who smoke", "the remaining lamps"."""

from grammar.prose import reasons
from grammar.prose.doubts.crowds import crowd_in
from grammar.prose.meaning.problem import Problem
from grammar.prose.text.tokens import RESULTS, Unread, has, says

_EXCLUDED = "I couldn't tell which cases {} leaves. Name those instead, with a “not” if need be."


def check(problem: Problem) -> None:
    scene = problem.scene
    for fact in scene.statements:
        tokens = fact.claim.tokens
        for index, token in enumerate(tokens):
            ahead = tokens[index + 1 : index + 8]
            if token.word == "excluding" and (has(ahead, "AMOUNT", *RESULTS) or scene.named(ahead)):
                raise Unread(tokens[index : index + 4], _EXCLUDED)
    for question in scene.questions:
        for mention in (m for aside in question.claim.asides for m in scene.mentions.of(aside)):
            is_unheard = not scene.lexicon.named(mention) and says(mention.tokens, "without")
            if is_unheard and mention.denied & scene.lexicon.repeated:
                raise Unread(mention.tokens, reasons.UNMATCHED)
        for mention in crowd_in(question) if question.given else ():
            if has(mention.tokens, "OTHER", "REST"):
                raise Unread(mention.tokens, reasons.UNMATCHED)
