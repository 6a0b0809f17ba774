"""The workspaces that installed the app through OAuth, and the installs under way."""

import time
from dataclasses import asdict, dataclass, field

from sqlalchemy import Connection, delete, select

from bot.storage.database import upsert
from bot.storage.schema import installations, oauth_states


@dataclass(frozen=True)
class Installation:
    team: str
    token: str = field(repr=False)
    bot_id: str
    bot_user: str
    installed: float = 0


def save(connection: Connection, installation: Installation) -> None:
    connection.execute(upsert(connection, installations), asdict(installation))


def find(connection: Connection, team: str) -> Installation | None:
    row = connection.execute(select(installations).filter_by(team=team)).first()
    return Installation(*row) if row else None


def every(connection: Connection) -> list[Installation]:
    return [Installation(*row) for row in connection.execute(select(installations))]


def begin(connection: Connection, state: str, seconds: float) -> None:
    connection.execute(oauth_states.insert().values(state=state, expires=time.time() + seconds))


def complete(connection: Connection, state: str) -> bool:
    """Whether this install was begun here, lately. A state serves once."""
    live = delete(oauth_states).where(oauth_states.c.expires > time.time())
    return connection.execute(live.filter_by(state=state)).rowcount > 0
