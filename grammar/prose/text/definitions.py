"""After "let D be the event that she is ill", D stands for "she is ill"."""

from itertools import pairwise

from grammar.prose.text.tokens import Token, at, find, has, says, tells

_DEFINING = ("be", "denote", "denotes", "represent", "represents", "=", "event")


def with_definitions(sentences: list[list[Token]]) -> list[list[Token]]:
    meanings: dict[str, list[Token]] = {}
    kept = []
    for sentence in sentences:
        if found := _definitions(sentence):
            meanings |= found
        else:
            kept.append(sentence)
    return [[word for token in sentence for word in _spelt(token, meanings)] for sentence in kept]


def _definitions(sentence: list[Token]) -> dict[str, list[Token]]:
    if not says(sentence, "let", "define") or has(sentence, "AMOUNT", "COUNT", "CHANCE"):
        return {}
    starts = [
        index
        for index, token in enumerate(sentence)
        if token.kind == "LABEL"
        and (at(sentence, index + 1).word in _DEFINING or at(sentence, index + 2).word == "event")
    ]
    return {
        sentence[start].word: _meaning(sentence[start + 1 : end])[:12]
        for start, end in pairwise([*starts, len(sentence) - 1])
    }


def _meaning(tokens: list[Token]) -> list[Token]:
    while tokens and (
        tokens[0].word in _DEFINING or tokens[0].kind in ("DETERMINER", "THAT", "OF")
    ):
        tokens = tokens[1:]
    verb = find(tokens, "IS", "AUX") or 0
    tokens = tokens[verb:] if not tells(tokens[:verb]) else tokens
    return [token for token in tokens if token.kind not in ("AND", "COMMA") and token.word != "let"]


def _spelt(token: Token, meanings: dict[str, list[Token]]) -> list[Token]:
    """The meaning, in the place of the letter."""
    if token.kind != "LABEL" or token.word not in meanings:
        return [token]
    return [word._replace(span=token.span) for word in meanings[token.word]]
