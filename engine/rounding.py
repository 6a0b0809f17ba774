"""Decimal rounding of exact numbers. Halves round up."""

from typing import Literal, NamedTuple

from flint import arb, fmpq

from engine.numbers import Chance, Number, power

_HALF, _TEN = fmpq(1, 2), fmpq(10)
_ONE_PERCENT, _TOO_SMALL_FOR_PERCENT = fmpq(1, 100), fmpq(1, 100_000)


class Decimal(NamedTuple):
    """The number digits × 10^exponent."""

    digits: int
    exponent: int


class Rounded(NamedTuple):
    """A chance at the precision of a headline."""

    form: Literal["percent", "one in", "all but one in"]
    number: Decimal


def nearest(number: Number) -> int:
    if isinstance(number, arb):
        # The upper end, so that a ball around an exact half rounds up as the fraction would.
        return int((number + _HALF).upper().floor().fmpz())
    return int((number + _HALF).floor())


def magnitude(number: Number) -> int:
    """The exponent of a positive number's leading digit: 2 for 500, and -2 for 0.05."""
    if isinstance(number, arb):
        return int(number.log_base(10).upper().floor().fmpz())
    top, bottom = str(number.p), str(number.q)
    # Padded to one length, the digits compare as the numbers do.
    return len(top) - len(bottom) - (top.ljust(len(bottom), "0") < bottom.ljust(len(top), "0"))


def significant(number: Number, count: int) -> Decimal:
    """A positive number, to `count` significant digits."""
    exponent = magnitude(number) - count + 1
    scale = 10 ** abs(exponent) if abs(exponent) < 100 else power(_TEN, abs(exponent))
    digits = nearest(number / scale if exponent > 0 else number * scale)
    return Decimal(digits // 10, exponent + 1) if digits == 10**count else Decimal(digits, exponent)


def rounded(chance: Chance) -> Rounded:
    """A percentage with enough decimals to show two digits of its distance from 0% or 100%.

    Within 0.001% of either end that would be a row of zeros or nines, so it is "1 in N".
    """
    value = chance.value
    is_likely = value > _HALF
    distance = chance.complement if is_likely else value
    if distance >= _ONE_PERCENT:
        return Rounded("percent", Decimal(nearest(value * 1000), -1))
    if distance == 0:
        return Rounded("percent", Decimal(100 if is_likely else 0, 0))
    if distance < _TOO_SMALL_FOR_PERCENT:
        return Rounded("all but one in" if is_likely else "one in", significant(1 / distance, 3))
    places = -significant(distance, 2).exponent - 2
    return Rounded("percent", Decimal(nearest(value * 10 ** (places + 2)), -places))
