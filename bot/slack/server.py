"""`bayesbot serve`: start everything, and on a signal stop it in the opposite order."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import AsyncIterator, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from bot.commands.help import examples
from bot.conversation import respond_quickly
from bot.slack import logs
from bot.slack.app import build_app
from bot.slack.desk import Desk
from bot.slack.settings import Settings, SetupError
from bot.slack.startup import check_app_token, check_bot_token, open_database
from bot.slack.transports import over_http, over_socket
from bot.slack.web import Web
from bot.storage import retention
from bot.storage.database import Database, Unavailable
from bot.storage.schema import MINUTE

log = logging.getLogger(__name__)

GRACE = 25
"""Seconds to finish replies in. Hosts commonly wait 30 before they kill a process."""
EXPIRE_EVERY = 10 * MINUTE


def serve(host: str | None, port: int | None) -> int:
    logs.start()
    try:
        asyncio.run(_until_stopped(Settings.read(), host, port))
    except SetupError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


@asynccontextmanager
async def running(
    settings: Settings, host: str | None = None, port: int | None = None
) -> AsyncIterator[str | None]:
    """The whole app. Yields its HTTP address, if it has one."""
    async with AsyncExitStack() as stack:
        web = Web(settings.api_url)
        await stack.enter_async_context(web.session)
        only = None if settings.uses_oauth else (await check_bot_token(web, settings.bot_token))[0]
        socket_url = settings.app_token and await check_app_token(web, settings.app_token)
        database = await stack.enter_async_context(open_database(settings.database_url))

        desk = Desk(settings, database, web, only)
        app = build_app(settings, desk)
        for example in examples():  # So that no user waits while a module loads.
            respond_quickly(example)
        stack.push_async_callback(desk.workers.close)
        stack.push_async_callback(desk.memory.write)
        for chore in (desk.memory.keep_writing(), desk.jobs.keep_watch(), _keep_expiring(database)):
            await stack.enter_async_context(_in_background(chore))
        stack.push_async_callback(desk.jobs.close, GRACE)

        address = None
        if not socket_url or settings.uses_oauth or host or port is not None:
            where = host or "127.0.0.1", settings.port if port is None else port
            address = await stack.enter_async_context(over_http(app, settings, *where))
            log.info("listening at %s", address)
        if socket_url:
            await stack.enter_async_context(over_socket(app, settings, socket_url))
            log.info("connected by Socket Mode")
        yield address


async def _until_stopped(settings: Settings, host: str | None, port: int | None) -> None:
    async with running(settings, host, port):
        gc.freeze()  # Or each full collection pauses every user to go through the libraries.
        stop = asyncio.Event()
        for each in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(each, stop.set)
        await stop.wait()
        log.info("finishing the replies in flight")


@asynccontextmanager
async def _in_background(chore: Coroutine[None, None, None]) -> AsyncIterator[None]:
    """If the chore fails, the process stops, for its supervisor to start a sound one."""
    task = asyncio.create_task(chore)
    main = asyncio.current_task()
    assert main
    task.add_done_callback(lambda _: task.cancelled() or main.cancel())
    try:
        yield
    finally:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task


async def _keep_expiring(database: Database) -> None:
    while True:
        with suppress(Unavailable):
            await database.run(retention.expire)
        await asyncio.sleep(EXPIRE_EVERY)
