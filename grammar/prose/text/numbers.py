"""What each number is for: a probability, a count, a name, or only part of a description."""

import re
from itertools import takewhile

from grammar.prose import words
from grammar.prose.text.tokens import Token, Tokens, Unread, at, has, word_at

_NO_FIGURE = "{} is no single probability."
_FEW = 6
_YEARS = range(1900, 2100)


def with_roles(sentence: list[Token]) -> Tokens:
    tokens = list(sentence)
    for index in range(len(tokens)):
        tokens[index] = _with_role(tokens, index)
    is_alone = sum(token.kind == "COUNT" for token in tokens) == 1
    kept: list[Token] = []
    for index, token in enumerate(tokens):
        if token.kind == "COUNT" and _only_introduces(tokens, index, is_alone):
            kept.append(token._replace(kind="FEW"))
        elif token.kind != "IGNORED":
            kept.append(token)
        if _is_of_group(tokens, index):
            kept.append(token._replace(kind="OF", word="of", value=None, whole=None))
    return tuple(kept)


def as_word(number: Token, kind: str = "WORD") -> Token:
    return Token(kind, str(number.value), number.span, str(number.value))


def _with_role(tokens: list[Token], index: int) -> Token:
    before, token, after = (at(tokens, index + step) for step in (-1, 0, 1))
    if token.word in ("only", "just", "exactly") and after.value is not None:
        return token._replace(kind="IGNORED")
    if token.kind == "TIME" and before.kind not in ("AMOUNT", "REST", "LIST"):
        return token._replace(kind="WORD", is_light=True, stem="time")
    if (token.word, after.word) == ("that", "of") and has(
        tokens[max(index - 30, 0) : index], "CHANCE"
    ):
        return token._replace(kind="CHANCE" if before.kind in ("AND", "BUT", "COMMA") else "THAT")
    if token.word == "against" and after.kind == "AMOUNT":
        return token._replace(kind="BUT")
    if (token.word, after.word) == ("for", "every") and at(tokens, index + 2).kind == "COUNT":
        return token._replace(kind="AND") if at(tokens, index - 2).kind == "COUNT" else token
    if token.word == "can" and before.kind == "DETERMINER":
        return token._replace(kind="WORD")
    if token.word == "just":  # "Likes just tea", but "has just tested positive".
        return (
            word_at(token.span, "only")._replace(is_light=True)
            if before.form
            else token._replace(kind="IGNORED")
        )
    if token.word == "risk" and (before.kind == "AMOUNT" or before.word in ("the", "their")):
        return token._replace(kind="CHANCE")
    if token.kind == "REST" and _names_group(tokens, index):
        return token._replace(kind="OTHER")
    if (
        token.word == "others"
        and at(tokens, index - 2).kind in ("AND", "COMMA", "BUT", "")
        and not _names_group(tokens, index)
    ):
        return token._replace(kind="REST")
    match token.kind:
        case "ODDS":
            return _odds(tokens, index)
        case "AMOUNT":
            return _amount(tokens, index)
        case "COUNT":
            return _whole_number(tokens, index)
    return token


def _odds(tokens: list[Token], index: int) -> Token:
    token, nearby = tokens[index], tokens[max(index - 30, 0) : index + 3]
    if not any(other.word == "odds" for other in nearby):
        return Token("WORD", token.word, token.span, token.word)
    assert token.value is not None
    is_against = any(other.word == "against" for other in nearby)
    return token._replace(kind="AMOUNT", value=1 - token.value if is_against else token.value)


def _amount(tokens: list[Token], index: int) -> Token:
    earlier, before, token, after = (at(tokens, index + step) for step in (-2, -1, 0, 1))
    assert token.value is not None
    if token.word.replace(".", "").isdigit() and (after.stem in words.UNITS or token.value > 1):
        return _measurement(tokens, index)
    if token.word.startswith("one of ") and (token.whole or 0) <= _FEW:
        return token._replace(kind="WORD", stem="one", value=None, is_light=True)
    is_range = (token.is_joined and before.span.text[-1:].isdigit()) or (
        before.kind == "TO" and earlier.value is not None
    )
    if is_range or before.word in words.BOUNDS or f"{earlier.word} {before.word}" in words.BOUNDS:
        raise Unread(
            [before if token.is_joined or not earlier.kind else earlier, token], _NO_FIGURE
        )
    if after.word in words.COMPARATIVES:
        raise Unread([token, after], _NO_FIGURE)
    if token.is_joined and len(re.findall(r"(?<!\w)-[0-9.]", token.span.source)) == 1:
        raise Unread([token], "{} has a minus sign, but a probability is never negative.")
    if token.value > 1:
        raise Unread([token], "{} is more than 100%.")
    return token


