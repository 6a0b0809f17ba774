"""A name for an event, in the problem's own words."""

import re

from grammar.prose import words
from grammar.prose.matching.mentions import Mention, bits_of
from grammar.prose.matching.negation import is_affix
from grammar.prose.text.grades import AMOUNTS
from grammar.prose.text.tokens import Token, Tokens, at, has

_LONGEST = 60
_MOST_SMALL_WORDS = 3
_OPEN_BRACKET = re.compile(r" \([^)]*$")
_BEFORE_NAME = re.compile(r"(?:,| and| or) [A-Z][a-z]")
_BOUND = re.compile(r"(?i)\b(?:over|under|above|below|(?:more|less) than) (?:age )?[$£€]?$")


def wording_of(mention: Mention, keys: int) -> str:
    """From the first of the key words to the last. "Failed" and "on time" are never left out."""
    sided = mention.opposite | bits_of(t for t in mention.terms if t.root in words.CHARGED)
    sided *= not (keys & (sided | mention.labels))
    chosen = [term.token for term in mention.terms if term.bit & (keys | sided)]
    tokens = mention.tokens
    chosen = _with_neighbours(chosen, tokens)
    first = chosen[0].span
    before = first.source[: first.start][-16:]
    between = range(tokens.index(chosen[0]), tokens.index(chosen[-1]))
    is_denied = any(tokens[i].kind == "NOT" and not is_affix(tokens, i) for i in between)
    text = _OPEN_BRACKET.sub("", _spelt(chosen, is_denied)).removesuffix("'s")
    starts_sentence = before.strip()[-1:] in ".?!" and first.source.count(first.text) < 2
    is_name = _BEFORE_NAME.match(first.source, first.end)  # "Asha and Bilal."
    if starts_sentence and text[1:2].islower() and not is_name:
        text = text[0].lower() + text[1:]
    if bound := _BOUND.search(before) if text[0].isdigit() else None:
        text = bound[0].lower() + text
    return " ".join(text.replace('"', "").split())[:_LONGEST]


def _with_neighbours(chosen: list[Token], tokens: Tokens) -> list[Token]:
    """ "B" gets its "machine", "second" its "urn", "state" its "out of" and "drug" its "free"."""
    label = next((token for token in chosen if token.kind == "LABEL"), None)
    chosen = [label] if label and (label is chosen[-1] or chosen[2:]) else chosen
    before = at(tokens, tokens.index(chosen[0]) - 1)
    after = at(tokens, tokens.index(chosen[-1]) + 1)
    has_prefix = (before.word == "non" and chosen[0].is_telling) or (
        has(chosen[:1], "LABEL") and _is_thing(before)
    )
    has_suffix = after.word == "free" or (after.kind == "NEGATIVE" and chosen[-1].word == "hiv")
    has_suffix |= chosen[-1].word in words.ORDINALS and _is_thing(after)
    has_suffix |= chosen[-1].word[-1].isdigit() and after.stem in words.UNITS
    has_suffix |= after.word in words.OPEN_ENDS
    is_grade = chosen[-1].stem in words.GRADES or chosen[-1].span.text.lower() in AMOUNTS
    has_suffix |= is_grade and after.kind == "WORD" and after.is_telling
    return [before] * has_prefix + chosen + [after] * has_suffix


def _is_thing(token: Token) -> bool:
    is_noun = not token.form or token.stem in words.NOUNS
    return token.kind == "WORD" and is_noun and not (token.is_plural or token.word == "one")


def _spelt(tokens: list[Token], is_denied: bool) -> str:
    """As typed, with the words between them if those are few and deny nothing."""
    first, text = tokens[0], tokens[0].span.through(tokens[-1].span).text
    is_topic = words.stem(first.span.text.lower()) in {"it", *words.AILMENTS} - {first.stem}
    stands_for_another = first.kind == "WORD" and (is_topic or first.word in words.ORDINALS)
    if first.word.isalpha() and (stands_for_another or first.is_supplied):
        return " ".join(token.word for token in tokens)
    is_close = 0 < len(text.split()) <= len(tokens) + _MOST_SMALL_WORDS
    return text if is_close and not is_denied else " ".join(token.span.text for token in tokens)
