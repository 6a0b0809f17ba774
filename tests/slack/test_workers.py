"""Heavy work is really stopped, and one person cannot have all of it."""

import asyncio
import os
import time

import pytest

from bot import workers
from tests.slack.samples import HEAVY, MAMMOGRAM, POSITIVE


@pytest.fixture
async def pool():
    started = workers.Workers(2, time_limit=1)
    yield started
    await started.close()


async def test_work_that_overruns_is_killed_even_inside_c(pool):
    worker = await pool.run("alice", os.getpid)
    with pytest.raises(workers.Overran):
        await pool.run("alice", pow, 7, 10**9)
    with pytest.raises(ProcessLookupError):
        os.kill(worker, 0)
    assert await pool.run("alice", pow, 7, 2) == 49


async def test_a_worker_that_dies_or_prints_does_not_upset_the_next_call(pool):
    with pytest.raises(workers.Crashed):
        await pool.run("alice", os._exit, 1)
    assert await pool.run("alice", os.write, 1, b"noise\n") == 6


async def test_one_persons_queue_leaves_a_worker_for_others(pool):
    pool.time_limit = 60
    queue = [asyncio.create_task(pool.run("alice", time.sleep, 59)) for _ in range(4)]
    await asyncio.sleep(0)
    assert await pool.run("bob", pow, 7, 2) == 49
    assert not any(task.done() for task in queue)
    for task in queue:
        task.cancel()
    await asyncio.wait(queue)


async def test_a_flood_of_heavy_questions_is_refused_while_others_are_served(slack, alice, bob):
    for _ in range(50):
        await alice.command(HEAVY, wait=False)
    assert (await bob.command(HEAVY)).headline.startswith(POSITIVE)
    await slack.until(lambda: len(slack.shown) == 51)
    hers = [reply for reply in slack.shown if reply.only_for == alice.id]
    assert hers[0].headline.startswith(POSITIVE)
    assert any("others need a turn" in reply.headline for reply in hers)
    assert (await alice.command(MAMMOGRAM)).headline.startswith(POSITIVE)
