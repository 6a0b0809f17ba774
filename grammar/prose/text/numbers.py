"""What each number is for: a probability, a count, a name, or only part of a description."""

import re

from grammar.prose import words
from grammar.prose.text.neighbours import beside_numbers
from grammar.prose.text.tokens import Token, Tokens, Unread, at, has, word_at

_MINUS = re.compile(r"(?<!\w)-[0-9.]")
_ORDINALS = ("a third", "a fourth", "a fifth", "a sixth")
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
    read = {"ODDS": _odds, "AMOUNT": _amount, "COUNT": _whole_number}
    return read.get(tokens[index].kind, beside_numbers)(tokens, index)


def _odds(tokens: list[Token], index: int) -> Token:
    token, nearby = tokens[index], tokens[max(index - 30, 0) : index + 3]
    if not any(other.word == "odds" for other in nearby):
        return Token("WORD", token.word, token.span, token.word)
    assert token.value is not None
    is_against = any(other.word == "against" for other in nearby)
    return token._replace(kind="AMOUNT", value=1 - token.value if is_against else token.value)


def _amount(tokens: list[Token], index: int) -> Token:
    token, after = tokens[index], at(tokens, index + 1)
    assert token.value is not None
    if token.word.replace(".", "").isdigit() and (after.stem in words.UNITS or token.value > 1):
        return _measurement(tokens, index)
    if token.word.startswith("one of ") and (token.whole or 0) <= _FEW:
        return token._replace(kind="WORD", stem="one", value=None, is_light=True)
    if token.word in _ORDINALS and after.is_telling and not after.form:  # "A third grader."
        return word_at(token.span, token.word.split()[1])
    if _is_bounded(tokens, index):
        raise Unread(tokens[max(index - 2, 0) : index + 2], "{} gives no single probability.")
    if token.is_joined and len(_MINUS.findall(token.span.source)) == 1:  # Several are bullets.
        raise Unread([token], "{} has a minus sign, but a probability is never negative.")
    if token.value > 1:
        raise Unread([token], "{} is more than 100%.")
    return token


def _is_bounded(tokens: list[Token], index: int) -> bool:
    """ "1-2%", "up to 2%", "2% more", "the chance is not 2%"."""
    earlier, before, token, after = (at(tokens, index + step) for step in (-2, -1, 0, 1))
    if (token.is_joined and before.span.text[-1:].isdigit()) or after.word in words.COMPARATIVES:
        return True
    if before.kind == "TO" and earlier.value is not None:
        return True
    is_denied = (earlier.kind, before.word) == ("IS", "not") and has(tokens[:index], "CHANCE")
    bounds = words.BOUNDS - {"before", "after"}
    return is_denied or bool({before.word, f"{earlier.word} {before.word}"} & bounds)


def _whole_number(tokens: list[Token], index: int) -> Token:
    before, token, after = (at(tokens, index + step) for step in (-1, 0, 1))
    if token.value in (0, 1) and _follows_chance(tokens, index):
        return token._replace(kind="AMOUNT")
    if before.stem in words.NUMBERED and not before.is_plural and token.word.isalpha():
        return as_word(token, "LABEL")
    if token.word == "one" and not _is_in_tally(tokens, index):
        return Token("WORD", "one", token.span, "one", is_light=True)
    is_age = before.word == "of" and at(tokens, index - 2).word in ("age", "ages", "man", "woman")
    has_unit = after.stem in words.UNITS and after.word != "second"
    is_measured = has_unit or before.word in words.BOUNDS or after.is_joined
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
    sign = "<" if ends[0] in words.BELOW else ">" if ends[0] in words.ABOVE else "="
    word = as_word(tokens[index])
    return word._replace(word=sign + word.word)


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
    if not number.word.isdigit() or len(number.word) > 2:
        return False
    is_verb = before.form in ("s", "ed", "ing") or before.stem in words.INTRODUCING
    is_verb |= bool(before.form) and before.is_light and not before.is_capital
    is_noun = before.kind == "WORD" and not before.is_plural and not is_verb
    return is_noun or before.word in ("a", "#")


def _only_introduces(tokens: list[Token], index: int, is_alone: bool) -> bool:
    """The "three" of "a factory has three machines"."""
    token, noun, rest = tokens[index], at(tokens, index + 1), tokens[index + 2 : index + 4]
    is_tally = noun.kind == "OF" and has(rest[:1], "THESE", "THAT")
    is_listed = has(rest, "LABEL") or (is_alone and has(rest[:1], "STOP", "COMMA"))
    is_container = noun.stem in words.CONTAINERS and noun.stem != "coin"
    is_spelt = token.word.isalpha() and is_alone and not is_tally
    return (token.value or 0) <= _FEW and (
        is_spelt or (noun.is_plural and (is_listed or is_container))
    )


def _is_of_group(tokens: list[Token], index: int) -> bool:
    """Whether the number reads as if "of" came next, as in "1 in 800 births"."""
    token, after = tokens[index], at(tokens, index + 1)
    is_ratio = token.kind == "AMOUNT" and {"in", "of", "per"} & set(token.word.split()[1:-1])
    starts_group = after.kind in ("WORD", "THESE", "NOT") or after.word == "the"
    is_verb = after.form in ("base", "ed") and not at(tokens, index + 2).is_plural
    is_rate = has(tokens[index + 1 : index + 3], "CHANCE") or token.word.endswith("cent")
    return bool(is_ratio) and starts_group and not is_verb and not is_rate
