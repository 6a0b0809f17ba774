"""Where each conversation stands, and which reply answers which message."""

import time
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, select

from bot.storage.database import upsert
from bot.storage.schema import THREAD_LIFE, Json, answers, conversations


class State(NamedTuple):
    """All that a follow-up needs."""

    steps: tuple[str, ...] = ()
    table: Json | None = None
    """Where to find the attached table, if there is one."""

    @classmethod
    def from_json(cls, stored: Sequence[Any]) -> "State":
        steps, table = stored
        return cls(tuple(steps), table)


class Conversation(NamedTuple):
    team: str
    key: str
    person: str | None
    state: State
    question: str | None
    """The message that brought it to this state."""
    expires: float


class Answer(NamedTuple):
    """What it takes to answer a message again when it is edited."""

    team: str
    question: str
    person: str
    edited: str
    reply: str
    before: State


def find(connection: Connection, team: str, key: str) -> Conversation | None:
    live = select(conversations).where(conversations.c.expires > time.time())
    row = connection.execute(live.filter_by(team=team, key=key)).first()
    return Conversation(*row)._replace(state=State.from_json(row.state)) if row else None


def save(connection: Connection, changed: Iterable[Conversation]) -> None:
    # In order of key, so that two processes cannot deadlock.
    if rows := [each._asdict() for each in sorted(changed, key=lambda each: each[:2])]:
        connection.execute(upsert(connection, conversations), rows)


def find_answer(connection: Connection, team: str, question: str) -> Answer | None:
    row = connection.execute(select(answers).filter_by(team=team, question=question)).first()
    if row is None:
        return None
    return Answer(team, question, row.person, row.edited, row.reply, State.from_json(row.before))


def save_answer(connection: Connection, answer: Answer) -> None:
    row = {**answer._asdict(), "expires": time.time() + THREAD_LIFE}
    connection.execute(upsert(connection, answers), row)
