"""Something is lost in one of several places, and a search of one of them does not find it."""

from itertools import pairwise

from engine.numbers import ONE, ZERO
from grammar.prose import words
from grammar.prose.puzzles.table import Figure, Puzzle, Row
from grammar.prose.puzzles.tale import Tale, is_denied
from grammar.prose.syntax.claims import Claim
from grammar.prose.text.tokens import Token, Tokens, has, says_any, span_of

_CONVENTION = "a search finds nothing if it is in the wrong place"
_Places = dict[str, Figure]
"""The prior of each, by the word that tells it from the others."""


def puzzle(tale: Tale) -> Puzzle | None:
    if not says_any(tale.tokens, words.SEARCHING):
        return None
    claims = [claim for claim in tale.claims if not (claim.is_tentative or claim.is_count)]
    shares, rates = [c for c in claims if c.shares], [c for c in claims if not c.shares]
    search = _search(tale, claims)
    places = _listed(shares) if shares else _alike(tale, (*search, *tale.asked))
    searched, asked = _named(search, places), _named(tale.asked, places)
    if len(searched) != 1 or len(asked) != 1 or not _has_failed(search):
        return None
    if _stems(tale.asked) & (words.FINDING | words.FRUITLESS) or not tale.is_familiar(tale.asked):
        return None
    if not (miss := _miss(rates, searched[0], places)):
        return None
    certain = Figure(ONE, span_of(search))
    rows = {
        place: Row(_name(place, tale), prior, miss if place == searched[0] else certain)
        for place, prior in places.items()
    }
    puzzle = Puzzle(list(rows.values()), "not found", tale.question, rows[asked[0]], _CONVENTION)
    return puzzle._replace(is_denied=is_denied(tale.asked))


def _search(tale: Tale, claims: list[Claim]) -> Tokens:
    """The words between the last figure's sentence and the question, and its conditions."""
    end = max((claim.span.end for claim in claims), default=0)
    return tuple(t for s in tale.told if s[0].span.start >= end for t in s) + tale.known


def _has_failed(search: Tokens) -> bool:
    return has(search, "NOT") != bool(_stems(search) & words.FRUITLESS)


def _stems(tokens: Tokens) -> set[str]:
    """ "Fails to" is only a "not", and "a missing hiker" is not missed."""
    verbs = (t for t in tokens if not (t.form == "ing" and t.follows("a", "the")))
    return {token.stem for token in verbs if token.kind != "NOT"}


def _key(token: Token) -> str:
    """Empty for a word that names no place, such as the article "a"."""
    return str(token.value) if token.kind == "COUNT" else token.word * token.is_telling


def _name(place: str, tale: Tale) -> str:
    """As typed, and "valley A" for "A"."""
    token = next((token for token in tale.tokens if _key(token) == place), None)
    if token and token.kind in ("LABEL", "COUNT"):
        nouns = (a for a, b in pairwise(tale.tokens) if b.kind == token.kind and a.kind == "WORD")
        noun = next((noun.word for noun in nouns if not noun.is_plural), "place")
        return f"{noun} {token.span.text}"
    return token.span.text if token else place


def _listed(shares: list[Claim]) -> _Places:
    """Empty unless each share has a word of its own."""
    said = [[_key(t) for t in share.tokens if t.is_telling] for share in shares]
    own = [[w for w in spelt if sum(w in other for other in said) == 1] for spelt in said]
    if not all(own) or len(shares) != shares[0].shares:
        return {}
    rest = ONE - sum((share.value or ZERO for share in shares), ZERO)
    return {
        spelt[-1]: Figure(share.value or rest, share.span)
        for spelt, share in zip(own, shares, strict=True)
    }


def _alike(tale: Tale, tokens: Tokens) -> _Places:
    """Of so many equally likely places, those that the search and the question name."""
    for sentence in (sentence for sentence in tale.told if has(sentence, "EQUAL")):
        sizes = {token.value for token in sentence if token.value}
        names = (t for t in tokens if t.kind in ("LABEL", "COUNT") or t.word in words.ORDINALS)
        if len(sizes) == 1 and (size := sizes.pop()):
            share = Figure(1 / size, span_of(sentence))
            places = dict.fromkeys(map(_key, names), share)
            is_one_series = len({name in words.ORDINALS for name in places}) == 1
            rest = share._replace(value=1 - len(places) / size)
            is_within = all(int(name) <= size for name in places if name.isdigit())
            if is_one_series and is_within and rest.value >= 0 and not has(sentence, "NOT"):
                return places | {"elsewhere": rest} if rest.value else places
    return {}


def _named(tokens: Tokens, places: _Places) -> list[str]:
    return list(dict.fromkeys(key for token in tokens if (key := _key(token)) in places))


def _miss(rates: list[Claim], searched: str, places: _Places) -> Figure | None:
    """The chance of not finding it where it is: that place's own, or one for them all."""
    own = [rate for rate in rates if _named(rate.tokens, places) == [searched]]
    if len(rates) in (1, len(places)) and not any(_named(rate.tokens, places) for rate in rates):
        own = [rates[list(places).index(searched) % len(rates)]]
    if len(own) != 1 or (value := own[0].value) is None:
        return None
    worded = (rate for rate in (own[0], rates[0]) if rate.sentence == own[0].sentence)
    is_miss = next((side for rate in worded if (side := _is_miss(rate.tokens)) is not None), None)
    return None if is_miss is None else Figure(value if is_miss else 1 - value, own[0].span)


def _is_miss(rate: Tokens) -> bool | None:
    """None if it speaks of neither finding nor missing, or of both."""
    sides = [bool(_stems(rate) & side) for side in (words.FINDING, words.FRUITLESS)]
    return sides[1] != is_denied(rate) if sum(sides) == 1 else None
