"""Give one name to a thing that is called "one", "the first" and "A" by turns."""

from itertools import pairwise

from grammar.prose import words
from grammar.prose.text.tokens import Token, at, says, word_at

_SERIES = (tuple("abcdef"), tuple("pqrs"), tuple("xyz"), ("i", "ii", "iii", "iv"))
_HOLDING = ("contain", "hold", "has")


def with_ordinals(tokens: list[Token]) -> list[Token]:
    return _with_labels(_with_ranks(tokens))


def _with_ranks(tokens: list[Token]) -> list[Token]:
    """ "One bag holds…, and another holds…" are the first and the second."""
    holders = [
        index - (token.stem in words.CONTAINERS)
        for index, token in enumerate(tokens)
        if token.stem in words.CONTAINERS or token.word in ("another", "other")
        if at(tokens, index + 1).stem in _HOLDING
    ]
    is_ranked = says(tokens, "first", "second")
    named = [
        index
        for index, token in enumerate(tokens if is_ranked else ())
        if token.word in ("one", "another", "first", "second")
        if token.word != "one" or _is_singular(at(tokens, index + 1))
    ]
    for places in (holders, named[:2]):
        match [at(tokens, place).word for place in places]:
            case ["one" | "a", "another" | "other" | "second"]:
                for place, word in zip(places, ("first", "second"), strict=True):
                    tokens[place] = word_at(tokens[place].span, word)
    return tokens


def _with_labels(tokens: list[Token]) -> list[Token]:
    """Among urns I and II, or plants A, B and C, "the second urn" is the second of those."""
    labels = tuple(dict.fromkeys(token.word for token in tokens if token.kind == "LABEL"))
    if labels not in {series[: len(labels)] for series in _SERIES} or len(labels) < 2:
        return tokens
    unparted = (token for token in tokens if token.word not in (",", ":"))
    nouns = {noun.stem for noun, label in pairwise(unparted) if label.kind == "LABEL"}
    places = dict(zip(words.ORDINALS, labels, strict=False))
    return [
        word_at(token.span, places[token.word], "LABEL")
        if token.word in places
        and token.follows("the")
        and _stands_for(at(tokens, index + 1), nouns)
        else token
        for index, token in enumerate(tokens)
    ]


def _stands_for(after: Token, nouns: set[str]) -> bool:
    """ "The second has" means one of those things, but "the second year" does not."""
    is_bare = after.form == "s" or (after.kind != "WORD" and after.kind != "COUNT")
    return is_bare or after.stem in nouns


def _is_singular(token: Token) -> bool:
    return token.kind == "WORD" and not token.is_plural and token.stem not in words.UNITS
