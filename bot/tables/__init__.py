"""Reading attached tables: from a file as it was saved to counts of its rows."""

from dataclasses import dataclass
from typing import NoReturn

from grammar import limits
from grammar.problems import Problem

_MEGABYTE = 10**6


@dataclass
class Unfetched:
    """Stands in for a table that could not be fetched, and says why to whoever opens it."""

    problem: Problem

    def __call__(self, _sheet: object) -> NoReturn:
        raise self.problem


def check_size(size: int, limit: limits.Limit = limits.FILE_SIZE) -> None:
    limit.check(-(-size // _MEGABYTE))
