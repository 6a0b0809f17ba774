"""By how much one rate differs from another: "twice as likely", "50% more likely"."""

from typing import NamedTuple

from flint import fmpq

from grammar.prose import words
from grammar.prose.text.tokens import Token, at


class Factor(NamedTuple):
    start: int
    end: int
    value: fmpq


def factor_in(tokens: list[Token]) -> Factor | None:
    numbers = (i for i, t in enumerate(tokens) if t.value or t.items or t.word == "twice")
    found = (_factor_at(tokens, start) for start in numbers)
    return next((factor for factor in found if factor and factor.value > 0), None)


def _factor_at(tokens: list[Token], start: int) -> Factor | None:
    token = tokens[start]
    value = (token.items or (token,))[0].value or fmpq(2)
    if token.items:
        is_of_rates = token.kind == "TIMES" and token.word.endswith(tuple(words.COMPARED))
        return Factor(start, start + 1, value) if is_of_rates else None
    link = start + 1 + (at(tokens, start + 1).word == "times")
    is_multiple = link > start + 1 or token.word == "twice"
    if at(tokens, start - 1).kind == "AND" and (whole := at(tokens, start - 2).value):
        start, value = start - 2, whole + value  # "Two and a half."
    first, second = at(tokens, link), at(tokens, link + 1)
    is_compared = second.word in words.COMPARED and (is_multiple or token.kind == "AMOUNT")
    match first.word:
        case "as" if is_compared:
            return Factor(start, link + 2, value)
        case "more" if is_compared:
            return Factor(start, link + 2, value if is_multiple else 1 + value)
        case "less" if is_compared and not is_multiple:
            return Factor(start, link + 2, 1 - value)
        case "the" if is_multiple and (second.kind == "CHANCE" or second.word == "risk"):
            return Factor(start, link + 2, value)
        case "that" if is_multiple:
            return Factor(start, link + 1, value)
    return None
