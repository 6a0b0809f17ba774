"""A name for an event, in the problem's own words."""

import re

from grammar.prose.meaning.mentions import Term
from grammar.prose.text.tokens import has


def wording_of(terms: list[Term], context: list[Term]) -> str:
    """`context` holds the neighbouring words, which give "B" its "machine"."""
    tokens = [term.token for term in terms]
    if tokens[-1].kind == "LABEL" or (len(tokens) > 2 and has(tokens, "LABEL")):
        label = next(token for token in tokens if token.kind == "LABEL")
        nouns = [t.token for t in context if t.token.span.end + 1 == label.span.start]
        tokens = [noun for noun in nouns if not noun.is_plural and not noun.form] + [label]
    first, last = tokens[0].span, tokens[-1].span
    text = first.through(last).text
    if (
        first == last
        and tokens[0].word[0].isalpha()
        and len(text) < 3
        and tokens[0].kind != "LABEL"
    ):
        text = " ".join(token.word for token in tokens)  # A letter that was defined.
    elif not 0 < len(text.split()) <= len(tokens) + 1 or re.search(r"\b(?:not?|never)\b|n't", text):
        text = " ".join(token.span.text for token in tokens)
    before = first.source[max(first.start - 16, 0) : first.start]
    if before.strip()[-1:] in ".?!" and text[1:2].islower() and first.source.count(first.text) < 2:
        text = text[0].lower() + text[1:]
    prefix = re.search(
        r"(?i)\b(?:non[- ]|(?:over|under|above|below|(?:more|less) than) (?:age )?)$", before
    )
    if prefix and (text[0].isdigit() or prefix[0].lower().startswith("non")):
        text = prefix[0].lower() + text
    suffix = re.match(r"[- ](?:free|negative)\b", last.source[last.end : last.end + 10])
    is_affix = suffix and (terms[-1].is_opposite or "free" in suffix[0])
    text = text.removesuffix("'s") + (suffix[0] if suffix and is_affix else "")
    return " ".join(text.replace('"', "").split())[:60]
