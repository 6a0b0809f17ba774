"""Hundreds of guesses, and then their reveals, under the faults that the questions face."""

import asyncio
import random
from collections import Counter
from copy import copy

from flint import fmpq

from bot.storage import rounds
from bot.storage.rounds import Guess, Round
from tests.slack.double import Person
from tests.slack.hosting import BotProcess, both_databases
from tests.slack.outages import outage_for
from tests.slack.test_faults import PATIENCE, settings
from tests.slack.test_study import form, start, told

ROUNDS, PEOPLE = 4, 50
FAULTS = [429, 429, 500, "internal_error", 0.3]


class Crowd:
    """In every round, each person first makes a slip and then changes to the right answer."""

    def __init__(self, slack, seed):
        self.slack, self.random = slack, random.Random(seed)
        self.acknowledged = 0
        self._room = asyncio.Semaphore(20)

    def fault(self, name):
        is_unlucky = name.startswith("chat.") and self.random.random() < 0.2
        return self.random.choice(FAULTS) if is_unlucky else None

    async def guess(self, person, view):
        async with self._room:
            slip = await self.send(lambda: person.submission_payload(view, guess="80%"))
            await self.send(lambda: person.submission_payload(view, guess="7.8%"))
            if self.random.random() < 0.2:
                await self.slack.link.deliver("interactive", slip)

    async def send(self, payload):
        """As a person does: again, until Slack shows no error."""
        while True:
            ok, body = await self.slack.link.deliver("interactive", sent := payload())
            if ok and "errors" not in (body or {}):
                self.acknowledged += 1
                return sent
            await asyncio.sleep(0.1)

    async def endure(self, work, *disasters):
        points = sorted(self.random.sample(range(2 * ROUNDS * PEOPLE), len(disasters)))
        async with asyncio.timeout(PATIENCE), asyncio.TaskGroup() as group:
            for each in work:
                group.create_task(each)
            for point, disaster in zip(points, disasters, strict=True):
                await self.slack.until(lambda point=point: self.acknowledged >= point, PATIENCE)
                await disaster()


@settings
async def test_no_acknowledged_guess_is_lost(slack, database_url, mode):
    people, crowd = [Person(slack, f"U{number}") for number in range(PEOPLE)], Crowd(slack, seed=3)
    async with (
        outage_for(database_url) as outage,
        BotProcess(slack, outage.url, mode, BAYESBOT_LEASE_SECONDS="1") as bot,
    ):

        async def crash():
            await bot.kill()
            await bot.start()

        async def lose_the_database():
            with outage.lasting():
                await asyncio.sleep(2.5)

        def reveals():
            return [each for each in slack.messages if each.headline.startswith("The answer is")]

        hosts = people[:ROUNDS]
        cards = [await start(host) for host in hosts]
        views = [await form(host, card) for host, card in zip(hosts, cards, strict=True)]
        slack.chaos = crowd.fault
        guessing = [crowd.guess(person, view) for view in views for person in people]
        await crowd.endure(guessing, crash, lose_the_database, slack.link.drop_sockets, crash)
        await slack.until(lambda: all(f"{PEOPLE} people" in card.text for card in cards), PATIENCE)

        for host, card in zip(hosts, map(copy, cards), strict=True):
            await host.click(card, "Reveal", wait=False)
        await crash()
        await slack.until(lambda: len({each.thread for each in reveals()}) == ROUNDS, PATIENCE)
        async with asyncio.timeout(PATIENCE):
            table = ""
            while f"from {ROUNDS} rounds" not in table:  # Points are stored just after a reveal.
                table = await told(people[-1], "scores")

    assert {each.headline for each in reveals()} == {"The answer is 7.8%. 50 of 50 got it."}
    assert max(Counter(each.thread for each in reveals()).values()) <= 2
    assert f"<@U{PEOPLE - 1}>: {100 * ROUNDS} points from {ROUNDS} rounds" in table
    assert "80%" not in bot.log


@both_databases
async def test_a_stalled_write_does_not_replace_a_later_guess(database):
    round = await database.run(rounds.start, Round("T1", "R", "C1", "U1", [], 0))
    for value, made in ((fmpq(1, 2), 2), (fmpq(1, 3), 1)):
        await database.run(rounds.guess, Guess("T1", "R", "U1", value, made))
    assert await database.run(rounds.close, round) == {"U1": fmpq(1, 2)}
