"""The queries, on both databases."""

import asyncio
import time

from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import func, select

from bot.storage import conversations, inbox, retention, schema, tickets
from bot.storage.conversations import Conversation, State
from bot.storage.inbox import Job, Lane, Lease
from bot.storage.tickets import Ticket
from tests.slack.hosting import both_databases

pytestmark = both_databases

LANE = Lane("T1", "thread")
FIRST, SECOND = Job(LANE, "1", "answer", {"text": "one"}), Job(LANE, "2", "answer", {"text": "two"})


def conversation(team="T1", key="k", person=None, steps=("a",), lasting=60):
    return Conversation(team, key, person, State(steps), None, time.time() + lasting)


def keys(connection):
    return set(connection.scalars(select(schema.conversations.c.key)))


async def test_the_migrations_make_the_tables_that_the_code_expects(database):
    def differences(connection):
        return compare_metadata(MigrationContext.configure(connection), schema.metadata)

    await database.migrate()
    assert await database.run(differences) == []


async def test_any_text_comes_back_as_it_went_in(database):
    steps = ("'; DROP TABLE jobs; --", "\0", "\ud800", "漢 🎲 %s :name")
    await database.run(conversations.save, [conversation(steps=steps)])
    assert (await database.run(conversations.find, "T1", "k")).state == State(steps)
    ticket = Ticket(steps[0], State(steps, {"file": "F1"}))
    await database.run(tickets.save, "T1", "U1", {"key": ticket})
    assert await database.run(tickets.find, "T1", "key") == ticket


async def test_a_job_is_taken_in_once_and_leaves_no_words_behind(database):
    added = await asyncio.gather(*(database.run(inbox.add, FIRST) for _ in range(8)))
    assert added.count(True) == 1
    await database.run(inbox.finish, FIRST, None)
    assert not await database.run(inbox.add, FIRST)
    assert await database.run(lambda c: c.scalar(func.count(schema.jobs.c.payload))) == 0


async def test_a_lane_has_one_holder_until_its_lease_lapses(database):
    for job in (FIRST, SECOND):
        await database.run(inbox.add, job)
    assert await database.run(inbox.take, LANE, Lease("a", 10, lapsed_before=0)) == FIRST
    await database.run(inbox.renew, [LANE], Lease("a", 20, lapsed_before=10))
    early, late = Lease("b", 25, lapsed_before=15), Lease("b", 35, lapsed_before=25)
    assert await database.run(inbox.unattended, early) == []
    assert await database.run(inbox.take, LANE, early) is None
    assert await database.run(inbox.unattended, late) == [LANE]
    assert await database.run(inbox.take, LANE, late) == FIRST
    await database.run(inbox.finish, FIRST, None)
    assert await database.run(inbox.take, LANE, late) == SECOND


async def test_a_job_in_flight_brings_nothing_back_to_an_erased_workspace(database):
    await database.run(inbox.add, FIRST)
    await database.run(retention.erase, "T1")
    await database.run(inbox.finish, FIRST, lambda c: conversations.save(c, [conversation()]))
    assert await database.run(keys) == set()


async def test_expiring_and_erasing_delete_only_what_they_should(database):
    rows = [
        conversation(key="old", lasting=-1),
        conversation(key="hers", person="U1"),
        conversation(key="thread"),
        conversation(key="elsewhere", team="T2", person="U1"),
    ]
    await database.run(conversations.save, rows)
    await database.run(retention.expire)
    assert await database.run(keys) == {"hers", "thread", "elsewhere"}
    await database.run(retention.erase, "T1", "U1")
    assert await database.run(keys) == {"thread", "elsewhere"}
    await database.run(retention.erase, "T1")
    assert await database.run(keys) == {"elsewhere"}
