"""Boxes told one by one: "box A holds 12 pens, 3 of which are dry" gives a rate for box A."""

import re

from engine.numbers import ONE, ZERO
from grammar.prose import words
from grammar.prose.stock.retelling import Sentences, joined, spelt
from grammar.prose.text.tokens import JOINTS, Token, has, shape_of, split, word_at

# A clause is found by its shape: h for "holds", 9 for a count, o for "of", r for "which".
_HOLDING = re.compile(r"(?<![^,])(?P<box>[w9]{1,4})h(?P<all>9)w{0,3},?(?:or(9)|(9)or)(?=[ihw])")
_LETTERS = {
    **dict.fromkeys(("WORD", "LABEL", "DETERMINER", "OTHER"), "w"),
    **dict.fromkeys(words.HOLDING, "h"),
    **dict.fromkeys(JOINTS, ","),
    "COUNT": "9",
    "OF": "o",
    "THAT": "r",
    "THESE": "r",
    "IS": "i",
    "AUX": "i",
}


def with_holders(sentences: Sentences) -> Sentences:
    """With only one box, its counts are those of everyone."""
    sentences = list(map(_one_by_one, sentences))
    found = [list(_HOLDING.finditer(shape_of(sentence, _LETTERS))) for sentence in sentences]
    return list(map(_as_rates, sentences, found)) if sum(map(len, found)) > 1 else sentences


def _one_by_one(sentence: list[Token]) -> list[Token]:
    """ "Urns A and B hold 1 red and 2 blue, and 3 red and 4 blue balls" as a clause for each."""
    verb = next((i for i, token in enumerate(sentence) if token.stem in ("contain", "hold")), 0)
    urn = next((t for t in sentence[:verb] if t.is_plural and t.stem in words.URNS), None)
    if not urn:
        return sentence
    kept = (token for token in sentence[verb + 1 : -1] if token.word != "respectively")
    lots = [lot[has(lot[:1], "AND") :] for lot in split(kept, "COMMA", "BUT")]
    urn = urn._replace(word=urn.stem)
    names = [[urn, label] for label in sentence[:verb] if label.kind == "LABEL"]
    names = names or [spelt([rank, urn], urn) for rank in words.ORDINALS[: len(lots)]]
    is_listed = all(has(lot[:1], "COUNT") and has(lot[1:], "COUNT") for lot in lots)
    if not (is_listed and len(names) == len(lots) > 1):
        return sentence
    told = [spelt([*name, "has", *lot, ";"], lot[0]) for name, lot in zip(names, lots, strict=True)]
    return [*joined(told)[:-1], sentence[-1]]


def _as_rates(sentence: list[Token], matches: list[re.Match[str]]) -> list[Token]:
    for match in reversed(matches):
        whole, part = sentence[match.start("all")], sentence[max(match.start(3), match.start(4))]
        span, size = whole.span.through(part.span), whole.value or ONE
        share = Token("AMOUNT", "%", span, value=(part.value or ZERO) / size, whole=size)
        box = sentence[slice(*match.span("box"))]
        told = [word_at(box[0].span, "in", "FOR"), *box, *spelt([",", share], share)]
        sentence = sentence[: match.start()] + told + sentence[match.end() :]
    return sentence
