"""Deleting. Both rules go by column names, so a new table is covered without a change here."""

import time

from sqlalchemy import Connection, delete

from bot.storage.schema import metadata


def expire(connection: Connection) -> None:
    for table in reversed(metadata.sorted_tables):
        if "expires" in table.c:
            connection.execute(delete(table).where(table.c.expires < time.time()))


def erase(connection: Connection, team: str, person: str | None = None) -> None:
    """Delete all that belongs to a workspace, or to one person in it."""
    owner = {"team": team} if person is None else {"team": team, "person": person}
    for table in reversed(metadata.sorted_tables):
        if all(name in table.c for name in owner):
            connection.execute(delete(table).filter_by(**owner))
