"""Transactions that run off the event loop, on either database."""

import asyncio
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from alembic import command
from alembic.config import Config
from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, exc, make_url
from sqlalchemy.dialects import postgresql, sqlite

P = ParamSpec("P")
T = TypeVar("T")

PATIENCE = 2  # Seconds, of the three that Slack waits for an acknowledgement.
CONNECTIONS = 4


class Unavailable(Exception):
    """The database cannot be reached just now."""


class Database:
    def __init__(self, address: str) -> None:
        url = _url(address)
        is_sqlite = url.drivername == "sqlite"
        self.engine = _sqlite(url) if is_sqlite else _postgresql(url)
        self._threads = ThreadPoolExecutor(1 if is_sqlite else CONNECTIONS, "database")

    async def run(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Call `work(connection, ...)` as one transaction."""

        def transaction() -> T:
            with self.engine.begin() as connection:
                return work(connection, *args, **kwargs)

        try:
            return await asyncio.wrap_future(self._threads.submit(transaction))
        except (exc.OperationalError, exc.InterfaceError) as error:
            raise Unavailable from error

    async def promptly(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Like `run`, for when Slack is waiting. Work that overruns may still take effect."""
        try:
            async with asyncio.timeout(PATIENCE):
                return await self.run(work, *args, **kwargs)
        except TimeoutError as error:
            raise Unavailable from error

    async def migrate(self) -> None:
        await self.run(_upgrade)

    async def close(self) -> None:
        """Waits for the transactions under way, which outlive a caller that was cancelled."""
        await asyncio.to_thread(self._threads.shutdown, cancel_futures=True)
        self.engine.dispose()


def insert(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An INSERT that can take an ON CONFLICT clause."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def upsert(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An INSERT that replaces the row with the same key."""
    new = insert(connection, table)
    rest = {column.name: new.excluded[column.name] for column in table.c if not column.primary_key}
    return new.on_conflict_do_update(index_elements=list(table.primary_key), set_=rest)


def _url(address: str) -> URL:
    try:
        url = make_url(address)
    except exc.ArgumentError:
        raise ValueError("it is not a URL") from None
    match url.get_backend_name():
        case "sqlite" if url.database in (None, "", ":memory:"):
            raise ValueError("it names no file")
        case "sqlite":
            return url.set(drivername="sqlite")
        case "postgres" | "postgresql":
            return url.set(drivername="postgresql+psycopg")
        case other:
            raise ValueError(f"{other} is not supported")


def _postgresql(url: URL) -> Engine:
    timeouts = {"connect_timeout": "5", "tcp_user_timeout": "10000", "keepalives_idle": "10"}
    return create_engine(
        url.set(query={**timeouts, **url.query}),
        pool_size=CONNECTIONS,
        pool_pre_ping=True,
        hide_parameters=True,
    )


def _sqlite(url: URL) -> Engine:
    engine = create_engine(url, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.isolation_level = None
        _use_wal(connection)
        connection.executescript("PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # A transaction that reads first would fail, not wait, if another process then wrote.
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    return engine


def _use_wal(connection: sqlite3.Connection) -> None:
    """Of two processes that switch a new file together, SQLite fails one, and does not wait."""
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            connection.executescript("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def _upgrade(connection: Connection) -> None:
    if connection.dialect.name == "postgresql":  # Processes that start together take turns.
        connection.exec_driver_sql("SELECT pg_advisory_xact_lock(hashtext('bayesbot'))")
    config = Config(attributes={"connection": connection})
    scripts = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", scripts.replace("%", "%%"))
    command.upgrade(config, "head")