def _whole_number(tokens: list[Token], index: int) -> Token:
    before, token, after = (at(tokens, index + step) for step in (-1, 0, 1))
    if token.value in (0, 1) and _follows_chance(tokens, index):
        return token._replace(kind="AMOUNT")
    if before.stem in words.NUMBERED and not before.is_plural and token.word.isalpha():
        return as_word(token, "LABEL")
    if token.word == "one" and not _is_in_tally(tokens, index):
        return Token("WORD", "one", token.span, "one", is_light=True)
    is_age = before.word == "of" and at(tokens, index - 2).word in ("age", "ages", "man", "woman")
    is_measured = before.word in words.BOUNDS or after.stem in words.UNITS or after.is_joined
    if is_age or is_measured or after.word in words.OPEN_ENDS or _is_date(before, token, after):
        return _measurement(tokens, index)
    if before.word == "the" and after.kind in ("IS", "AUX", "STOP"):
        return token._replace(kind="IGNORED")
    return as_word(token, "LABEL") if _is_name(before, token) else token


def _measurement(tokens: list[Token], index: int) -> Token:
    """ "Under 40" is the opposite of "over 40", and plain "40" is neither."""
    start = index - 1
    while at(tokens, start).word in ("than", "age", "the", "of", "$", "£", "€"):
        start -= 1
    nearby = (at(tokens, start), *tokens[index + 1 : index + 3])
    ends = [t.word for t in nearby[1:] if t.word in words.OPEN_ENDS] or [nearby[0].word]
    sign = "<" if ends[0] in words.BELOW else ">" if ends[0] in words.ABOVE else ""
    word = as_word(tokens[index])
    return word._replace(word=sign + word.word)


def _names_group(tokens: list[Token], index: int) -> bool:
    """ "Of the rest" and "the remaining 20%", but not "the rest are women"."""
    before = at(tokens, index - 1 - (at(tokens, index - 1).kind == "DETERMINER"))
    is_last = at(tokens, index + 1).kind in ("STOP", "OF") and before.kind == "FOR"
    is_object = before.kind in ("OF", "FOR") and not (
        is_last and at(tokens, index - 3).value is None
    )
    clause = takewhile(
        lambda t: t.kind not in ("AND", "BUT", "COMMA"), tokens[index + 1 : index + 20]
    )
    return is_object or has(clause, "AMOUNT") or at(tokens, index + 1).value is not None


def _follows_chance(tokens: list[Token], index: int) -> bool:
    before = at(tokens, index - 1)
    is_last = at(tokens, index + 1).kind in ("STOP", "COMMA", "AND", "BUT", "IF")
    is_stated = before.kind in ("IS", "OF") and has(tokens[max(index - 30, 0) : index], "CHANCE")
    return before.kind == "CHANCE" or (is_stated and is_last)


def _is_in_tally(tokens: list[Token], index: int) -> bool:
    """ "One red and two blue", but not "one ball is drawn"."""
    nearby = tokens[max(index - 4, 0) : index + 5]
    counts = [token for token in nearby if token.kind == "COUNT" and token.word != "one"]
    return bool(counts) and has(nearby, "AND") and at(tokens, index + 1).kind in ("WORD", "IS")


def _is_date(before: Token, number: Token, after: Token) -> bool:
    is_year = number.word.isdigit() and len(number.word) == 4 and int(number.word) in _YEARS
    return is_year and before.word in ("in", "since", "year", "the", "a") and not after.is_plural


def _is_name(before: Token, number: Token) -> bool:
    """ "Machine 2", and "a 1 is sent"."""
    is_noun = (
        before.kind == "WORD" and not before.is_plural and before.stem not in words.INTRODUCING
    )
    is_verb = before.form in ("s", "ed", "ing") or (
        before.form and before.is_light and not before.is_capital
    )
    is_short = number.word.isdigit() and len(number.word) <= 2
    return is_short and (before.word in ("a", "#") or (is_noun and not is_verb))


def _only_introduces(tokens: list[Token], index: int, is_alone: bool) -> bool:
    """The "three" of "a factory has three machines"."""
    token, after = tokens[index], at(tokens, index + 1)
    is_few = token.value is not None and token.value <= _FEW
    names_them = after.is_plural and (
        has(tokens[index + 2 : index + 4], "LABEL")
        or (is_alone and at(tokens, index + 2).kind in ("STOP", "COMMA"))
    )
    names_them |= after.stem in words.CONTAINERS and after.is_plural and after.stem != "coin"
    is_tally = after.kind == "OF" and at(tokens, index + 2).kind in ("THESE", "THAT")
    return is_few and ((token.word.isalpha() and is_alone and not is_tally) or names_them)


def _is_of_group(tokens: list[Token], index: int) -> bool:
    """Whether the number reads as if "of" came next, as in "1 in 800 births"."""
    token, after = tokens[index], at(tokens, index + 1)
    is_ratio = token.kind == "AMOUNT" and {"in", "of", "per"} & set(token.word.split()[1:-1])
    starts_group = after.kind in ("WORD", "THESE", "NOT") or after.word == "the"
    is_verb = after.form in ("base", "ed") and not at(tokens, index + 2).is_plural
    is_rate = has(tokens[index + 1 : index + 3], "CHANCE") or token.word.endswith("cent")
    return bool(is_ratio) and starts_group and not is_verb and not is_rate
