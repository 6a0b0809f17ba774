"""The distributions of one number. Each can `split` its probability at any point."""

from collections import Counter
from collections.abc import Callable
from math import gcd, prod
from typing import NamedTuple

from flint import arb, ctx, fmpq, fmpz, fmpz_poly

from engine.numbers import EXACT_BITS, ONE, ZERO, Chance, Number, power, settled

NEVER, ALWAYS = Chance(ZERO, ONE), Chance(ONE, ZERO)

_GOOD_BITS = 64
_MOST_TO_SUM = 10**6  # Past this, Arb's integral is quicker than adding binomial terms.
_QUANTILE_TOLERANCE = arb(2) ** -28


class Binomial(NamedTuple):
    """How many of the independent trials succeed."""

    trials: int
    chance: fmpq

    @property
    def ends(self) -> tuple[int, int]:
        return self.trials * (self.chance == 1), self.trials * (self.chance != 0)

    @property
    def mean(self) -> fmpq:
        return self.trials * self.chance

    @property
    def variance(self) -> fmpq:
        return self.mean * (1 - self.chance)

    @property
    def is_exact(self) -> bool:
        return self.trials * (self.chance.height_bits() - 1) <= EXACT_BITS

    def ways(self, successes: int) -> Number:
        """How many orders the successes can come in."""
        if self.trials <= EXACT_BITS:
            return fmpq(fmpz.bin_uiui(self.trials, successes))
        return arb.bin_uiui(self.trials, successes)

    def mass(self, successes: int) -> Number:
        low, high = self.ends
        if not low <= successes <= high or low == high:
            return ONE if successes == low else ZERO
        failures = self.trials - successes
        one_order = power(self.chance, successes) * power(1 - self.chance, failures)
        return settled(self.ways(successes) * one_order)

    def split(self, at: fmpq) -> Chance:
        """The chance of fewer than `at`, a whole number."""
        n, k, (low, high) = self.trials, int(at), self.ends
        if not low < k <= high:
            return NEVER if k <= low else ALWAYS
        if k > self.mean + self.chance:
            return Binomial(n, 1 - self.chance).split(fmpq(n - k + 1)).opposite
        return Chance.of(self._exactly_below(k) if self.is_exact else self._ball_below(k))

    def _exactly_below(self, k: int) -> fmpq:
        n, hit, miss = self.trials, self.chance.p, self.chance.q - self.chance.p
        total, term = fmpz(0), miss**n
        for successes in range(k):
            total += term
            term = term * ((n - successes) * hit) // ((successes + 1) * miss)
        return fmpq(total, self.chance.q**n)

    def _ball_below(self, k: int) -> arb:
        """Below the mean the terms only shrink, so the sum can stop once they cannot matter."""
        n, odds = self.trials, arb((1 - self.chance) / self.chance)
        total = term = arb(1)
        negligible = arb(2) ** -(ctx.prec * 2 // 3)
        for successes in range(k - 1, 0, -1):
            term *= odds * successes / (n - successes + 1)
            total += term
            if term < negligible:
                total += arb(0, (term * successes).upper())
                break
        return total * self.mass(k - 1)


class DiceSum(NamedTuple):
    """The total of fair dice, plus a bonus. A die that is taken away has negative sides."""

    dice: tuple[int, ...]
    bonus: int = 0

    @property
    def ends(self) -> tuple[int, int]:
        low = self.bonus + sum(min(sides, 1) for sides in self.dice)
        return low, low + sum(abs(sides) - 1 for sides in self.dice)

    @property
    def mean(self) -> fmpq:
        return fmpq(sum(self.ends), 2)

    @property
    def variance(self) -> fmpq:
        return fmpq(sum(sides**2 - 1 for sides in self.dice), 12)

    @property
    def outcomes(self) -> int:
        return prod(map(abs, self.dice))

    def mass(self, total: int) -> fmpq:
        return self._share(total - self.ends[0], len(self.dice) - 1)

    def split(self, at: fmpq) -> Chance:
        """The chance of less than `at`, a whole number."""
        return Chance.of(self._share(int(at) - 1 - self.ends[0], len(self.dice)))

    def _share(self, pips: int, bars: int) -> fmpq:
        """Stars and bars, with inclusion and exclusion for dice that would pass their last side."""
        pips = min(pips, sum(map(abs, self.dice)))  # Nothing changes past the highest total.
        signs, step = fmpz_poly([1]), gcd(*self.dice)
        for sides, count in Counter(map(abs, self.dice)).items():
            signs *= (fmpz_poly([1, -1]) ** count).inflate(sides // step)
        terms = [
            sign * fmpz.bin_uiui(pips - step * excess + bars, bars)
            for excess, sign in enumerate(signs.coeffs()[: max(pips // step + 1, 0)])
            if sign
        ]
        return fmpq(sum(terms, fmpz(0)), self.outcomes)


class Beta(NamedTuple):
    """A belief about a rate, worth `a` successes and `b` failures."""

    a: fmpq
    b: fmpq

    @property
    def mean(self) -> fmpq:
        return self.a / (self.a + self.b)

    @property
    def variance(self) -> fmpq:
        return self.mean * (1 - self.mean) / (self.a + self.b + 1)

    def density(self, rate: fmpq) -> arb:
        """For a rate strictly between 0 and 1."""
        a, b = arb(self.a), arb(self.b)
        logarithm = (a - 1) * arb(rate).log() + (b - 1) * arb(1 - rate).log()
        return (logarithm + (a + b).lgamma() - a.lgamma() - b.lgamma()).exp()

    def split(self, at: fmpq) -> Chance:
        """The chance that the rate is below `at`."""
        if not 0 < at < 1:
            return NEVER if at <= 0 else ALWAYS
        if self.a.q == self.b.q == 1 and min(self.a, self.b) <= _MOST_TO_SUM:
            return Binomial(int(self.a + self.b) - 1, at).split(self.a).opposite
        # Arb is at its best near 0, but a far tail must be worked out directly to keep its digits.
        is_far = (at - self.mean) ** 2 > 25 * self.variance
        if at > (self.mean if is_far else fmpq(1, 2)):
            return Beta(self.b, self.a).split(1 - at).opposite
        return accurately(
            lambda: Chance.of(arb(at).beta_lower(arb(self.a), arb(self.b), regularized=True))
        )

    def quantile(self, share: fmpq) -> Chance:
        """The rate that has this share of the belief below it."""
        if share > fmpq(1, 2):
            return Beta(self.b, self.a).quantile(1 - share).opposite
        # In log odds the distribution function is log-concave, so Newton's method converges.
        log_odds = arb(self.a / self.b).log() - 1.96 * arb(1 / self.a + 1 / self.b).sqrt()
        while True:
            odds = log_odds.exp().mid().fmpq()
            rate = odds / (1 + odds)
            below, slope = self.split(rate).value, self.density(rate) * rate * (1 - rate)
            step = arb(share / below).log() * below / slope
            log_odds = (log_odds + step).mid()
            if not abs(step) > _QUANTILE_TOLERANCE:
                return Chance(arb(log_odds, _QUANTILE_TOLERANCE).exp(), ONE)


class Bell(NamedTuple):
    """The normal distribution."""

    mean: fmpq
    variance: fmpq

    @property
    def sd(self) -> Number:
        return square_root(self.variance)

    def z_score(self, value: fmpq) -> Number:
        return ZERO if value == self.mean else (value - self.mean) / self.sd

    def split(self, at: fmpq) -> Chance:
        """The chance of less than `at`."""
        if at == self.mean:
            return Chance.of(fmpq(1, 2))
        half_z_squared = (at - self.mean) ** 2 / (2 * self.variance)
        tail = accurately(lambda: Chance.of(arb(half_z_squared).sqrt().erfc() / 2))
        return tail if at < self.mean else tail.opposite


def square_root(square: fmpq) -> Number:
    top, bottom = square.p.isqrt(), square.q.isqrt()
    return root if (root := fmpq(top, bottom)) ** 2 == square else arb(square).sqrt()


def accurately(compute: Callable[[], Chance]) -> Chance:
    """The chance, worked out again with more bits for as long as cancelling eats its digits."""
    bits = ctx.prec
    while True:
        with ctx.workprec(bits):
            chance = compute()
        if all(isinstance(side, fmpq) or side.rel_accuracy_bits() > _GOOD_BITS for side in chance):
            return chance
        bits *= 2
