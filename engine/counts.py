"""Natural frequencies: whole-number counts that add up and give the headline."""

from collections.abc import Callable, Iterator, Sequence
from math import lcm
from typing import NamedTuple

from flint import fmpq

from engine.numbers import Chance
from engine.rounding import nearest, rounded

Row = tuple[int, int]

_FRIENDLY = (100, 1000)
_POWERS_OF_TEN = tuple(10**exponent for exponent in range(4, 13))
_LARGEST_READABLE = 10**18


class Counts(NamedTuple):
    """For each hypothesis, how many of the population show the evidence and how many do not."""

    population: int
    rows: tuple[Row, ...]
    exact: tuple[tuple[fmpq, fmpq], ...]
    """For each hypothesis, its group and those in it with the evidence, before rounding."""

    @property
    def with_evidence(self) -> int:
        return sum([seen for seen, _ in self.rows])

    @property
    def is_whole(self) -> bool:
        return all(group.q == 1 and seen.q == 1 for group, seen in self.exact)

    def posterior(self, *rows: int) -> Chance:
        """Of those with the evidence, the share in the given rows."""
        favour = sum([self.rows[row][0] for row in rows])
        return Chance(fmpq(favour), fmpq(self.with_evidence - favour))

    def evidence(self) -> Chance:
        return Chance(fmpq(self.with_evidence), fmpq(self.population - self.with_evidence))


def natural_frequencies(
    priors: Sequence[fmpq],
    likelihoods: Sequence[fmpq],
    answer: Chance,
    counted: Callable[[Counts], Chance],
    population: int | None = None,
) -> Counts | None:
    """The plainest counts from which `counted` reads the same headline as `answer`.

    The population asked for comes first. None if no readable population will do.
    """
    headline = rounded(answer)
    for size in _populations(priors, likelihoods, population):
        counts = count(priors, likelihoods, size)
        from_counts = counted(counts)
        if any(from_counts) and rounded(from_counts) == headline:
            return counts
    return None


def count(priors: Sequence[fmpq], likelihoods: Sequence[fmpq], population: int) -> Counts:
    """Round the groups first, then within each, so that everything adds up."""
    shares = [prior * population for prior in priors]
    rows, exact = [], []
    for share, group, chance in zip(shares, _apportion(shares), likelihoods, strict=True):
        seen = nearest(chance * group)
        rows.append((seen, group - seen))
        exact.append((share, share * chance))
    return Counts(population, tuple(rows), tuple(exact))


def _populations(
    priors: Sequence[fmpq], likelihoods: Sequence[fmpq], wanted: int | None
) -> Iterator[int]:
    if wanted:
        yield wanted
    joints = [prior * chance for prior, chance in zip(priors, likelihoods, strict=True)]
    smallest_whole = lcm(*[int(share.q) for share in (*priors, *joints)])
    yield from (size for size in _FRIENDLY if size % smallest_whole == 0)
    yield from _POWERS_OF_TEN
    if smallest_whole <= _LARGEST_READABLE:
        yield smallest_whole


def _apportion(shares: Sequence[fmpq]) -> list[int]:
    """Whole numbers with the same sum: the largest remainders are rounded up."""
    whole = [int(share.floor()) for share in shares]
    if spare := int(sum(shares)) - sum(whole):
        for index in sorted(range(len(shares)), key=lambda i: whole[i] - shares[i])[:spare]:
            whole[index] += 1
    return whole
