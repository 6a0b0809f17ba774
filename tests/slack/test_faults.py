"""A thousand questions while everything goes wrong. The faults are seeded; their timing is not."""

import asyncio
import random
import re
from collections import Counter

import pytest

from tests.slack.double import Person
from tests.slack.hosting import BotProcess
from tests.slack.outages import outage_for

CONVERSATIONS = 250
STEPS = 4
PATIENCE = 300
FAULTS = [429, 500, 502, "internal_error", "invalid_blocks", 0.3, 1.5]


class Storm:
    """Each conversation asks, and then follows up with one clue at a time."""

    def __init__(self, slack, seed):
        self.slack, self.random = slack, random.Random(seed)
        self.acknowledged = 0
        slack.chaos = self._fault

    def _fault(self, name):
        is_unlucky = name == "chat.postMessage" and self.random.random() < 0.15
        return self.random.choice(FAULTS) if is_unlucky else None

    async def converse(self, number, room):
        person = Person(self.slack, f"U{number}")
        first = person.mention_event(f'hypothesis "case {number}", prior 50%, LR 2')
        for step in range(STEPS):
            event = person.mention_event("then LR 2", thread_ts=first["ts"]) if step else first
            async with room:
                await self._deliver(self.slack.wrap(event))

    async def _deliver(self, event):
        """As Slack does: until it is acknowledged, and now and then after that too."""
        retry = 0
        while not (await self.slack.link.deliver("events_api", event, retry)).ok:
            retry += 1
            await asyncio.sleep(0.1)
        self.acknowledged += 1
        if self.random.random() < 0.2:
            await self.slack.link.deliver("events_api", event, retry + 1)

    async def blow(self, *disasters):
        """Ask everything, with each disaster striking at a random point."""
        room = asyncio.Semaphore(20)
        points = sorted(self.random.sample(range(CONVERSATIONS * STEPS), len(disasters)))
        async with asyncio.timeout(PATIENCE), asyncio.TaskGroup() as group:
            for number in range(CONVERSATIONS):
                group.create_task(self.converse(number, room))
            for point, disaster in zip(points, disasters, strict=True):
                await self.slack.until(lambda point=point: self.acknowledged >= point, PATIENCE)
                await disaster()
        async with asyncio.timeout(PATIENCE):
            while len(self.answers()) < len(EXPECTED):  # noqa: ASYNC110
                await asyncio.sleep(0.25)

    def answers(self):
        headlines = (reply.payload["text"].partition("\n")[0] for reply in self.slack.shown)
        return Counter(re.match(r"(\S+) .*case (\d+)", line).groups() for line in headlines)


# Even odds, doubled at each step: 2/3, 4/5, 8/9, 16/17. A lost or repeated step would show.
EXPECTED = {
    (f"{2**step / (2**step + 1):.1%}", str(number))
    for number in range(CONVERSATIONS)
    for step in range(1, STEPS + 1)
}

settings = pytest.mark.parametrize(
    ("database_url", "mode"),
    [("sqlite", "socket"), ("postgresql", "http")],
    indirect=["database_url"],
)


@settings
async def test_without_a_crash_every_question_is_answered_exactly_once(slack, database_url, mode):
    async with outage_for(database_url) as outage, BotProcess(slack, outage.url, mode) as bot:

        async def lose_the_database():
            with outage.lasting():
                await asyncio.sleep(2.5)

        storm = Storm(slack, seed=1)
        await storm.blow(slack.link.drop_sockets, lose_the_database, bot.restart)
    assert storm.answers() == Counter(EXPECTED)
    assert "case " not in bot.log


@settings
async def test_with_crashes_none_is_lost_and_only_one_in_flight_repeats(slack, database_url, mode):
    async with BotProcess(slack, database_url, mode, BAYESBOT_LEASE_SECONDS="1") as bot:
        crashes = 3

        async def crash():
            await bot.kill()
            await bot.start()

        storm = Storm(slack, seed=2)
        await storm.blow(*[crash] * crashes)
    assert storm.answers().keys() == EXPECTED
    repeats = storm.answers() - Counter(EXPECTED)
    by_conversation = Counter(number for _, number in repeats.elements())
    assert max(by_conversation.values(), default=0) <= crashes
    # The log gives a job's id just after it is recorded. No such job may ever be done again.
    recorded = Counter(re.findall(r"answer (\S+): done", bot.log))
    assert set(recorded.values()) == {1}
