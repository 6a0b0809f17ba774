"""A name for an event, in the problem's own words."""

import re

from grammar.prose.meaning.mentions import Term
from grammar.prose.text.tokens import Token, has

_LONGEST = 60
_DENIAL = re.compile(r"\b(?:not?|never)\b|n't")
_NON = re.compile(r"(?i)\bnon[- ]$")
_BOUND = re.compile(r"(?i)\b(?:over|under|above|below|(?:more|less) than) (?:age )?$")


def wording_of(terms: list[Term], context: list[Term]) -> str:
    """`context` holds the neighbouring words, which give "B" its "machine"."""
    tokens = [term.token for term in terms]
    if tokens[-1].kind == "LABEL" or (len(tokens) > 2 and has(tokens, "LABEL")):
        tokens = _labelled(tokens, context)
    first, last = tokens[0].span, tokens[-1].span
    before, after = first.source[: first.start][-16:], last.source[last.end :][:10]
    text = _spelt(tokens).removesuffix("'s")
    starts_sentence = before.strip()[-1:] in ".?!" and first.source.count(first.text) < 2
    if starts_sentence and text[1:2].islower():
        text = text[0].lower() + text[1:]
    if prefix := (_BOUND if text[0].isdigit() else _NON).search(before):
        text = prefix[0].lower() + text
    if terms[-1].is_opposite and (suffix := re.match(r"[- ](?:free|negative)\b", after)):
        text += suffix[0]
    return " ".join(text.replace('"', "").split())[:_LONGEST]


def _labelled(tokens: list[Token], context: list[Term]) -> list[Token]:
    label = next(token for token in tokens if token.kind == "LABEL")
    nouns = [term.token for term in context if term.token.span.end + 1 == label.span.start]
    return [noun for noun in nouns if not noun.is_plural and not noun.form] + [label]


def _spelt(tokens: list[Token]) -> str:
    """As typed, with the words between them if those are few."""
    text = tokens[0].span.through(tokens[-1].span).text
    if 0 < len(text) < 3 and tokens[0].kind == "WORD" and tokens[0].word.isalpha():
        return " ".join(token.word for token in tokens)  # They stand for a letter.
    is_close = 0 < len(text.split()) <= len(tokens) + 1 and not _DENIAL.search(text)
    return text if is_close else " ".join(token.span.text for token in tokens)
