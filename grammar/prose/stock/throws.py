"""What a die, a coin or a card can show: "a 1 or a 2", "an even number", "heads", "a club"."""

import operator
from collections.abc import Callable, Sequence
from typing import NamedTuple

from flint import fmpq

from engine.draws import RANKS, SUITS
from engine.numbers import ZERO
from grammar.prose import words
from grammar.prose.text.tokens import Token, has

Faces = frozenset[str]
_BOUNDS: dict[str, Callable[[int, int], bool]] = {
    **dict.fromkeys(("multiple", "divisible"), lambda face, number: face % number == 0),
    **dict.fromkeys(("least", "or more", "or higher", "or above"), operator.ge),
    **dict.fromkeys(("most", "or less", "or lower", "or below"), operator.le),
    **dict.fromkeys(("greater", "more", "higher", "larger", "above", "over"), operator.gt),
    **dict.fromkeys(("less", "fewer", "lower", "smaller", "below", "under"), operator.lt),
}


class Device(NamedTuple):
    chances: dict[str, fmpq]
    """For each face."""
    names: dict[str, Faces]
    """The faces that each word stands for, by its stem."""

    def chance(self, faces: Faces) -> fmpq:
        return sum((self.chances[face] for face in faces), ZERO)

    def all_but(self, faces: Faces) -> Faces:
        return frozenset(self.chances) - faces

    def faces(self, phrase: Sequence[Token]) -> Faces:
        """Empty unless the phrase names some faces, and speaks of nothing else."""
        places = [index for index, token in enumerate(phrase) if _key(token) in self.names]
        others = (token for index, token in enumerate(phrase) if index not in places)
        is_plain = all(is_of_throws(token) or token.word in _BOUNDS for token in others)
        if not (places and is_plain) or has(phrase[places[0] :], "NOT"):
            return frozenset()
        faces = self._named(phrase, [_key(phrase[place]) for place in places])
        return self.all_but(faces) if faces and has(phrase, "NOT") else faces

    def _named(self, phrase: Sequence[Token], keys: list[str]) -> Faces:
        """ "A 1 or a 2", "a red ace", "more than 4"."""
        if bounds := [_BOUNDS[token.word] for token in phrase if token.word in _BOUNDS]:
            is_clear = self is DIE and len(keys) == len(bounds) == 1 and keys[0].isdigit()
            return frozenset(
                f for f in self.chances if is_clear and bounds[0](int(f), int(keys[0]))
            )
        first, *rest = map(self.names.__getitem__, keys)
        return first.union(*rest) if has(phrase, "OR") else first.intersection(*rest)


def is_of_throws(token: Token) -> bool:
    is_small = token.kind not in ("WORD", "LABEL", "BOTH", "EITHER", "JUST_ONE")
    return token.stem in words.OF_THROWS or (is_small and token.value is None)


def coin(heads: fmpq) -> Device:
    chances = {"head": heads, "tail": 1 - heads}
    return Device(chances, {side: frozenset([side]) for side in chances})


def _die() -> Device:
    names = {face: face for face in "123456"} | {"even": "246", "odd": "135", "prime": "235"}
    chances = dict.fromkeys("123456", fmpq(1, 6))
    return Device(chances, {name: frozenset(faces) for name, faces in names.items()})


def _deck() -> Device:
    courts = RANKS[-3:]
    cards = {
        f"{rank} {suit}": {rank, suit, colour, *["face"] * (rank in courts)}
        for rank in ("ace", *map(str, range(2, 11)), *courts)
        for suit, colour in SUITS.items()
    }
    names = {
        words.stem(name): frozenset(card for card, traits in cards.items() if name in traits)
        for name in set().union(*cards.values())
    }
    return Device(dict.fromkeys(cards, fmpq(1, 52)), names)


def _key(token: Token) -> str:
    return str(token.value) if token.kind == "COUNT" else token.stem


DIE, DECK = _die(), _deck()
