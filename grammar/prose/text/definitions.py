"""After "let D be the event that she is ill", D stands for "she is ill"."""

from collections.abc import Iterator
from itertools import pairwise

from grammar.prose.text.tokens import HELPERS, Token, at, find, has, says, split, tells

_DEFINING = ("be", "denote", "denotes", "represent", "represents", "=", "event")


def with_definitions(sentences: list[list[Token]]) -> list[list[Token]]:
    meanings: dict[str, list[Token]] = {}
    kept: list[list[Token]] = []
    for sentence in sentences:
        end = _end_of_definitions(sentence)
        if found := _definitions(sentence[:end]):
            meanings |= found
            kept += filter(None, [sentence[end:]])
        else:
            kept.append(sentence)
    parts = (part for sentence in kept for part in split(sentence, "COMMA"))
    stated = (part for part in parts if has(part, "AMOUNT") or (has(part, "CHANCE") and part[4:]))
    if all(has(part, "LABEL", "BOTH") for part in stated):
        return kept  # The letters will do as names.
    meanings = _without_subject(meanings)
    return [list(_spelt(sentence, meanings)) for sentence in kept]


def _end_of_definitions(sentence: list[Token]) -> int:
    """They stop at the comma of "let A be the event that it rains, where P(A) = 0.3"."""
    chance = find(sentence, "CHANCE") or 0
    return chance if has(sentence[:chance], "COMMA") else len(sentence)


def _definitions(sentence: list[Token]) -> dict[str, list[Token]]:
    if not says(sentence, "let", "define") or has(sentence, "AMOUNT", "CHANCE"):
        return {}
    starts = [
        index
        for index, token in enumerate(sentence)
        if token.kind == "LABEL"
        and (
            at(sentence, index + 1).word in _DEFINING
            or at(sentence, index + 2).word == "event"
            or _is_next(sentence, index)
        )
    ]
    return {
        sentence[start].word: _meaning(sentence[start + 1 : end])[:12]
        for start, end in pairwise([*starts, len(sentence) - has(sentence[-1:], "STOP")])
    }


def _is_next(sentence: list[Token], index: int) -> bool:
    """ "…and B that he passes", "…and C owning a cat"."""
    before, after = at(sentence, index - 1), at(sentence, index + 1)
    return before.kind == "AND" and (after.kind == "THAT" or after.form == "ing")


def _meaning(tokens: list[Token]) -> list[Token]:
    while tokens and (
        tokens[0].word in _DEFINING or tokens[0].kind in ("DETERMINER", "THAT", "OF")
    ):
        tokens = tokens[1:]
    tokens = tokens[: find(tokens, "COMMA")]
    verb = find(tokens, "IS", "AUX") or 0
    tokens = tokens[verb:] if not tells(tokens[:verb]) else tokens
    return [token for token in tokens if token.kind not in ("AND", "COMMA") and token.word != "let"]


def _without_subject(meanings: dict[str, list[Token]]) -> dict[str, list[Token]]:
    """Of "a customer buys a pen" and "the customer buys ink", only what is said of them counts."""
    verbs = {
        letter: next(
            (i for i, t in enumerate(tokens) if i and (t.form == "s" or t.kind in HELPERS)), 0
        )
        for letter, tokens in meanings.items()
    }
    subjects = {meanings[letter][verb - 1] for letter, verb in verbs.items() if verb}
    is_shared = len({token.stem for token in subjects if token.kind != "PRONOUN"}) == 1
    if not is_shared or len(subjects) < 2:
        return meanings
    return {letter: tokens[verbs[letter] :] for letter, tokens in meanings.items()}


def _spelt(sentence: list[Token], meanings: dict[str, list[Token]]) -> Iterator[Token]:
    """Each meaning, in the place of its letter."""
    for token, after in zip(sentence, [*sentence[1:], sentence[0]], strict=True):
        if token.kind == "LABEL" and token.word in meanings:
            yield from (word._replace(span=token.span) for word in meanings[token.word])
        else:
            is_prime = token.word == "non" and after.word in meanings
            yield token._replace(word="not") if is_prime else token
