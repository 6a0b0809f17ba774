"""The kinds in a mix of coins or dice: "seven are fair, and one has heads on both sides"."""

from collections.abc import Sequence
from typing import NamedTuple

from flint import fmpq

from engine.numbers import ONE, ZERO
from grammar.prose import words
from grammar.prose.text.tokens import JOINTS, Token, Tokens, has, says, split

FACES = {2: "two", 3: "three", 4: "four", 5: "five", 6: "six"}
_SIDES = ("head", "tail", *FACES.values())
_DOUBLE = {"twoheaded": "head", "twotailed": "tail"}
_NAMES = (*words.COINS, *_DOUBLE)
_SINGLE = ("a", "another", "other", "last", *words.ORDINALS)


class Kind(NamedTuple):
    phrase: Tokens
    name: str | None
    size: fmpq
    """Zero if the phrase does not say how many."""
    side: str | None = None
    rate: fmpq | None = None


def kinds_in(description: list[Token]) -> list[Kind]:
    """Empty unless each has a size and a rate, and the sizes make up any total."""
    kinds: list[Kind] = []
    total = ZERO
    stopped = (token._replace(kind="STOP") if token.word == ":" else token for token in description)
    for phrase in split(stopped, "STOP", *JOINTS):
        counts = [token.value or ZERO for token in phrase if token.kind == "COUNT"]
        if has(phrase, "IF", "OR") or counts[1:]:
            return []
        if says(phrase, *_NAMES) or has(phrase, "AMOUNT"):
            if not (kind := _kind(phrase, counts)):
                return []
            kinds = _with(kind, kinds)
        elif counts and (total or kinds):
            return []
        elif counts:
            total = counts[0]
    rest = total - sum((kind.size for kind in kinds), ZERO)
    if kinds and rest > 0 and not kinds[-1].size:  # "The others are fair."
        kinds[-1], rest = kinds[-1]._replace(size=rest), ZERO
    is_full = all(kind.size and (kind.rate or kind.name == "fair") for kind in kinds)
    return kinds if is_full and not (total and rest) else []


def sides_in(tokens: Sequence[Token]) -> list[str]:
    return [token.stem for token in tokens if token.kind == "WORD" and token.stem in _SIDES]


def _kind(phrase: Tokens, counts: list[fmpq]) -> Kind | None:
    """None if the phrase says anything more, such as that one of them is lost."""
    names = {token.word for token in phrase if token.word in _NAMES}
    names -= {"biased"} if names & _DOUBLE.keys() else set()
    rates, sides = [token.value for token in phrase if token.kind == "AMOUNT"], sides_in(phrase)
    if len(names) > 1 or (rates and (len(rates), len(sides)) != (1, 1)) or _says_more(phrase):
        return None
    is_single = says(phrase[:3], *_SINGLE) and not says(phrase, "coins", "dice", "are")
    kind = Kind(phrase, min(names, default=None), counts[0] if counts else ONE * is_single)
    if kind.name in _DOUBLE:
        return kind._replace(side=_DOUBLE[kind.name], rate=ONE)
    return kind._replace(side=sides[0], rate=rates[0]) if rates else kind


def _says_more(phrase: Tokens) -> bool:
    """What comes before the kind, such as "a magician's purse holds", may be anything."""
    is_known = [t.value is not None or t.word in _NAMES or t.stem in _SIDES for t in phrase]
    start = is_known.index(True)
    said = (t for t, known in zip(phrase[start:], is_known[start:], strict=True) if not known)
    is_foreign = any(token.kind == "WORD" and token.stem not in words.OF_COINS for token in said)
    return is_foreign or has(phrase, "NOT") or says(phrase, *words.BOUNDS)


def _with(kind: Kind, kinds: list[Kind]) -> list[Kind]:
    """ "A loaded die shows a six half the time" may only give the rate of an earlier kind."""
    for place, earlier in enumerate(kinds):
        is_same = earlier.name == kind.name and not has(kind.phrase, "COUNT")
        if is_same and kind.rate and not earlier.rate:
            rated = earlier._replace(side=kind.side, rate=kind.rate)
            return [*kinds[:place], rated, *kinds[place + 1 :]]
    return [*kinds, kind]
