"""Wordings that share their head and then part ways: "born abroad", "born in this country"."""

from functools import reduce
from itertools import pairwise, takewhile
from operator import and_, or_

from grammar.prose import words
from grammar.prose.matching.mentions import Mention, Term, bits_of
from grammar.prose.text.tokens import HELPERS, Tokens, has, says

_SIDES = (({"before"}, {"after"}), ({"within"}, words.ABOVE - {"after"}))
_PARTICLES = (("on", "off"), ("in", "out"), ("up", "down"))
_COMPARING = ("to", "over", "than", "beats", "before")


def are_opposed(mention: Mention, models: list[Mention], idle: int) -> bool:
    """`models` are the wordings with which the event was given a probability."""
    model = models[0]
    return (
        _ends_otherwise(mention, models, idle)
        or _is_below(mention, model)
        or _is_below(model, mention)
        or _stays(mention, model)
        or _switches(mention, model)
        or _takes_no_side(mention, models)
        or _shares_only_light_words(mention, models, idle)
        or any((second, first) in _compared(model) for first, second in _compared(mention))
        or (says(mention.tokens[-3:], "some") and has(mention.tokens[-2:], "OTHER"))
    )


def _ends_otherwise(mention: Mention, models: list[Mention], idle: int) -> bool:
    """The models all end in words that it lacks, and it has an ending of its own."""
    shared = reduce(and_, (model.telling for model in models), mention.telling & ~idle)
    if shared.bit_count() > 1 and _links(mention, shared) != _links(models[0], shared):
        return False  # "A good report from the panel" is "a good report on the cereal".
    idle &= ~bits_of(t for m in (mention, *models) for t in m.terms if t.token.is_name)
    theirs = reduce(and_, (bits_of(_ending(model, shared)) & model.telling for model in models))
    own = _ending(mention, shared)
    if says(mention.tokens[:1], "the") and mention.tokens[-1].is_plural and not mention.tokens[3:]:
        return False  # "The bankrupt firms" ends in no more than who they are.
    own = [term for term in own if term.token.word not in words.DATES]
    says_more = any(t.root in words.PLACES or (t.token.is_telling and ~idle & t.bit) for t in own)
    return says_more and bool(theirs & ~idle) and not theirs & bits_of(own)


def _links(mention: Mention, shared: int) -> list[str]:
    """The preposition after its last shared word."""
    return [token.word for token in _after(mention, shared)[:1] if token.kind == "FOR"]


def _ending(mention: Mention, shared: int) -> list[Term]:
    """The two words after the last shared one, in the same clause."""
    after = list(takewhile(lambda token: token.kind not in HELPERS, _after(mention, shared)))
    return [t for t in mention.terms if t.token in after and t.root not in words.AFFLICTED][:2]


def _after(mention: Mention, shared: int) -> Tokens:
    places = [mention.tokens.index(term.token) for term in mention.terms if term.bit & shared]
    return mention.tokens[max(places) + 1 :] if places else ()


def _is_below(one: Mention, other: Mention) -> bool:
    """ "Before the date" is not "after the date", nor "an hour or less" "over an hour"."""
    is_turned = (one.opposite ^ other.opposite) & one.words & other.words
    return any(
        (says(one.tokens, *low), says(one.tokens, *high)) == (True, False)
        and (says(other.tokens, *low), says(other.tokens, *high)) == (False, True)
        for low, high in (_SIDES if is_turned else (*_SIDES, (words.BELOW, words.ABOVE)))
    )


def _shares_only_light_words(mention: Mention, models: list[Mention], idle: int) -> bool:
    """ "Is shipped by sea" is not "is shipped by air"."""
    own = mention.telling & ~idle
    theirs = reduce(or_, (model.telling for model in models)) & ~idle
    is_linked = theirs & mention.words or any(own & model.words for model in models)
    return bool(own and theirs) and not is_linked


def _takes_no_side(mention: Mention, models: list[Mention]) -> bool:
    """ "Is replaced" is neither "is rightly replaced" nor "is wrongly replaced"."""
    shared = reduce(and_, (model.words for model in models))
    sides = reduce(or_, (model.opposite ^ models[0].opposite for model in models)) & shared
    return bool(sides) and not sides & mention.words


def _stays(mention: Mention, model: Mention) -> bool:
    """ "Is with the firm" is not "leaves the firm"."""
    is_there = any(a.kind == "IS" and b.kind == "WITH" for a, b in pairwise(mention.tokens))
    verbs = (term for term in model.terms if term.token.form and term.root in words.TWO_SIDED)
    return is_there and any(not verb.bit & mention.words for verb in verbs)


def _switches(mention: Mention, model: Mention) -> bool:
    """ "Turns the lights on" is not "turns the lights off"."""
    return has(mention.tokens, "NOT") == has(model.tokens, "NOT") and any(
        says(one.tokens[-1:], word) and says(other.tokens[-1:], opposite)
        for word, opposite in _PARTICLES
        for one, other in ((mention, model), (model, mention))
    )


def _compared(mention: Mention) -> set[tuple[str, str]]:
    """The pairs such as "tea to coffee", which mean the opposite the other way round."""
    tokens = mention.tokens
    return {
        (first.stem, second.stem)
        for first, link, second in zip(tokens, tokens[1:], tokens[2:], strict=False)
        if link.word in _COMPARING and first.stem != second.stem
    }
