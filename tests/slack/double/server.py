"""Slack's side: its hosts, what it has been shown, and its faults."""

import asyncio
import itertools
import time
from collections import defaultdict, deque
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import yaml
from aiohttp import web

from tests.slack.double import api, rules
from tests.slack.double.link import Link
from tests.slack.double.shown import File, Message

MANIFEST = yaml.safe_load((Path(__file__).parents[3] / "manifest.yaml").read_text("utf-8"))
PATIENCE = 30


@dataclass
class Hook:
    """A `response_url`."""

    team: str
    channel: str
    person: str
    original: Message | None
    uses_left: int = 5


class Slack:
    BOT = "UBOT"
    APP_TOKEN = "xapp-1-secret"
    SIGNING_SECRET = "signing-secret"
    CLIENT_ID = "1.2"
    CLIENT_SECRET = "client-secret"

    def __init__(self):
        self.shown = []
        """Every message and view, in order. An update lists its message again."""
        self.uploads = []
        self.calls = []
        """The name of each method that was called."""
        self.violations = []
        self.channels = {"C1", "C2"}
        """Those that the bot has joined."""
        self.scopes = set(MANIFEST["oauth_config"]["scopes"]["bot"])
        self.chaos = lambda name: None
        """Gives a fault, or None, for each call that has none waiting from `fail`."""
        self.people, self.tokens, self.files = set(), {}, {}
        self.hooks, self.triggers, self.codes = {}, {}, {}
        self._faults = defaultdict(deque)
        self._numbers = itertools.count(1)
        self._changed = asyncio.Event()
        self.bot_token = self.issue_token("T1")

    async def __aenter__(self):
        self.link = Link(self.SIGNING_SECRET)
        app = web.Application(client_max_size=2**26)
        app.router.add_route("*", "/api/{method}", self._call)
        app.router.add_post("/hooks/{id}", self._respond)
        app.router.add_post("/upload/{id}", self._upload)
        app.router.add_get("/files/{id}/{name}", self._download)
        app.router.add_get("/oauth/v2/authorize", self._authorize)
        app.router.add_get("/socket", self.link.accept)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        await self.link.session.close()
        await self._runner.cleanup()

    def environment(self, mode="http"):
        """The settings that point an app here. The mode is http, socket or oauth."""
        return {"SLACK_API_URL": f"{self.url}/api/"} | {
            "http": {
                "SLACK_BOT_TOKEN": self.bot_token,
                "SLACK_SIGNING_SECRET": self.SIGNING_SECRET,
            },
            "socket": {"SLACK_BOT_TOKEN": self.bot_token, "SLACK_APP_TOKEN": self.APP_TOKEN},
            "oauth": {
                "SLACK_CLIENT_ID": self.CLIENT_ID,
                "SLACK_CLIENT_SECRET": self.CLIENT_SECRET,
                "SLACK_SIGNING_SECRET": self.SIGNING_SECRET,
            },
        }[mode]

    def fail(self, name, *faults):
        """Spoil the next calls of a method, or of "response_url", "upload" or "download".

        A fault is an HTTP status, an error's name, or a float: the seconds to stall for.
        """
        self._faults[name].extend(faults)

    @property
    def messages(self):
        return list(dict.fromkeys(each for each in self.shown if isinstance(each, Message)))

    async def until(self, condition, seconds=PATIENCE):
        """Wait for the condition to give something true, and return that."""
        async with asyncio.timeout(seconds):
            while not (result := condition()):
                self._changed.clear()
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._changed.wait(), 0.05)
        return result

    async def event(self, event, team="T1", **options):
        """Deliver a new event. Returns whether it was acknowledged."""
        return (await self.link.deliver("events_api", self.wrap(event, team), **options)).ok

    def wrap(self, event, team="T1"):
        kind = "message.im" if event.get("channel_type") == "im" else event["type"]
        if kind not in MANIFEST["settings"]["event_subscriptions"]["bot_events"]:
            self.violations.append(f"the manifest does not subscribe to {kind}")
        return {
            "type": "event_callback",
            "team_id": team,
            "event_id": self.next_id("Ev"),
            "event_time": int(time.time()),
            "authorizations": [{"team_id": team, "user_id": self.BOT, "is_bot": True}],
            "event": event,
        }

    def add_file(self, name, content, team="T1"):
        """A file that a person uploaded, as it stands in an event's `files`."""
        file = File(self.next_id("F"), name, content, team=team)
        self.files[file.id] = file
        return self.describe(file)

    def describe(self, file):
        url = f"{self.url}/files/{file.id}/{file.name}"
        facts = {"id": file.id, "name": file.name, "filetype": file.name.rpartition(".")[2]}
        return facts | {"size": len(file.content), "url_private": url, "url_private_download": url}

    def issue_token(self, team):
        token = f"xoxb-secret-{self.next_id(team)}"
        self.tokens[token] = team
        return token

    def new_hook(self, team, channel, person, original=None):
        id = self.next_id("H")
        self.hooks[id] = Hook(team, channel, person, original)
        return f"{self.url}/hooks/{id}"

    def new_trigger(self, person):
        id = self.next_id("trigger-")
        self.triggers[id] = person, time.monotonic()
        return id

    def next_id(self, prefix):
        return f"{prefix}{next(self._numbers):06}"

    def next_ts(self):
        return self.next_id("1800000000.")

    def find_message(self, *key):
        return next((m for m in self.messages if (m.team, m.channel, m.ts) == key), None)

    def show(self, surface):
        self.shown.append(surface)
        self._changed.set()
        return surface

    def check(self, rule, payload, error):
        try:
            rule(payload)
        except (rules.Rejected, KeyError) as complaint:
            self.violations.append(f"{error}: {complaint!r}")
            raise api.Error(error) from None

    def show_response(self, hook, payload):
        """What an acknowledgement or a post to a `response_url` does."""
        if payload.get("delete_original"):
            hook.original.deleted = True
            return
        self.check(rules.check_message, payload, "invalid_blocks")
        if hook.original and payload.get("replace_original", True):
            hook.original.payload = payload
            hook.original.edits += 1
            self.show(hook.original)
        else:
            only_for = None if payload.get("response_type") == "in_channel" else hook.person
            self.show(Message(hook.team, hook.channel, self.next_ts(), payload, only_for=only_for))

    async def _misbehave(self, name, payload=()):
        self.calls.append(name)
        match self._faults[name].popleft() if self._faults[name] else self.chaos(name):
            case float(seconds):
                await asyncio.sleep(seconds)
            case 429:
                raise web.HTTPTooManyRequests(
                    text='{"ok": false, "error": "ratelimited"}',
                    content_type="application/json",
                    headers={"Retry-After": "0"},
                )
            case int(status):
                raise type("Failure", (web.HTTPError,), {"status_code": status})(
                    text="<html>Server error</html>", content_type="text/html"
                )
            case "invalid_blocks" if not dict(payload).get("blocks"):
                pass
            case str(error):
                raise api.Error(error)

    async def _call(self, request):
        name = request.match_info["method"]
        is_json = request.content_type == "application/json" and request.can_read_body
        args = {**request.query, **await (request.json() if is_json else request.post())}
        try:
            await self._misbehave(name, args)
            result = {"ok": True} | self._answer(
                name, request.headers.get("Authorization", ""), args
            )
        except api.Error as error:
            result = {"ok": False, "error": str(error)}
        return web.json_response(result, headers={"x-oauth-scopes": ",".join(self.scopes)})

    def _answer(self, name, authorization, args):
        token = authorization.removeprefix("Bearer ")
        if name == "oauth.v2.access":
            return api.exchange_code(self, authorization, args)
        if name == "apps.connections.open" and token == self.APP_TOKEN:
            return {"url": f"{self.url.replace('http', 'ws')}/socket"}
        if token not in self.tokens:
            raise api.Error("invalid_auth")
        if name not in api.METHODS:
            self.violations.append(f"unknown method {name}")
            raise api.Error("unknown_method")
        function, scope = api.METHODS[name]
        if scope and scope not in self.scopes:
            raise api.Error("missing_scope")
        return function(self, self.tokens[token], args)

    async def _respond(self, request):
        hook, payload = self.hooks[request.match_info["id"]], await request.json()
        try:
            await self._misbehave("response_url", payload)
            if not hook.uses_left:
                raise api.Error("used_url")
            hook.uses_left -= 1
            self.show_response(hook, payload)
        except api.Error as error:
            return web.Response(status=404 if str(error).endswith("_url") else 400, text=str(error))
        return web.Response(text="ok")

    async def _upload(self, request):
        content = await request.read()
        await self._misbehave("upload")
        self.files[request.match_info["id"]].content = content
        return web.Response(text="OK")

    async def _download(self, request):
        await self._misbehave("download")
        file = self.files.get(request.match_info["id"])
        team = self.tokens.get(request.headers.get("Authorization", "").removeprefix("Bearer "))
        if file is None:
            raise web.HTTPNotFound
        if team != file.team or "files:read" not in self.scopes:
            return web.Response(text="<html>Sign in to Slack</html>", content_type="text/html")
        return web.Response(body=file.content)

    async def _authorize(self, request):
        """An admin of `team` allows the app. The body is the query to go back to it with."""
        rules.require(request.query["client_id"] == self.CLIENT_ID, "unknown client")
        code = self.next_id("code-")
        self.codes[code] = request.query["team"], request.query["scope"]
        return web.json_response({"code": code, "state": request.query["state"]})
