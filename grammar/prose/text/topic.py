"""After "Glaucoma damages the optic nerve", "the disease" and "it affects" speak of glaucoma."""

from itertools import pairwise, takewhile

from grammar.prose import words
from grammar.prose.text.tokens import Token, at, in_sentences_with, says_any, supplied

_HAVING = ("has", "have", "with", "without")


def with_topic(tokens: list[Token]) -> list[Token]:
    if not (topic := _topic(tokens)):
        return tokens
    found = []
    for index, token in enumerate(tokens):
        found.append(topic._replace(span=token.span) if _stands_for_topic(tokens, index) else token)
        if token.word in ("prevalence", "incidence") and at(tokens, index + 1).kind != "OF":
            found += supplied(token, "of", "OF"), supplied(token, topic.word)
    return found


def _topic(tokens: list[Token]) -> Token | None:
    """A word of the opening subject, if a figure or the question is about having it."""
    start = tokens[at(tokens, 0).word in ("a", "an") :][:5]
    subject = list(takewhile(lambda token: token.kind == "WORD" and token.form != "s", start))
    if says_any(subject, words.AILMENTS):
        return None  # "Celiac disease" and "the disease" already share a word.
    told = in_sentences_with(tokens, "AMOUNT", "ASK")
    had = {b.stem for a, b in pairwise(told) if a.word in _HAVING or a.follows("prevalence")}
    return next((t for t in subject if t.is_telling and not t.form and t.stem in had), None)


def _stands_for_topic(tokens: list[Token], index: int) -> bool:
    before, token, after, later = (at(tokens, index + step) for step in (-1, 0, 1, 2))
    if token.word == "it" and before.kind == "STOP":
        verb = later if after.kind == "IS" else after
        return verb.stem in words.HAVING | words.SEEING and at(tokens, index + 3).word != "that"
    return token.stem in words.AILMENTS and before.word in ("the", "this")
