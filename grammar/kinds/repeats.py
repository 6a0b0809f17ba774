"""Like observations in a row, as one that was repeated."""

from collections.abc import Iterable
from itertools import groupby
from typing import TYPE_CHECKING, TypeVar

from grammar import limits

if TYPE_CHECKING:
    from engine.evidence import Result
    from engine.hypotheses import Sighting

Seen = TypeVar("Seen", "Result", "Sighting")


def runs(observations: Iterable[Seen]) -> tuple[Seen, ...]:
    """`positive, positive` is `positive twice`, and `saw heads; saw heads` is `saw heads twice`."""
    found = []
    for once, run in groupby(observations, lambda seen: seen._replace(times=1)):
        times = sum([seen.times for seen in run])
        limits.REPEATS.check(times)
        found.append(once._replace(times=times))
    return tuple(found)
