"""How Slack reaches the app: signed HTTP requests, or envelopes down a socket."""

import asyncio
import hashlib
import hmac
import itertools
import json
import time
from typing import NamedTuple
from urllib.parse import urlencode

import aiohttp
from aiohttp import web

DEADLINE = 3


class Acknowledgement(NamedTuple):
    ok: bool
    body: dict | None = None


def signed(kind, payload, secret, timestamp=None):
    """The body and the headers of an HTTP request."""
    if kind == "events_api":
        body, content_type = json.dumps(payload), "application/json"
    else:
        form = payload if kind == "slash_commands" else {"payload": json.dumps(payload)}
        body, content_type = urlencode(form), "application/x-www-form-urlencoded"
    timestamp = str(int(timestamp or time.time()))
    digest = hmac.new(secret.encode(), f"v0:{timestamp}:{body}".encode(), hashlib.sha256)
    return body, {
        "Content-Type": content_type,
        "X-Slack-Request-Timestamp": timestamp,
        "X-Slack-Signature": f"v0={digest.hexdigest()}",
    }


class Link:
    def __init__(self, secret):
        self.secret = secret
        self.address = None
        """The app's HTTP address. Without one, deliveries go by socket."""
        self.sockets = []
        self.session = aiohttp.ClientSession()
        self._waiting = {}
        self._envelopes = itertools.count()

    async def deliver(self, kind, payload, retry=0, to=None):
        """Never raises: a delivery that fails, or takes too long, is just not acknowledged."""
        try:
            async with asyncio.timeout(DEADLINE):
                if address := to or self.address:
                    return await self._by_http(address, kind, payload, retry)
                return await self._by_socket(kind, payload, retry)
        except (TimeoutError, aiohttp.ClientError, ConnectionError):
            return Acknowledgement(False)

    async def accept(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"type": "hello"})
        self.sockets.append((socket, request.transport))
        try:
            async for frame in socket:
                answer = frame.json() if frame.type == aiohttp.WSMsgType.TEXT else {}
                if waiting := self._waiting.get(answer.get("envelope_id")):
                    waiting.put_nowait(answer.get("payload"))
        finally:
            self.sockets = [pair for pair in self.sockets if pair[0] is not socket]
        return socket

    async def drop_sockets(self, warning=True):
        """With a warning, as Slack does every few hours; or as a broken network does."""
        dropped, self.sockets = self.sockets, []
        for socket, transport in dropped:
            if warning:
                await socket.send_json({"type": "disconnect", "reason": "refresh_requested"})
            else:
                transport.abort()

    async def _by_http(self, address, kind, payload, retry):
        body, headers = signed(kind, payload, self.secret)
        if retry:
            headers |= {"X-Slack-Retry-Num": str(retry), "X-Slack-Retry-Reason": "http_timeout"}
        async with self.session.post(f"{address}/slack/events", data=body, headers=headers) as sent:
            text = await sent.text()
        if sent.status != 200 or not text:
            return Acknowledgement(sent.status == 200)
        is_json = sent.content_type == "application/json"
        return Acknowledgement(True, json.loads(text) if is_json else {"text": text})

    async def _by_socket(self, kind, payload, retry):
        while not self.sockets:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        id = f"envelope-{next(self._envelopes)}"
        self._waiting[id] = asyncio.Queue()
        try:
            envelope = {"envelope_id": id, "type": kind, "payload": payload, "retry_attempt": retry}
            await self.sockets[-1][0].send_json(envelope)
            return Acknowledgement(True, await self._waiting[id].get())
        finally:
            del self._waiting[id]
