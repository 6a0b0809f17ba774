"""What each number is for: a probability, a count, a name, or only part of a description."""

import re

from grammar.prose import words
from grammar.prose.text.measurements import measurement
from grammar.prose.text.neighbours import beside_numbers
from grammar.prose.text.tokens import (
    RELATIVE,
    Token,
    Tokens,
    Unread,
    at,
    has,
    says,
    says_any,
    split,
    word_at,
)
from grammar.prose.text.whole_numbers import FEW, only_introduces, whole_number

_MINUS = re.compile(r"(?<!\w)-[0-9.]")
_ORDINALS = ("a third", "a fourth", "a fifth", "a sixth")
_WHOLE_PHRASES = ("rest", "others", "remainder", "balance", "otherwise")


def with_roles(sentence: list[Token]) -> Tokens:
    tokens = list(sentence)
    for index in range(len(tokens)):
        tokens[index] = _with_role(tokens, index)
    is_alone = sum(token.kind == "COUNT" for token in tokens) == 1
    kept: list[Token] = []
    for index, token in enumerate(tokens):
        if token.kind == "COUNT" and only_introduces(tokens, index, is_alone):
            kept.append(token._replace(kind="FEW"))
        elif token.kind != "IGNORED":
            kept.append(token)
        if _is_of_group(tokens, index):
            kept.append(token._replace(kind="OF", word="of", value=None, whole=None))
    return tuple(kept)


def _with_role(tokens: list[Token], index: int) -> Token:
    read = {"ODDS": _odds, "AMOUNT": _amount, "COUNT": whole_number}
    return read.get(tokens[index].kind, beside_numbers)(tokens, index)


def _odds(tokens: list[Token], index: int) -> Token:
    token, nearby = tokens[index], tokens[max(index - 30, 0) : index + 3]
    is_bet = at(tokens, index + 1).word in ("against", "favors") and token.follows("is")
    if not (is_bet or any(other.word == "odds" for other in nearby)):
        return Token("WORD", token.word, token.span, token.word)
    assert token.value is not None
    is_against = any(other.word == "against" for other in nearby)
    return token._replace(kind="AMOUNT", value=1 - token.value if is_against else token.value)


def _amount(tokens: list[Token], index: int) -> Token:
    token, after = tokens[index], at(tokens, index + 1)
    assert token.value is not None
    if token.word == RELATIVE:
        return token
    if token.word.replace(".", "").isdigit() and (after.stem in words.UNITS or token.value > 1):
        return measurement(tokens, index)
    if token.word == "a third" and says(tokens[:index], "second") and after.kind == "STOP":
        return word_at(token.span, "third")
    if word := _as_ordinary(token, after, at(tokens, index + 2)):
        return word
    if _is_bounded(tokens, index):
        raise Unread(tokens[max(index - 2, 0) : index + 2], "{} gives no single probability.")
    if token.is_joined and len(_MINUS.findall(token.span.source)) == 1:  # Several are bullets.
        raise Unread([token], "{} has a minus sign, but a probability is never negative.")
    if token.value > 1:
        raise Unread([token], "{} is more than 100%.")
    return token


def _as_ordinary(token: Token, after: Token, later: Token) -> Token | None:
    """ "One of two urns", "half an hour" and "a third grader" hold no fraction."""
    is_one_of = 0 < (token.whole or 0) <= FEW or after.kind in ("DETERMINER", "THESE")
    if token.word.startswith("one of ") and is_one_of:
        return token._replace(kind="WORD", stem="one", value=None, is_light=True)
    is_duration = after.is_joined or (after.word in ("an", "a") and later.stem in words.UNITS)
    is_rank = token.word in _ORDINALS and after.is_telling and after.form in (None, "base")
    is_rank |= (
        token.word in _ORDINALS
        and (after.is_joined or token.follows("in", "for"))
        and after.kind == "WORD"
    )
    if is_rank or (is_duration and token.word.endswith("half")):
        return word_at(token.span, token.word.split()[-1])
    return None


def _is_bounded(tokens: list[Token], index: int) -> bool:
    """ "1-2%", "up to 2%", "2% more", "the chance is not 2%"."""
    earlier, before, token, after = (at(tokens, index + step) for step in (-2, -1, 0, 1))
    if (token.is_joined and before.span.text[-1:].isdigit()) or after.word in words.COMPARATIVES:
        return True
    if before.kind == "TO" and earlier.value is not None:
        return True
    if before.word == "by" and says_any(split(tokens[:index], "COMMA")[-1], words.CHANGING):
        return True
    is_denied = (earlier.kind, before.word) == ("IS", "not") and has(tokens[:index], "CHANCE")
    bounds = words.BOUNDS - {"before", "after", "age", "aged"}
    return is_denied or bool({before.word, f"{earlier.word} {before.word}"} & bounds)


def _is_of_group(tokens: list[Token], index: int) -> bool:
    """Whether the number reads as if "of" came next, as in "1 in 800 births"."""
    token, after = tokens[index], at(tokens, index + 1)
    if token.kind == "REST":  # "Makes the remaining bolts."
        is_counted = after.is_plural or at(tokens, index + 2).is_plural
        return after.kind == "WORD" and is_counted and token.word not in _WHOLE_PHRASES
    is_ratio = token.kind == "AMOUNT" and {"in", "of", "per"} & set(token.word.split()[1:-1])
    starts_group = after.kind in ("WORD", "THESE", "NOT") or after.word == "the"
    is_verb = after.form in ("base", "ed") and not at(tokens, index + 2).is_plural
    is_verb &= not at(tokens, index + 2).is_joined
    is_rate = has(tokens[index + 1 : index + 3], "CHANCE") or token.word.endswith("cent")
    return bool(is_ratio) and starts_group and not is_verb and not is_rate
