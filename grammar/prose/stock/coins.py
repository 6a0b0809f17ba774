"""One coin or die, picked from a mix, as a share and a rate for each kind.

Such problems leave to common knowledge that a fair coin lands heads half the time.
"""

from collections.abc import Iterator
from itertools import pairwise

from flint import fmpq

from engine.numbers import ZERO
from grammar.prose import words
from grammar.prose.stock.mixes import FACES, Kind, kinds_in, sides_in
from grammar.prose.stock.retelling import Sentences, figure, joined, stating
from grammar.prose.text.tokens import Token, has, says, says_any, span_of, word_at


def with_coins(sentences: Sentences) -> Sentences:
    """Unchanged, unless the mix is described in full and the pick is at random."""
    tokens = joined(sentences)
    is_dice = says(tokens, "dice")
    if not (is_dice or says(tokens, "coins", "coin")) or has(tokens, "LABEL", "LIST"):
        return sentences
    plain = [[_plain(token, is_dice) for token in sentence] for sentence in sentences]
    start = next((index for index, sentence in enumerate(plain) if _picks_one(sentence)), 0)
    kinds, tale = kinds_in(joined(plain[:start])), joined(plain[start:])
    sides = [kind.side for kind in kinds if kind.side] + sides_in(joined(plain))
    is_clear = bool(sides) and not (is_dice and len(set(sides)) > 1) and _is_plain(tale, kinds)
    if not (is_clear and 1 < len(kinds) <= len(words.ORDINALS)):
        return sentences
    return [*_spelt_out(kinds, _names(kinds, tale), sides[0], is_dice), *plain[start:]]


def _plain(token: Token, is_dice: bool) -> Token:
    """ "A 6" is a side and no count, and "loaded" is "biased"."""
    if is_dice and token.kind == "COUNT" and token.follows("a") and token.value in FACES:
        return word_at(token.span, FACES[int(token.value)])
    name = next((name for name, spelt in words.COINS.items() if token.word in spelt), None)
    return word_at(token.span, name) if name else token


def _picks_one(sentence: list[Token]) -> bool:
    rest = [token for token in sentence if not token.word.startswith("one of ")]
    is_one = says(sentence, "one", "coin", "die") or rest != sentence
    is_picked = says_any(sentence, words.PICKING)
    is_random = says(sentence, "random", "randomly") or "without looking" in span_of(sentence).text
    is_one &= not any(a.word == "one" and b.stem in words.URNS for a, b in pairwise(sentence))
    return is_one and is_picked and is_random and not has(rest, "AMOUNT", "IF", "NOT")


def _is_plain(tale: list[Token], kinds: list[Kind]) -> bool:
    """Whether it keeps to the one that was picked, and to names that fit one kind each."""
    stated = {token.span.text for kind in kinds for token in kind.phrase}
    is_renamed = any(token.word == "biased" and token.span.text not in stated for token in tale)
    is_vague = is_renamed and sum(kind.name != "fair" for kind in kinds) > 1
    return not (is_vague or says(tale, *words.NOT_OF_PICKS))


def _names(kinds: list[Kind], tale: list[Token]) -> list[list[str]]:
    """The tale may call one by its place, or the only unfair one "the biased one"."""
    unfair = [kind for kind in kinds if kind.name != "fair"]
    is_ranked = says(tale, *words.ORDINALS) and all(kind.size == 1 for kind in kinds)
    names = []
    for kind, place in zip(kinds, words.ORDINALS, strict=False):
        own = [kind.name] if kind.name and sum(k.name == kind.name for k in kinds) == 1 else []
        if unfair == [kind] and own != ["biased"] and (says(tale, "biased") or not own):
            own.append("biased")
        names.append([*own, place] if is_ranked or not own else own)
    return names


def _spelt_out(
    kinds: list[Kind], names: list[list[str]], side: str, is_dice: bool
) -> Iterator[list[Token]]:
    noun, fair_rate = ("die", fmpq(1, 6)) if is_dice else ("coin", fmpq(1, 2))
    outcome = [side] if is_dice else ["lands", side + "s"]
    total = sum((kind.size for kind in kinds), ZERO)
    for kind, name in zip(kinds, names, strict=True):
        yield _sentence(kind, [*name, noun], kind.size / total)
    for kind, name in zip(kinds, names, strict=True):
        rate = kind.rate or fair_rate
        rate = rate if kind.side in (None, side) else 1 - rate
        yield _sentence(kind, ["if", *name, noun, ",", *outcome], rate)


def _sentence(kind: Kind, spelt: list[str], value: fmpq) -> list[Token]:
    own = {token.word: token for token in kind.phrase}
    return stating((own.get(word, word) for word in spelt), figure(kind.phrase, value))
