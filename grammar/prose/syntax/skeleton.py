"""A statement as the terminals of patterns.lark, with its ordinary words run together."""

from collections.abc import Iterator

from grammar.prose.text.tokens import NUMBERS, Token, Tokens, at, find, has, word_at

_LINKS = {"OF": "OF", "FOR": "FOR", "WITH": "FOR", "THAT": "THAT", "TO": "TO"}
_STARTS_CLAUSE = ("PRONOUN", "DETERMINER", "WORD", "LABEL")
_FIXED = dict.fromkeys(NUMBERS, "AMOUNT") | {"IF": "IF", "CHANCE": "CHANCE"}
_FIXED |= {"COMMA": "_COMMA", "TIME": "_TIME", "ASK": "_ASK"}


def skeleton(statement: Tokens) -> Iterator[tuple[str, Tokens]]:
    tokens = tuple(_with_that(_without_padding(statement)))
    part, chance = _number_of_part(tokens), find(tokens, "CHANCE")
    start = 0
    for index in range(len(tokens)):
        terminal = _terminal(tokens, index, chance)
        if part is not None and index not in (0, part):
            terminal = None
        if terminal and start < index:
            yield "TEXT", tokens[start:index]
        if terminal:
            yield "PART" if index == part else terminal, tokens[index : index + 1]
            start = index + 1
    if tokens[start:]:
        yield "TEXT", tokens[start:]


def _without_padding(tokens: Tokens) -> Tokens:
    """Without the "a" of "a 5% chance", or the "remaining" of "the remaining 20%"."""
    kept: list[Token] = []
    for place, token in enumerate(reversed(tokens)):
        after = kept[-1] if kept else at((), 0)
        match token.kind:
            case "DETERMINER":
                is_padding = after.kind in (*NUMBERS, "CHANCE")
            case "OTHER":
                is_padding = after.kind in NUMBERS and tokens[0].kind != "OF"
            case "COMMA":
                is_padding = after.kind in ("COMMA", "THAT", "") or token is tokens[0]
                is_padding |= _follows_bare_chance(tokens, len(tokens) - 1 - place)
                is_padding |= after.form == "ing" and tokens[0].kind == "ASK"
            case "BOTH":
                is_padding = has(kept, "AND") and bool(after.form) and not has(tokens, "NOT")
            case "WITH":
                is_padding = after.kind in ("ASK", "CHANCE")
            case kind:
                is_padding = kind == "OVERALL"
        if not is_padding:
            kept.append(token)
    return tuple(reversed(kept[:-1] if kept[-1].kind == "COMMA" else kept))


def _follows_bare_chance(tokens: Tokens, index: int) -> bool:
    """Whether this is just after the "with probability 0.9" that starts a clause."""
    kinds = [at(tokens, index - step).kind for step in (4, 3, 2, 1)]
    return kinds[0] in ("", "COMMA") and kinds[1:] == ["WITH", "CHANCE", "AMOUNT"]


def _with_that(tokens: Tokens) -> Iterator[Token]:
    """Supply the "that" of "the chance she has it" and of "how likely is it to rain"."""
    for index, token in enumerate(tokens):
        before = at(tokens, index - 1)
        is_inverted = (
            before.word == "odds" and at(tokens, index - 2).kind == "ASK" and token.kind == "IS"
        )
        if is_inverted and at(tokens, index + 2).kind == "THAT":
            yield from tokens[index + 2 :]
            return
        is_chance = before.kind == "CHANCE" or (before.kind, at(tokens, index - 2).kind) == (
            "AMOUNT",
            "CHANCE",
        )
        is_verb = token.kind == "AUX" and at(tokens, index - 2).kind == "ASK"
        if is_inverted or (is_chance and (is_verb or token.kind in _STARTS_CLAUSE)):
            yield word_at(token.span, "that", "THAT")
        if not is_inverted:
            yield token


def _number_of_part(tokens: Tokens) -> int | None:
    """Where the number stands, in "of the 60 men" and "in a class of 45"."""
    index = find(tokens, *NUMBERS)
    if index is None or tokens[0].kind not in ("OF", "FOR") or has(tokens, "COMMA", "CHANCE"):
        return None
    before, after = at(tokens, index - 1), at(tokens, index + 1)
    is_pointed_at = before.kind == "THESE" and (after.is_plural or not after.kind)
    is_whole = before.kind in ("OF", "FOR", "WITH", "OTHER") or is_pointed_at
    return index if is_whole and after.kind not in ("OF", "TIME") else None


def _terminal(tokens: Tokens, index: int, chance: int | None) -> str | None:
    before, token, after = (at(tokens, index + step) for step in (-1, 0, 1))
    is_past_chance = chance is not None and index > chance
    if token.kind in _FIXED:
        return None if token.kind == "CHANCE" and is_past_chance else _FIXED[token.kind]
    if after.kind in NUMBERS and is_past_chance:
        return (
            "_IS"
            if token.kind in ("IS", "AS") or (before.kind, token.kind) == ("CHANCE", "OF")
            else None
        )
    if token.kind == "OF" and before.kind in NUMBERS and not is_past_chance:
        return "_OF_GROUP"
    is_beside = before.kind in (*NUMBERS, "TIME", "COMMA") or index - 1 == chance
    if is_beside or (not index and token.kind not in ("THAT", "TO")):
        return None if token.kind == "WITH" and after.kind in _FIXED else _LINKS.get(token.kind)
    return None
