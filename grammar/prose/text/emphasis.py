"""Which words matter in this problem. "Day" says nothing, unless there is a night too."""

from itertools import pairwise

from grammar.prose import words
from grammar.prose.text.tokens import Token, at, says, word_at

_ENDS = ("STOP", "COMMA", "AND", "BUT", "IF", "IS", "AUX", "OR")
_OWNING = ("the", "its", "their", "his", "our")
_SERIES = (tuple("abcdef"), ("i", "ii", "iii", "iv"))
_HOLDING = ("contain", "hold", "has")


def with_emphasis(tokens: list[Token], telling: frozenset[str]) -> list[Token]:
    """`telling` holds the stems of light words that turned out to matter."""
    light = _light(tokens) - telling
    owned = [second for first, second in pairwise(tokens) if first.word in _OWNING]
    plurals = {token.word for token in owned if token.form == "s"}
    reports = {token.stem for token in owned if token.kind == "SAYS"}
    marked = []
    for index, token in enumerate(tokens):
        before, after = at(tokens, index - 1), at(tokens, index + 1)
        is_noun = token.word in plurals or (token.stem in reports and _is_thing(before, after))
        is_noun &= after.kind not in ("POSITIVE", "NEGATIVE", "DETERMINER")
        is_light = token.stem in light and not _is_activity(before, token, after)
        marked.append(token._replace(is_light=is_light, is_noun=is_noun))
    return _with_labels(_with_ordinals(marked))


def _light(tokens: list[Token]) -> frozenset[str]:
    present = {token.stem for token in tokens}
    telling = {stem for group in words.CONTRASTS if len(group & present) > 1 for stem in group}
    telling |= {token.stem for index, token in enumerate(tokens) if _stands_alone(tokens, index)}
    telling |= {b.stem for a, b in pairwise(tokens) if a.span.text == "the" and b.is_name}
    return (words.LIGHT | (words.RINGING if "alarm" in present else set())) - telling


def _stands_alone(tokens: list[Token], index: int) -> bool:
    """The verb of "if she studies" is an event. That of "if she studies French" is not."""
    earlier, before, token, after = (at(tokens, index + step) for step in (-2, -1, 0, 1))
    if token.word in ("job", "purchase") and before.kind == "DETERMINER":
        is_used = before.word in ("a", "the") and earlier.kind in ("AUX", "WORD")
    else:
        is_used = before.kind in ("PRONOUN", "THAT", "AUX", "NOT") or before.is_plural
    return token.stem in words.SOFT and is_used and (after.kind in _ENDS or after.form == "base")


def _is_thing(before: Token, after: Token) -> bool:
    """Whether a word such as "report" is a noun between these."""
    ends_phrase = before.kind == "WORD" and after.kind in ("IS", "STOP", "COMMA")
    return ends_phrase or before.kind in ("DETERMINER", "OF")


def _is_activity(before: Token, token: Token, after: Token) -> bool:
    """ "The building" and "likes figure drawing" name something, though their verbs are light."""
    is_noun = before.kind == "DETERMINER" or (before.is_telling and after.kind in _ENDS)
    return token.form == "ing" and token.stem not in words.INSTRUMENTS and is_noun


def _with_ordinals(tokens: list[Token]) -> list[Token]:
    """ "One bag holds…, and another holds…" are the first and the second."""
    holders = [
        index - 1
        for index, token in enumerate(tokens)
        if token.stem in words.CONTAINERS and at(tokens, index + 1).stem in _HOLDING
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
    labels = {token.word: token for token in tokens if token.kind == "LABEL"}
    if tuple(labels) not in {series[: len(labels)] for series in _SERIES} or len(labels) < 2:
        return tokens
    nouns = {noun.stem for noun, label in pairwise(tokens) if label.kind == "LABEL"}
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
    """Whether an ordinal before this word is one of those things: "the second has", not "the second year"."""
    return (
        after.stem in nouns or (after.kind != "WORD" and after.value is None) or after.form == "s"
    )


def _is_singular(token: Token) -> bool:
    return token.kind == "WORD" and not token.is_plural and token.stem not in words.UNITS
