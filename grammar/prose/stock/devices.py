"""Which die, coin or deck a story uses, if it is one whose chances are known."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from flint import fmpq

from grammar.prose import words
from grammar.prose.stock.throws import DECK, DIE, Device, coin
from grammar.prose.text.tokens import JOINTS, Token, Tokens, find, has, says, says_any, split

_NOUNS = ("die", "coin", "deck", "pack")


def sets_up(clause: Sequence[Token]) -> bool:
    """As "a fair die is rolled" and "a coin lands heads 70% of the time" do."""
    is_thrown = says_any(clause, words.THROWING)
    is_thrown |= says(clause, "lands") and has(clause, "AMOUNT") and not has(clause, "IF")
    return says(clause, "deck", "pack") or (is_thrown and says(clause, "die", "coin"))


def device_in(tokens: list[Token]) -> Device | None:
    stopped = (token._replace(kind="STOP") if token.word == ":" else token for token in tokens)
    clauses = filter(sets_up, split(stopped, "STOP", "IF", *JOINTS))
    if says(tokens, "dice") or not all(map(_is_ordinary, clauses)):
        return None
    is_biased = says(tokens, *words.COINS["biased"])
    if says(tokens, "die"):
        return None if is_biased else DIE
    if says(tokens, "deck", "pack"):
        return DECK
    heads = _chance_of_heads(tokens) or (None if is_biased else fmpq(1, 2))
    return coin(heads) if heads and says(tokens, "coin") else None


def hint_in(clauses: Iterable[Tokens], device: Device) -> Tokens | None:
    """A clause that may rule some faces out: "the clubs are removed", "it shows less than 4"."""
    for clause in (clause for clause in clauses if not has(clause, "AMOUNT")):
        faces = {t.word for t in clause if t.kind == "WORD" and t.stem in device.names}
        if not says(clause, "card", *_NOUNS):
            faces -= {"red", "black"}  # Balls have these too.
        is_result = has(clause, "PRONOUN", "DETERMINER") and not sets_up(clause)
        if faces or (is_result and device.faces(clause)):
            return clause
    return None


def _is_ordinary(clause: Tokens) -> bool:
    """Not "an octahedral die", "a deck with jokers" or "each tosses a coin"."""
    place = next(index for index, token in enumerate(clause) if token.word in _NOUNS)
    before, after = clause[:place][::-1], clause[place + 1 :]
    described = (
        *takewhile(lambda token: token.kind in ("WORD", "COUNT"), before),
        *after[: find(after, "TO", "AMOUNT", "SAYS")],
    )
    is_several = says(before[:3], "each", "both") or says(before, "cards")
    is_odd = (t.kind in ("WORD", "NOT") and t.stem not in words.OF_DEVICES for t in described)
    return not (is_several or any(is_odd))


def _chance_of_heads(tokens: list[Token]) -> fmpq | None:
    """Of "a coin that lands tails 60% of the time"."""
    for sentence in (sentence for sentence in split(tokens, "STOP") if says(sentence, "coin")):
        opening = sentence[: find(sentence, "IF")]
        sides = {token.stem for token in opening} & {"head", "tail"}
        amounts = [token.value for token in opening if token.kind == "AMOUNT" and token.value]
        if len(sides) == len(amounts) == 1:
            return amounts[0] if "head" in sides else 1 - amounts[0]
    return None
