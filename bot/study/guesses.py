"""A guess at a probability, and how near it is. Nearness is in odds, so it is fair at both ends."""

import re
from contextlib import suppress

from flint import fmpq

from bot.form import amount_in
from engine.numbers import INFINITY, ONE, Chance, Number
from engine.rounding import nearest
from grammar import values
from grammar.language.numbers import Amount
from grammar.problems import Unclear

FULL_MARKS = 100
_TOLERANCE = fmpq(1, 10)
_CHATTER = re.compile(
    r"(?i)^(?:maybe|perhaps|i think|i guess)\b|(?<=[0-9%]) (?:[a-z]+|of them|i think)[.?!]?$"
)


def guess_in(text: str) -> fmpq:
    return as_probability(amount_in(text))


def amount_among(text: str) -> Amount | None:
    """The number in a short reply such as "maybe 20 emails"."""
    for attempt in (text, _CHATTER.sub("", text)):
        with suppress(Unclear):
            return amount_in(attempt)
    return None


def as_count(amount: Amount) -> fmpq:
    """To "how many?", "20 out of 1,000" means 20."""
    first = amount_among(amount.span.text.split()[0]) if amount.form == "share" else None
    return (first or amount).value


def as_probability(amount: Amount) -> fmpq:
    if amount.form == "plain" and amount.value == 1:
        raise Unclear("Write 1% or 100%, whichever you mean.")
    return values.probability(amount, amount.span)


def matches(guess: fmpq, target: Chance) -> bool:
    """Whether the guess's odds are within 10% of the target's."""
    return bool(1 - _TOLERANCE <= _odds_ratio(guess, target) <= 1 + _TOLERANCE)


def error(guess: fmpq, target: Chance) -> Number:
    """By what factor the odds are too high or too low: 1 for a perfect guess."""
    ratio = _odds_ratio(guess, target)
    if ratio == 0:
        return INFINITY
    return 1 / ratio if ratio < 1 else ratio


def is_high(guess: fmpq, answer: Chance) -> bool:
    return bool(guess == 1 or guess > answer.value)


def points(guess: fmpq, answer: Chance) -> int:
    """Full marks for a match, half for odds that are out by 2 times, a tenth for 10 times."""
    return FULL_MARKS if matches(guess, answer) else nearest(FULL_MARKS / error(guess, answer))


def _odds_ratio(guess: fmpq, target: Chance) -> Number:
    if guess in (0, 1) or target.is_settled:
        is_same = target.is_certain if guess == 1 else guess == 0 and target.is_impossible
        return ONE if is_same else INFINITY
    return guess / (1 - guess) / target.ratio
