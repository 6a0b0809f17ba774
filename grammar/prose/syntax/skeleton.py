"""A statement as the terminals of patterns.lark, with its ordinary words run together."""

from collections.abc import Iterator

from grammar.prose.text.tokens import NUMBERS, Token, Tokens, at, find, has, word_at

_LINKS = {"OF": "OF", "FOR": "FOR", "WITH": "FOR", "THAT": "THAT", "TO": "TO"}
_EVERYDAY = ("rate", "share", "frequenc", "prior", "fraction")
_STARTS_CLAUSE = ("PRONOUN", "DETERMINER", "WORD", "LABEL")
_FIXED = dict.fromkeys(NUMBERS, "AMOUNT") | {"IF": "IF", "CHANCE": "CHANCE"}
_FIXED |= {"COMMA": "_COMMA", "TIME": "_TIME", "ASK": "_ASK"}


def skeleton(statement: Tokens) -> Iterator[tuple[str, Tokens]]:
    tokens = tuple(_with_that(_without_padding(_with_one_chance(statement))))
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


def _with_one_chance(tokens: Tokens) -> Tokens:
    """The "rate" of "the chance that the rate rises" is an ordinary word."""
    number = find(tokens, *NUMBERS)
    is_share = number is not None and has(tokens[number + 1 : number + 2], "OF", "TIME")
    nouns = [index for index, token in enumerate(tokens) if token.kind == "CHANCE"]
    sure = [index for index in nouns if tokens[index].stem not in _EVERYDAY]
    is_after_share = is_share and not sure and min(nouns, default=0) > (number or 0)
    chosen = [] if is_after_share else (sure or nouns)[:1]
    return tuple(
        token._replace(kind="WORD", is_light=True)
        if index in nouns and index not in chosen
        else token
        for index, token in enumerate(tokens)
    )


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
                is_asked = has(tokens[: len(tokens) - place], "ASK")
                is_padding |= is_asked and (after.form == "ing" or after.kind in ("AND", "OR"))
            case "BOTH":
                is_padding = has(kept, "AND") and bool(after.form) and not has(tokens, "NOT")
            case "WITH":
                is_padding = after.kind in ("ASK", "CHANCE")
            case kind:
                is_padding = kind == "OVERALL"
        if not is_padding:
            kept.append(token)
    return tuple(reversed(kept[:-1] if kept[-1].kind == "COMMA" else kept))


def _with_that(tokens: Tokens) -> Iterator[Token]:
    """Supply the "that" of "the chance she has it" and of "how likely is it to rain"."""
    for index, token in enumerate(tokens):
        earlier, before = at(tokens, index - 2), at(tokens, index - 1)
        is_asked = earlier.kind == "ASK"
        is_inverted = is_asked and before.word == "odds" and token.kind == "IS"
        if is_inverted and at(tokens, index + 2).kind == "THAT":
            yield from tokens[index + 2 :]
            return
        is_chance = before.kind == "CHANCE" or (earlier.kind, before.kind) == ("CHANCE", "AMOUNT")
        starts_clause = token.kind in _STARTS_CLAUSE or (is_asked and token.kind == "AUX")
        if is_inverted or (is_chance and starts_clause):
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
        return _FIXED[token.kind]
    if after.kind in NUMBERS and is_past_chance:
        states = token.kind in ("IS", "AS") or (before.kind, token.kind) == ("CHANCE", "OF")
        return "_IS" if states else None
    if token.kind == "OF" and before.kind in NUMBERS and not is_past_chance:
        return "_OF_GROUP"
    is_beside = before.kind in (*NUMBERS, "TIME", "COMMA") or index - 1 == chance
    if is_beside or (not index and token.kind not in ("THAT", "TO")):
        return None if token.kind == "WITH" and after.kind in _FIXED else _LINKS.get(token.kind)
    return None
