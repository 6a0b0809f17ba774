"""Work that Slack was told is in hand.

Jobs wait in lanes, one lane a conversation. A process leases a lane and does its jobs in order.
A finished job leaves only its id behind, by which a second delivery is known.
"""

import time
from collections.abc import Callable, Collection
from typing import NamedTuple

from sqlalchemy import Connection, delete, exists, select, tuple_, update

from bot.storage.database import insert
from bot.storage.schema import DAY, Json, jobs, leases

JOB_LIFE = 7 * DAY

Record = Callable[[Connection], object]
"""What a job has to store. It is stored in the transaction that marks the job done."""


class Lane(NamedTuple):
    team: str
    name: str


class Job(NamedTuple):
    lane: Lane
    id: str
    kind: str
    payload: Json


class Lease(NamedTuple):
    holder: str
    until: float
    lapsed_before: float
    """Another holder's lease counts as over if it ended before this time."""


def add(connection: Connection, job: Job, along: Record | None = None) -> bool:
    """Store the job, unless it was seen before."""
    row = {
        "team": job.lane.team,
        "lane": job.lane.name,
        "id": job.id,
        "kind": job.kind,
        "payload": job.payload,
        "expires": time.time() + JOB_LIFE,
    }
    new = insert(connection, jobs).on_conflict_do_nothing().returning(jobs.c.position)
    is_new = connection.scalar(new, row) is not None
    if is_new and along:
        along(connection)
    return is_new


def take(connection: Connection, lane: Lane, lease: Lease) -> Job | None:
    """The lane's first job, if the lane can be had. An empty lane is given up."""
    if not _hold(connection, lane, lease):
        return None
    first = connection.execute(
        select(jobs.c.id, jobs.c.kind, jobs.c.payload)
        .filter_by(team=lane.team, lane=lane.name)
        .order_by(jobs.c.position)
        .limit(1)
    ).first()
    if first is None:
        connection.execute(delete(leases).filter_by(team=lane.team, lane=lane.name))
        return None
    return Job(lane, first.id, first.kind, first.payload)


def finish(connection: Connection, job: Job, record: Record | None) -> None:
    """Mark the job done. If it is gone, its workspace was erased, and nothing is stored."""
    done = update(jobs).filter_by(team=job.lane.team, id=job.id, lane=job.lane.name)
    if connection.execute(done.values(lane=None, payload=None)).rowcount and record:
        record(connection)


def renew(connection: Connection, lanes: Collection[Lane], lease: Lease) -> None:
    held = update(leases).where(tuple_(leases.c.team, leases.c.lane).in_(lanes))
    connection.execute(held.filter_by(holder=lease.holder).values(until=lease.until))


def unattended(connection: Connection, lease: Lease) -> list[Lane]:
    """The lanes that have jobs and no holder."""
    connection.execute(delete(leases).where(leases.c.until < lease.lapsed_before))
    held = exists().where(leases.c.team == jobs.c.team, leases.c.lane == jobs.c.lane)
    waiting = select(jobs.c.team, jobs.c.lane).where(jobs.c.lane.is_not(None), ~held).distinct()
    return [Lane(*row) for row in connection.execute(waiting)]


def _hold(connection: Connection, lane: Lane, lease: Lease) -> bool:
    mine = {"holder": lease.holder, "until": lease.until}
    claim = insert(connection, leases).on_conflict_do_update(
        index_elements=list(leases.primary_key),
        set_=mine,
        where=(leases.c.holder == lease.holder) | (leases.c.until < lease.lapsed_before),
    )
    row = {"team": lane.team, "lane": lane.name, **mine}
    return connection.scalar(claim.returning(leases.c.holder), row) is not None
