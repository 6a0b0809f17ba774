"""Taking a test's own database away from the bot, and giving it back."""

import asyncio
import sqlite3
from contextlib import asynccontextmanager, closing, contextmanager, suppress

from sqlalchemy import make_url


class Locked:
    """For SQLite: another program holds the file."""

    def __init__(self, url):
        self.url = url

    @contextmanager
    def lasting(self):
        with closing(sqlite3.connect(make_url(self.url).database)) as connection:
            connection.execute("BEGIN EXCLUSIVE")
            yield


class Relayed:
    """For PostgreSQL: the bot reaches it through a relay that can cut every connection."""

    def __init__(self, server):
        self.server, self.url, self.is_down, self.open = server, None, False, set()

    @contextmanager
    def lasting(self):
        self.is_down = True
        for writer in self.open:
            writer.transport.abort()
        try:
            yield
        finally:
            self.is_down = False

    async def relay(self, reader, writer):
        if self.is_down:
            return writer.transport.abort()
        self.open.add(writer)
        replies, requests = await asyncio.open_connection(
            self.server.host, self.server.port or 5432
        )
        await asyncio.gather(_copy(reader, requests), _copy(replies, writer))
        return self.open.discard(writer)


@asynccontextmanager
async def outage_for(database_url):
    """Give the bot this outage's `url`; the database is then down within its `lasting()`."""
    if database_url.startswith("sqlite"):
        yield Locked(database_url)
        return
    outage = Relayed(make_url(database_url))
    async with await asyncio.start_server(outage.relay, "127.0.0.1") as relay:
        relayed = outage.server.set(host="127.0.0.1", port=relay.sockets[0].getsockname()[1])
        outage.url = relayed.render_as_string(hide_password=False)
        yield outage


async def _copy(reader, writer):
    with closing(writer), suppress(ConnectionError):
        while chunk := await reader.read(2**16):
            writer.write(chunk)
