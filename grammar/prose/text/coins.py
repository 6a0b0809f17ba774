"""A mix of fair and unfair coins or dice, spelt out as a share and a rate for each kind.

Such problems leave to common knowledge that a fair coin lands heads half the time.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from flint import fmpq

from engine.numbers import ONE, ZERO
from grammar.prose import words
from grammar.prose.text.tokens import Token, Tokens, has, says, span_of, split, supplied, word_at

_Sentences = list[list[Token]]
_SIDES = ("head", "tail")
_FACES = {2: "two", 3: "three", 4: "four", 5: "five", 6: "six"}
_DOUBLE = {"twoheaded": "head", "twotailed": "tail"}
_SINGLE = ("a", "another", "other", "last", *words.ORDINALS)


@dataclass
class _Kind:
    phrase: Tokens
    name: str | None
    count: fmpq | None
    side: str | None = None
    rate: fmpq | None = None


def with_coins(sentences: _Sentences) -> _Sentences:
    """Unchanged, unless one is picked from a mix that is described in full."""
    tokens = [token for sentence in sentences for token in sentence]
    is_dice = says(tokens, "dice")
    if not (is_dice or says(tokens, "coins", "coin")) or has(tokens, "LABEL", "LIST"):
        return sentences
    plain = [[_plain(token, is_dice) for token in sentence] for sentence in sentences]
    start = next((index for index, s in enumerate(plain) if _picks_one(s)), 0)
    kinds = _kinds([token for sentence in plain[:start] for token in sentence])
    sides = {side for sentence in plain for side in _sides(sentence)}
    side = next((kind.side for kind in kinds if kind.side), min(sides, default=None))
    tale = [token for sentence in plain[start:] for token in sentence]
    if not 1 < len(kinds) <= len(words.ORDINALS) or not side or (is_dice and len(sides) > 1):
        return sentences
    if not _is_plain_pick(tale, kinds):
        return sentences
    return [*_spelt_out(kinds, side, is_dice, tale), *plain[start:]]


def _plain(token: Token, is_dice: bool) -> Token:
    if is_dice and token.kind == "COUNT" and token.follows("a") and token.value in _FACES:
        return word_at(token.span, _FACES[int(token.value)])
    name = next((name for name, spelt in words.COINS.items() if token.word in spelt), None)
    return word_at(token.span, name) if name else token


def _sides(tokens: Sequence[Token]) -> list[str]:
    return [t.stem for t in tokens if t.kind == "WORD" and t.stem in (*_SIDES, *_FACES.values())]


def _picks_one(sentence: list[Token]) -> bool:
    is_picked = any(token.stem in words.PICKING for token in sentence)
    rest = [token for token in sentence if not token.word.startswith("one of ")]
    is_one = says(sentence, "one", "coin", "die") or rest != sentence
    return is_picked and is_one and not has(rest, "AMOUNT", "IF")


def _is_plain_pick(tale: list[Token], kinds: list[_Kind]) -> bool:
    """At random, of the one that is then tossed, and with no name that could cover two kinds."""
    source, spelt = tale[0].span.source, {t.span.text for kind in kinds for t in kind.phrase}
    picking = split(tale, "STOP")[0]
    is_random = says(picking, "random", "randomly") or "without looking" in source.lower()
    is_vague = any(t.word == "biased" and t.span.text not in spelt for t in tale)
    is_vague &= sum(kind.name != "fair" for kind in kinds) > 1
    return is_random and not (
        is_vague or says(tale, *words.NOT_OF_PICKS) or says(picking[: len(picking) - 1], "not")
    )


def _is_plain(phrase: Tokens) -> bool:
    """Whether it says nothing more of the kind, such as that one of them is lost."""
    known = {*words.COINS, *_DOUBLE}
    start = next(i for i, t in enumerate(phrase) if t.value or t.word in known or t.stem in _SIDES)
    said = (t for t in phrase[start:] if t.kind == "WORD" and not (t.word in known or _sides([t])))
    names = {token.word for token in phrase} & known
    is_one = len(names - {"biased"} if names & _DOUBLE.keys() else names) < 2
    return (
        is_one
        and all(token.stem in words.OF_COINS for token in said)
        and not says(phrase, *words.BOUNDS)
    )


def _kinds(description: list[Token]) -> list[_Kind]:
    """Empty unless each has a count and a rate, and the counts make up the total."""
    kinds: list[_Kind] = []
    total = None
    for phrase in split(
        (t._replace(kind="STOP") if t.word == ":" else t for t in description),
        "COMMA",
        "AND",
        "BUT",
        "STOP",
    ):
        counts = [token.value for token in phrase if token.kind == "COUNT"]
        if has(phrase, "NOT", "IF", "OR") or counts[1:]:
            return []
        if not (kind := _kind(phrase, counts)):
            if counts and (total or kinds):
                return []
            total = total or next(iter(counts), None)
        elif not _is_plain(phrase):
            return []
        elif same := next((k for k in kinds if k.name == kind.name and not counts), None):
            if same.rate or not kind.rate:
                kinds.append(kind)
            else:
                same.side, same.rate = kind.side, kind.rate
        else:
            kinds.append(kind)
    counted = sum((kind.count or ZERO for kind in kinds), ZERO)
    if kinds and not kinds[-1].count and total and total > counted:  # "The others are fair."
        kinds[-1].count, counted = total - counted, total
    is_full = all(kind.count and (kind.rate or kind.name == "fair") for kind in kinds)
    return kinds if is_full and total in (None, counted) else []


def _kind(phrase: Tokens, counts: list[fmpq | None]) -> _Kind | None:
    names = [token.word for token in phrase if token.word in (*words.COINS, *_DOUBLE)]
    rates = [token.value for token in phrase if token.kind == "AMOUNT"]
    sides = _sides(phrase)
    if not (names or rates):
        return None
    is_single = says(phrase[:3], *_SINGLE) and not says(phrase, "coins", "dice", "are")
    kind = _Kind(phrase, names[-1] if names else None, counts[0] if counts else ONE * is_single)
    if kind.name in _DOUBLE:
        return replace(kind, side=_DOUBLE[kind.name], rate=ONE)
    return replace(kind, side=sides[0], rate=rates[0]) if len(sides) == len(rates) == 1 else kind


def _spelt_out(
    kinds: list[_Kind], side: str, is_dice: bool, tale: list[Token]
) -> Iterator[list[Token]]:
    noun, fair_rate = ("die", fmpq(1, 6)) if is_dice else ("coin", fmpq(1, 2))
    outcome = [side] if is_dice else ["lands", side + "s"]
    names = [[*name, noun] for name in _names(kinds, tale)]
    total = sum((kind.count or ZERO for kind in kinds), ZERO)
    for kind, name in zip(kinds, names, strict=True):
        yield _sentence(kind, name, (kind.count or ZERO) / total)
    for kind, name in zip(kinds, names, strict=True):
        rate = kind.rate or fair_rate
        rate = rate if kind.side in (None, side) else 1 - rate
        yield _sentence(kind, ["if", *name, ",", *outcome], rate)


def _names(kinds: list[_Kind], tale: list[Token]) -> Iterator[list[str]]:
    """The tale may call one by its place, or the only unfair one "the biased one"."""
    names = [kind.name for kind in kinds]
    unfair = [kind for kind in kinds if kind.name != "fair"]
    is_ranked = says(tale, *words.ORDINALS) and all(kind.count == 1 for kind in kinds)
    for kind, place in zip(kinds, words.ORDINALS[: len(kinds)], strict=True):
        own = [kind.name] if kind.name and names.count(kind.name) == 1 else []
        is_biased = unfair == [kind] and own != ["biased"] and (says(tale, "biased") or not own)
        own += ["biased"] * is_biased
        yield own + [place] * (is_ranked or not own)


def _sentence(kind: _Kind, spelt: list[str], value: fmpq) -> list[Token]:
    """Its number stands for the whole phrase, so that the reply can quote that."""
    amount, own = (
        Token("AMOUNT", "%", span_of(kind.phrase), value=value),
        {t.word: t for t in kind.phrase},
    )
    said = (own.get(w) or supplied(amount, w, words.KINDS.get((w,), "WORD")) for w in spelt)
    return [*said, supplied(amount, "probability", "CHANCE"), amount, supplied(amount, ".", "STOP")]
