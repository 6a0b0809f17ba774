"""One rate in terms of another: "smokers are twice as likely to cough as the others".

Each side becomes a sentence with a relative figure. meaning/scale.py makes those probabilities.
"""

from collections.abc import Iterator
from typing import NamedTuple

from engine.numbers import ONE
from grammar.prose import words
from grammar.prose.stock.factors import factor_in
from grammar.prose.stock.retelling import Sentences, figure, spelt, stating
from grammar.prose.syntax.verbs import parted
from grammar.prose.text.tokens import JOINTS, RELATIVE, Token, at, find, has, says, tells

_Words = list[Token]


class _Comparison(NamedTuple):
    group: _Words
    event: _Words
    other: _Words


def has_ratio(sentences: Sentences) -> bool:
    return any(map(factor_in, sentences))


def with_ratios(sentences: Sentences) -> Sentences:
    return [told for sentence in sentences for told in _retold(sentence)]


def _retold(sentence: _Words, last: _Comparison | None = None) -> Iterator[_Words]:
    """`last` is the comparison just before, which lends what this one leaves out."""
    if not (factor := factor_in(sentence)):
        yield from [sentence] * bool(sentence[1:])
        return
    start = max((i + 1 for i in range(factor.start) if _parts_clauses(sentence, i)), default=0)
    end = factor.end + (find(sentence[factor.end :], "STOP", *JOINTS) or 0)
    earlier, rest = sentence[:start], sentence[end + 1 :]
    lent = last or _Comparison(list(parted(tuple(earlier))[0]), [], [])
    found = _comparison(sentence[start : factor.start], sentence[factor.end : end], lent)
    if not found:
        yield sentence
        return
    if has(earlier, "AMOUNT", "COUNT"):
        yield [*earlier[:-1], sentence[-1]]
    for group, value in ((found.group, factor.value), (found.other, ONE)):
        amount = figure(sentence[start:end], value, RELATIVE)
        yield stating(["for", *group, ",", *found.event], amount)
    yield from _retold(found.other + rest[1:] if says(rest[:1], "which", "who") else rest, found)


def _parts_clauses(tokens: _Words, index: int) -> bool:
    """Also the "that" of "records show that", but not that of "a van that is old"."""
    token, before = tokens[index], at(tokens, index - 1)
    is_introduced = before.stem in words.INTRODUCING or before.kind == "SAYS"
    return token.kind in JOINTS or (token.word == "that" and is_introduced)


def _comparison(before: _Words, after: _Words, lent: _Comparison) -> _Comparison | None:
    """From the words on either side of the factor."""
    before = [token for token in before if token.word != "only"]
    verb = max((i for i, token in enumerate(before) if token.kind == "IS"), default=len(before))
    subject, between = before[:verb], before[verb:]
    if tells(between) or has(between, "NOT") or has(before + after, "AMOUNT", "ASK", "OR"):
        return None
    than = max((i for i, token in enumerate(after) if token.word in ("as", "than")), default=None)
    if than is None:
        return _of_rates(subject, after) if has(after[:1], "FOR") else None
    own, other = after[:than], after[than + 1 :]
    if has(own[:1], "FOR"):  # "Gout is twice as common among men as among women."
        return _Comparison(own[1:], _topic(subject), other[1:]) if has(other[:1], "FOR") else None
    if not own and (to := find(other, "TO")):  # "As likely as men to cough."
        own, other = other[to:], other[:to]
    event = spelt(["will", *own[1:]], own[0]) if has(own[:1], "TO") else lent.event * (not own)
    group = subject or lent.group
    return _Comparison(group, event, other) if group and tells(event) else None


def _of_rates(subject: _Words, other: _Words) -> _Comparison | None:
    """ "The rate of gout among men is twice the rate among women"."""
    link = max((i for i, token in enumerate(subject) if token.word == other[0].word), default=0)
    return _Comparison(subject[link + 1 :], _topic(subject[:link]), other[1:]) if link else None


def _topic(event: _Words) -> _Words:
    """Without "the chance of"."""
    chance = find(event, "CHANCE")
    return event if chance is None else event[chance + 2 :] or event
