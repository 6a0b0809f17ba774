"""Where conversations stand, without making a slash command wait for the database."""

import asyncio
from contextlib import suppress

from bot.storage import conversations
from bot.storage.conversations import Conversation
from bot.storage.database import Database, Unavailable
from bot.storage.inbox import Lane

WRITE_EVERY = 0.05


class Memory:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._unwritten: dict[tuple[str, str], Conversation] = {}
        self._changed = asyncio.Event()
        self._turn = asyncio.Lock()  # Or a slow write could land on top of a later one.

    def note(self, conversation: Conversation) -> None:
        """Keep this now, and store it in a moment."""
        self._unwritten[conversation.team, conversation.key] = conversation
        self._changed.set()

    async def recall(self, lane: Lane) -> Conversation | None:
        if lane in self._unwritten:
            return self._unwritten[lane]
        stored = await self._database.promptly(conversations.find, *lane)
        return self._unwritten.get(lane, stored)

    def forget(self, team: str, person: str | None = None) -> None:
        """Drop what is not yet stored of a workspace, or of one person in it."""
        for key, conversation in list(self._unwritten.items()):
            if conversation.team == team and person in (None, conversation.person):
                del self._unwritten[key]

    async def keep_writing(self) -> None:
        while await self._changed.wait():
            await asyncio.shield(self.write())  # Cancelling would end its turn, but not its work.
            await asyncio.sleep(WRITE_EVERY)

    async def write(self) -> None:
        async with self._turn:
            batch = dict(self._unwritten)
            with suppress(Unavailable):  # It stays for the next try.
                await self._database.run(conversations.save, batch.values())
                for key, written in batch.items():
                    if self._unwritten.get(key) is written:
                        del self._unwritten[key]
        if not self._unwritten:
            self._changed.clear()
