"""Something that a person asked, by whatever means, and where the reply belongs."""

import time
from typing import NamedTuple

from bot.storage.conversations import Conversation, State
from bot.storage.inbox import Lane
from bot.storage.schema import MINUTE, THREAD_LIFE, Json

COMMAND_LIFE = 30 * MINUTE
"""How long after one's own slash command the next may follow it up."""


class Place(NamedTuple):
    channel: str
    """A channel's id, or a person's for a direct message."""
    thread: str | None = None
    response_url: str | None = None
    """Given if only the person who asked is to see the reply."""

    @property
    def is_direct(self) -> bool:
        return self.channel.startswith(("D", "U", "W"))


class Question(NamedTuple):
    team: str
    person: str
    text: str
    place: Place
    state: State | None = None
    """What it follows on from, if not from where its conversation stands."""
    ts: str | None = None
    """Slack's id for the message, if it was one."""
    edited: str = ""
    """When the message was last edited."""
    via: str = ""
    """What the person did, such as "Shared", if the channel cannot see who did that."""
    table: Json | None = None
    """A table that came with it."""

    @classmethod
    def from_json(cls, stored: Json) -> "Question":
        state = stored["state"] and State.from_json(stored["state"])
        return cls(**stored)._replace(place=Place(*stored["place"]), state=state)

    @property
    def lane(self) -> Lane:
        """Its conversation: a person's commands in a channel, a thread, or a direct message."""
        channel, thread, response_url = self.place
        within = self.person if response_url else thread
        return Lane(self.team, f"{channel}/{within}" if within else self.person)

    @property
    def message_id(self) -> str | None:
        return self.ts and f"{self.place.channel}/{self.ts}"

    def under(self, channel: str, ts: str) -> "Question":
        """The same, as if asked in the thread of that message."""
        return self._replace(place=Place(channel, ts))

    def leaving(self, state: State) -> Conversation:
        """Its conversation, once it is answered."""
        private = self.place.response_url
        person = self.person if private or self.place.is_direct else None
        expires = time.time() + (COMMAND_LIFE if private else THREAD_LIFE)
        return Conversation(*self.lane, person, state, self.message_id, expires)
