"""The core of a statement as the terminals of patterns.lark, with its ordinary words in runs."""

import re
from collections.abc import Iterator
from itertools import groupby

from grammar.prose import words
from grammar.prose.text.tokens import NUMBERS, Tokens, at, find, has

_STARTS = {"OF": "OF", "FOR": "FOR", "WITH": "FOR", "IF": "FOR", "THAT": "THAT", "TO": "TO"}
_FIXED = {"AMOUNT": "_AMOUNT", "REST": "_AMOUNT", "COUNT": "_COUNT", "TIME": "_TIME", "ASK": "_ASK"}
_SHARES = ("percent", "percentage", "proportion", "portion", "fraction", "share")
_EVERYDAY = set(map(words.stem, ("rate", "frequency", "prior", *_SHARES)))
_SHAPES = {"IS": "i", "AUX": "a", "TO": "t", "FOR": "f", "AS": "f"}


def skeleton(core: Tokens) -> Iterator[tuple[str, Tokens]]:
    chance, copula = _word_for_chance(core), _copula(core)
    marked = [(_terminal(core, i, chance, copula), token) for i, token in enumerate(core)]
    for terminal, run in groupby(marked, key=lambda pair: pair[0]):
        tokens = tuple(token for _, token in run)
        if terminal != "padding":
            start = "FOR" if tokens[0].word in ("without", "otherwise") else tokens[0].kind
            yield terminal or _STARTS.get(start, "TEXT"), tokens


def _word_for_chance(core: Tokens) -> int | None:
    """The "rate" of "the chance that the rate rises" is an ordinary word."""
    number = find(core, *NUMBERS)
    nouns = [index for index, token in enumerate(core) if token.kind == "CHANCE"]
    if number is None:
        sure = [index for index in nouns[:2] if core[index].stem not in _EVERYDAY]
        return next(iter(sure if sure and sure[0] < nouns[0] + 3 else nouns), None)
    sure = [index for index in nouns if core[index].stem not in _EVERYDAY]
    if has(core[number + 1 : number + 2], "OF", "TIME") or core[number].kind == "COUNT":
        nouns = [i for i in nouns if i < number and core[number].kind != "COUNT"]
        sure = [i for i in sure if i in nouns]
    return next(iter(sure or nouns), None)


def _copula(core: Tokens) -> range:
    """The places of an "is assumed to be" or an "is put at" before the number."""
    end = find(core, *NUMBERS) or 0
    shape = "".join(
        _SHAPES.get(t.kind) or "ep"[t.form == "ed" or t.word == "put"] for t in core[:end]
    )
    found = re.search("a?ip(?:ti|f)$", shape)
    return range(found.start() if found else end, end)


def _terminal(core: Tokens, index: int, chance: int | None, copula: range) -> str | None:
    before, token, after = (at(core, index + step) for step in (-1, 0, 1))
    if token.word == "p" and before.kind == "CHANCE" and after.kind == "IS":
        return "padding"
    if index == chance:
        return "_SHARE" if token.word in _SHARES and has(core, "ASK") else "_CHANCE"
    if token.kind in _FIXED:
        return _FIXED[token.kind]
    end = index
    while at(core, end).kind in ("WITH", "DETERMINER", "OTHER", "OVERALL"):
        end += 1
    if end > index and (
        end == chance or at(core, end).kind in (*NUMBERS, "ASK")
    ):  # "With a 5% chance."
        return "padding"
    if index == 0 and token.kind in ("FOR", "OF") and after.kind in NUMBERS:
        return "padding"
    is_past_chance = chance is not None and index > chance
    if is_past_chance and index in copula:
        return "_IS"
    if is_past_chance and after.kind in NUMBERS and token.kind in ("IS", "AS", "OF", "FOR"):
        return "_IS" if token.kind != "OF" or before.kind == "CHANCE" else None
    return None
