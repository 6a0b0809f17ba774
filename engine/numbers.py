"""Exact numbers: fractions while they are small enough, and balls with known error after that."""

import copyreg
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from flint import arb, ctx, fmpq

from engine.errors import OutOfRange

Number = fmpq | arb
Rational = fmpq | Fraction | int | str

ZERO, ONE, INFINITY = fmpq(0), fmpq(1), arb("inf")

# Replies give fractions of up to 1,000 digits (3,322 bits); the rest is room for cancelling.
EXACT_BITS = 10_000

# A hundred clues seen a billion times each cost about 40 bits, and replies print 50.
ctx.prec = max(ctx.prec, 192)


def rational(value: Rational) -> fmpq:
    """The exact value of a number, or of text such as "9.6%", "0.096" or "12/125"."""
    if isinstance(value, fmpq):
        return value
    if isinstance(value, str) and value.endswith("%"):
        return rational(value[:-1]) / 100
    return fmpq(*Fraction(value).as_integer_ratio())


def probability(value: Rational) -> fmpq:
    if not 0 <= (number := rational(value)) <= 1:
        raise OutOfRange(number)
    return number


def settled(number: Number) -> Number:
    """The number itself, or its ball if the fraction has grown too long to be of use."""
    if isinstance(number, fmpq) and number.height_bits() > EXACT_BITS:
        return arb(number)
    return number


def power(base: fmpq, exponent: int) -> Number:
    if (base.height_bits() - 1) * exponent > EXACT_BITS:
        return arb(base) ** exponent
    return base**exponent


class Chance(NamedTuple):
    """A probability, held as the weights for and against.

    With both sides kept, a ball near 1 still knows how far from 1 it is.
    """

    favour: Number
    against: Number

    @classmethod
    def of(cls, value: Number) -> "Chance":
        return cls(value, 1 - value)

    @property
    def value(self) -> Number:
        return _share(self.favour, self.against)

    @property
    def complement(self) -> Number:
        return _share(self.against, self.favour)

    @property
    def opposite(self) -> "Chance":
        return Chance(self.against, self.favour)

    @property
    def odds(self) -> Number | None:
        """The odds in favour, or None for a certainty, whose odds have no finite value."""
        if self.is_certain:
            return None
        return ZERO if self.is_impossible else self.favour / self.against

    @property
    def ratio(self) -> Number:
        """The odds, where they are the answer itself and may be infinite."""
        return INFINITY if (odds := self.odds) is None else odds

    @property
    def is_defined(self) -> bool:
        """False for a share of nothing, as of a result that never happens."""
        return not (self.is_certain and self.is_impossible)

    @property
    def is_settled(self) -> bool:
        """Whether it is exactly 0 or 1."""
        return self.is_certain or self.is_impossible

    @property
    def is_certain(self) -> bool:
        return self.against == 0

    @property
    def is_impossible(self) -> bool:
        return self.favour == 0


def _share(part: Number, rest: Number) -> Number:
    """Exactly 1 or 0 when one side is nothing, even if the other is a ball."""
    return ONE if rest == 0 else ZERO if part == 0 else part / (part + rest)


def is_infinite(number: Number) -> bool:
    return isinstance(number, arb) and not number.is_finite()


def _ball(middle: tuple[int, int], radius: tuple[int, int]) -> arb:
    return arb(middle, radius)


def _pickled(ball: arb) -> tuple[Callable[..., arb], tuple[object, ...]]:
    if is_infinite(ball):
        return arb, ("inf",)
    return _ball, (ball.mid().man_exp(), ball.rad().man_exp())


# Answers travel between processes, and python-flint does not pickle its balls.
copyreg.pickle(arb, _pickled)
