"""What every benchmark shares: a row of the report, and fair timing on a noisy machine."""

import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any, NamedTuple

from bot.conversation import respond


class Row(NamedTuple):
    what: str
    ours: float
    unit: str = "ms"
    peer: str = ""
    theirs: float | None = None
    goal: float | None = None
    """The least that `ratio` should be."""
    more_is_better: bool = False
    also: dict[str, float] | None = None
    """The same work through other interfaces."""

    @property
    def ratio(self) -> float | None:
        """How many times better than the peer; below 1 where it is worse."""
        if self.theirs is None:
            return None
        return self.ours / self.theirs if self.more_is_better else self.theirs / self.ours


def race(inputs: Sequence[Any], *runners: Callable[[Any], object]) -> list[float]:
    """Each runner's median milliseconds. They take turns, and the first input only warms up."""
    times: list[list[float]] = [[] for _ in runners]
    for batch in _batches(inputs):
        for runner, taken in zip(runners, times, strict=True):
            for item in batch:
                start = perf_counter()
                runner(item)
                taken.append(1000 * (perf_counter() - start))
    return [median(taken[1:]) for taken in times]


def answered(message: str) -> None:
    """A timing counts only if the message gets an answer."""
    if not (reply := respond(message)).is_answer:
        raise AssertionError(reply.headline)


def run(*command: str | Path) -> None:
    """As installed: with bytecode, which the first run writes."""
    env = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    subprocess.run(command, env=env, check=True, capture_output=True)


def run_bayesbot(*arguments: str) -> None:
    run(Path(sys.executable).with_name("bayesbot"), *arguments)


def _batches(inputs: Sequence[Any]) -> list[Sequence[Any]]:
    size = max(1, len(inputs) // 10)
    return [inputs[start : start + size] for start in range(0, len(inputs), size)]
