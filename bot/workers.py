"""Heavy work, in processes that can be stopped and that no one person can keep busy.

Run as a module, this is the worker: it takes pickled calls on its input until that closes.
"""

import asyncio
import os
import pickle
import resource
import signal
import sys
import time
import traceback
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, TypeVar

T = TypeVar("T")

TIME_LIMIT = 20
"""Seconds for one call."""
MEMORY_LIMIT = 4 * 2**30
"""Bytes for one worker."""
ALLOWANCE = 30
"""Seconds of work that a person may use at a stretch. A call counts as at least one."""
RECOVERY = 0.25
"""Seconds of allowance that come back each second."""

_HEADER = 8


class Overran(Exception):
    """The work was stopped at the time limit."""


class Flooding(Exception):
    """This person has used their allowance for now."""


class Crashed(Exception):
    """The worker died, or the work raised an error."""


@dataclass
class _Account:
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    settled_at: float = 0
    """When all the time that was used will have come back."""

    def used(self) -> float:
        return max(0, self.settled_at - time.monotonic()) * RECOVERY

    def charge(self, seconds: float) -> None:
        self.settled_at = time.monotonic() + (self.used() + max(1, seconds)) / RECOVERY


class Workers:
    """Starts processes as they are needed. A person has the use of one at a time."""

    def __init__(self, count: int, time_limit: float = TIME_LIMIT) -> None:
        self.time_limit = time_limit
        self._places = asyncio.Semaphore(count)
        self._idle: list[Process] = []
        self._accounts: dict[Hashable, _Account] = {}

    async def run(self, person: Hashable, work: Callable[..., T], *args: object) -> T:
        account = self._account(person)
        async with account.turn:
            if account.used() >= ALLOWANCE:
                raise Flooding
            async with self._places:
                started = time.monotonic()
                try:
                    result: T = await self._call(pickle.dumps((self.time_limit, work, args)))
                    return result
                finally:
                    account.charge(time.monotonic() - started)

    async def close(self) -> None:
        while self._idle:
            await _stop(self._idle.pop())

    def _account(self, person: Hashable) -> _Account:
        if person not in self._accounts:
            self._accounts = {
                other: account
                for other, account in self._accounts.items()
                if account.turn.locked() or account.used()
            }
        return self._accounts.setdefault(person, _Account())

    async def _call(self, call: bytes) -> Any:
        self._idle = [worker for worker in self._idle if worker.returncode is None]
        worker = self._idle.pop() if self._idle else await _start()
        assert worker.stdin and worker.stdout
        try:
            worker.stdin.write(call)
            size = int.from_bytes(await worker.stdout.readexactly(_HEADER))
            result = await worker.stdout.readexactly(size)
        except asyncio.IncompleteReadError:
            raise (Overran if await worker.wait() == -signal.SIGALRM else Crashed) from None
        except asyncio.CancelledError:
            await _stop(worker)
            raise
        self._idle.append(worker)
        return pickle.loads(result)


async def _start() -> Process:
    return await asyncio.create_subprocess_exec(
        sys.executable, "-P", "-m", __name__, stdin=PIPE, stdout=PIPE
    )


async def _stop(worker: Process) -> None:
    if worker.returncode is None:
        worker.kill()
    await worker.communicate()


def _work() -> None:
    os.nice(10)  # Plain questions, which the server answers itself, come first.
    if sys.platform == "linux":  # A crafted workbook must cost one worker, and not the machine.
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_LIMIT, MEMORY_LIMIT))
    for stop in (signal.SIGINT, signal.SIGTERM):  # The server finishes its replies, then ends this.
        signal.signal(stop, signal.SIG_IGN)
    results = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # What a library prints must not be taken for a result.
    calls = os.fdopen(0, "rb")
    while calls.peek(1):
        time_limit, work, args = pickle.load(calls)
        # The kernel ends the process, even inside a C library and even if the server has died.
        signal.setitimer(signal.ITIMER_REAL, time_limit)
        result = pickle.dumps(work(*args))
        signal.setitimer(signal.ITIMER_REAL, 0)
        results.write(len(result).to_bytes(_HEADER) + result)
        results.flush()


if __name__ == "__main__":
    try:
        _work()
    except Exception as error:  # Where it failed, and not its text, which may quote a message.
        sys.exit("".join(traceback.format_tb(error.__traceback__)) + type(error).__name__)
