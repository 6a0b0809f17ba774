"""Does each acknowledged piece of work once, in its conversation's order, whatever fails."""

import asyncio
import logging
import time
import uuid
from collections.abc import Awaitable, Callable, Coroutine
from typing import TypeVar

from bot.slack.logs import describe
from bot.slack.web import may_pass
from bot.storage import inbox
from bot.storage.database import Database, Unavailable
from bot.storage.inbox import Job, Lane, Lease, Record
from bot.storage.schema import MINUTE

T = TypeVar("T")

log = logging.getLogger(__name__)

KEEP_TRYING = 60 * MINUTE
FIRST_PAUSE = 0.25
LONGEST_PAUSE = 30


async def persist(name: str, attempt: Callable[[], Awaitable[T]]) -> T:
    """Try again, for up to an hour, after any failure that may pass."""
    pause, deadline = FIRST_PAUSE, time.monotonic() + KEEP_TRYING
    while True:
        try:
            return await attempt()
        except Exception as error:
            passing = isinstance(error, Unavailable) or may_pass(error)
            if not passing or time.monotonic() > deadline:
                raise
            log.warning("%s: will try again after %s", name, describe(error))
        await asyncio.sleep(pause)
        pause = min(2 * pause, LONGEST_PAUSE)


class Jobs:
    def __init__(
        self, database: Database, do: Callable[[Job], Awaitable[Record | None]], lease_seconds: int
    ) -> None:
        self._database, self._do, self._lease_seconds = database, do, lease_seconds
        self._name = uuid.uuid4().hex
        self._tasks: set[asyncio.Task[object]] = set()
        self._lanes: dict[Lane, bool] = {}  # Those in hand, and whether to look in each again.
        self._renewed_at = time.time()
        self._wary_until = 0.0  # Until then, no other process's lease counts as lapsed.
        self._closing = False

    async def add(self, job: Job, along: Record | None = None) -> None:
        """Once this returns, the job will be done, and Slack can be told so."""
        if await self._database.promptly(inbox.add, job, along):
            self._attend(job.lane)
        else:
            log.info("%s %s: a repeat, dropped", job.kind, job.id)

    def spawn(self, work: Coroutine[None, None, object]) -> None:
        """Do something after the acknowledgement that would be of no use after a restart."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._ended)

    def is_busy(self, lane: Lane) -> bool:
        return lane in self._lanes

    async def keep_watch(self) -> None:
        """Renew this process's leases, and take up what a dead process left."""
        while True:
            try:
                await self._database.run(inbox.renew, list(self._lanes), self._lease())
                self._renewed_at = self._check_for_a_gap()
                if not self._closing:
                    for lane in await self._database.run(inbox.unattended, self._lease()):
                        self._attend(lane)
            except Unavailable as error:
                log.error("the database is down: %s", describe(error))
            await asyncio.sleep(self._lease_seconds / 4)

    async def close(self, grace: float) -> None:
        """Finish what is in hand. Whatever outlasts the grace is left for the next process."""
        self._closing = True
        deadline = time.monotonic() + grace
        while self._tasks and (left := deadline - time.monotonic()) > 0:
            await asyncio.wait(self._tasks, timeout=left)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _ended(self, task: asyncio.Task[object]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and task.exception():
            log.error("background work failed", exc_info=task.exception())

    def _check_for_a_gap(self) -> float:
        """After a spell in which nobody could renew, a lapsed lease does not mean a death."""
        now = time.time()
        if now - self._renewed_at > self._lease_seconds / 2:
            self._wary_until = now + self._lease_seconds
        return now

    def _lease(self) -> Lease:
        now = self._check_for_a_gap()
        return Lease(self._name, now + self._lease_seconds, now if now > self._wary_until else 0)

    def _attend(self, lane: Lane) -> None:
        if lane not in self._lanes:
            self.spawn(self._drain(lane))
        self._lanes[lane] = True

    async def _drain(self, lane: Lane) -> None:
        try:
            while self._lanes[lane]:
                self._lanes[lane] = False
                while job := await self._database.run(inbox.take, lane, self._lease()):
                    await self._complete(job)
        except Unavailable:
            pass  # The watch comes back to this lane.
        finally:
            del self._lanes[lane]

    async def _complete(self, job: Job) -> None:
        started = time.monotonic()
        try:
            record = await persist(f"{job.kind} {job.id}", lambda: self._do(job))
            await self._finish(job, record)
        except Exception:
            log.exception("%s %s: not delivered", job.kind, job.id)
            await self._finish(job, None)
        else:
            log.info(
                "%s %s: done in %.1f ms", job.kind, job.id, 1000 * (time.monotonic() - started)
            )

    async def _finish(self, job: Job, record: Record | None) -> None:
        """The reply is out, so this must not give up: the job would be done again."""
        while True:
            try:
                return await self._database.run(inbox.finish, job, record)
            except Unavailable:
                await asyncio.sleep(FIRST_PAUSE)
