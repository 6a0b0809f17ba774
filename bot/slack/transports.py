"""The two ways that Slack reaches the app: HTTP and Socket Mode."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from aiohttp import web
from slack_bolt import BoltResponse
from slack_bolt.adapter.aiohttp import to_aiohttp_response, to_bolt_request
from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncApp, AsyncBoltRequest

from bot.slack.settings import Settings, SetupError

ACKNOWLEDGE_WITHIN = 3


@asynccontextmanager
async def over_http(app: AsyncApp, settings: Settings, host: str, port: int) -> AsyncIterator[str]:
    """Listen, and yield the address."""
    site = web.Application()
    site.router.add_get("/healthz", _healthy)
    if settings.signing_secret:
        site.router.add_post("/slack/events", _route(app.async_dispatch))
    if flow := app.oauth_flow:
        site.router.add_get(flow.install_path, _route(flow.handle_installation))
        site.router.add_get(flow.redirect_uri_path, _route(flow.handle_callback))
    runner = web.AppRunner(site, access_log=None, shutdown_timeout=ACKNOWLEDGE_WITHIN)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except (OSError, OverflowError) as error:
            raise SetupError(
                f"Cannot listen on {host}:{port} ({error}). Choose another --host or --port."
            ) from None
        yield f"http://{host}:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()


@asynccontextmanager
async def over_socket(app: AsyncApp, settings: Settings, url: str) -> AsyncIterator[None]:
    handler = AsyncSocketModeHandler(app, settings.app_token, ping_interval=5)
    client = handler.client
    client.wss_uri = url
    in_flight: set[asyncio.Task[object]] = set()

    async def track(*_: object) -> None:
        if task := asyncio.current_task():
            in_flight.add(task)
            task.add_done_callback(in_flight.discard)

    client.message_listeners.append(track)
    try:
        await client.connect()  # type: ignore[no-untyped-call]
        yield
    finally:
        # What comes now is not acknowledged, so Slack sends it again.
        client.message_processor.cancel()
        if in_flight:
            await asyncio.wait(in_flight, timeout=ACKNOWLEDGE_WITHIN)
        await client.close()  # type: ignore[no-untyped-call]


def _route(
    handle: Callable[[AsyncBoltRequest], Awaitable[BoltResponse]],
) -> Callable[[web.Request], Awaitable[web.Response]]:
    async def route(request: web.Request) -> web.Response:
        try:
            parsed = await to_bolt_request(request)
        except (ValueError, TypeError, AttributeError, LookupError, RecursionError):
            raise web.HTTPBadRequest from None  # Bolt reads a body before it checks the signature.
        return await to_aiohttp_response(await handle(parsed))

    return route


async def _healthy(_: web.Request) -> web.Response:
    return web.Response(text="ok")
