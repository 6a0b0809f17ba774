"""What a button stands for, where that does not fit in the button."""

import time
from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import Connection, select

from bot.storage.conversations import State
from bot.storage.database import upsert
from bot.storage.schema import THREAD_LIFE, tickets


class Ticket(NamedTuple):
    """A message, and the conversation to send it in."""

    message: str
    state: State


def save(connection: Connection, team: str, person: str, by_key: Mapping[str, Ticket]) -> None:
    common = {"team": team, "person": person, "expires": time.time() + THREAD_LIFE}
    rows = [{"key": key, "ticket": by_key[key], **common} for key in sorted(by_key)]
    connection.execute(upsert(connection, tickets), rows)


def find(connection: Connection, team: str, key: str) -> Ticket | None:
    stored = connection.scalar(select(tickets.c.ticket).filter_by(team=team, key=key))
    return Ticket(stored[0], State.from_json(stored[1])) if stored else None
