"""What people do in Slack. Each action waits for what the bot shows next, and returns that.

With `wait=False` it returns once the app has acknowledged.
"""

import html
from contextlib import suppress

from tests.slack.double import api, rules
from tests.slack.double.shown import Message, View


class Person:
    def __init__(self, slack, id, team="T1", channel="C1"):
        self.slack, self.id, self.team, self.channel = slack, id, team, channel
        self.direct_channel = api.direct_channel(id)
        self.last_event = None
        """Their latest message, as Slack delivered it."""
        slack.people.add(id)

    async def command(self, text, channel=None, wait=True):
        payload = self.command_payload(text, channel)
        hook = self.slack.hooks[payload["response_url"].rpartition("/")[2]]
        return await self._send("slash_commands", payload, wait, hook)

    async def mention(self, text, under=None, channel=None, wait=True, **more):
        """`under` is a message whose thread to write in. `more`, say `files`, joins the event."""
        return await self.send(self.mention_event(text, under, channel, **more), wait)

    async def dm(self, text, under=None, wait=True, **more):
        kind = {"type": "message", "channel_type": "im"}
        if "files" in more:
            kind["subtype"] = "file_share"
        event = self._message(_escaped(text), under, self.direct_channel) | kind | more
        return await self.send(event, wait)

    async def edit(self, event, text, wait=True):
        """Change a message that was once `last_event`."""
        return await self.send(self.edit_event(event, text), wait)

    async def send(self, event, wait=True):
        self.last_event = event
        return await self._send("events_api", self.slack.wrap(event, self.team), wait)

    async def open_home(self):
        return await self.send({"type": "app_home_opened", "user": self.id, "tab": "home"})

    async def click(self, surface, label, wait=True, **forged):
        """`forged` replaces parts of the button, such as its `value`."""
        return await self._send("interactive", self.click_payload(surface, label, **forged), wait)

    async def submit(self, view, wait=True, **typed):
        """Returns the errors by field if the form stays open."""
        return await self._send("interactive", self.submission_payload(view, **typed), wait)

    def command_payload(self, text, channel=None):
        channel = channel or self.channel
        return {
            "command": "/bayes",
            "text": _escaped(text),
            "team_id": self.team,
            "user_id": self.id,
            "channel_id": channel,
            "response_url": self.slack.new_hook(self.team, channel, self.id),
            "trigger_id": self.slack.new_trigger(self.id),
        }

    def mention_event(self, text, under=None, channel=None, **more):
        channel = under.channel if under else channel or self.channel
        message = self._message(f"<@{self.slack.BOT}> {_escaped(text)}", under, channel)
        return message | {"type": "app_mention"} | more

    def edit_event(self, event, text):
        edited = {"edited": {"user": self.id, "ts": self.slack.next_ts()}}
        if event["type"] == "app_mention":
            return event | edited | {"text": f"<@{self.slack.BOT}> {_escaped(text)}"}
        return {
            "type": "message",
            "subtype": "message_changed",
            "channel": event["channel"],
            "channel_type": "im",
            "ts": self.slack.next_ts(),
            "message": event | edited | {"text": _escaped(text)},
            "previous_message": event,
        }

    def click_payload(self, surface, label, **forged):
        assert surface.only_for in (None, self.id), "that is shown to someone else"
        action = surface.buttons[label] | {"action_ts": self.slack.next_ts()} | forged
        payload = self._interaction("block_actions") | {"actions": [action]}
        if isinstance(surface, View):
            container = {"type": "view", "view_id": surface.id}
            return payload | {"container": container, "view": self._view(surface)}
        payload["channel"] = {"id": surface.channel}
        payload["response_url"] = self.slack.new_hook(self.team, surface.channel, self.id, surface)
        payload["container"] = {
            "type": "message",
            "message_ts": surface.ts,
            "channel_id": surface.channel,
            "is_ephemeral": bool(surface.only_for),
        }
        if (
            not surface.only_for
        ):  # Slack does not keep an ephemeral message, so cannot send it back.
            thread = {"thread_ts": surface.thread} if surface.thread else {}
            payload["message"] = {"ts": surface.ts, "blocks": surface.blocks, **thread}
        return payload

    def submission_payload(self, view, **typed):
        assert typed.keys() <= view.fields.keys(), "the form has no such field"
        values = {
            block["block_id"]: {
                block["element"]["action_id"]: {
                    "type": "plain_text_input",
                    "value": (view.fields | typed)[block["block_id"]] or None,
                }
            }
            for block in view.blocks
            if block["type"] == "input"
        }
        filled = self._view(view) | {"state": {"values": values}}
        return self._interaction("view_submission") | {"view": filled}

    def _view(self, view):
        return {"private_metadata": "", **view.payload, "id": view.id, "team_id": self.team}

    def _interaction(self, kind):
        return {
            "type": kind,
            "team": {"id": self.team},
            "user": {"id": self.id, "team_id": self.team},
            "trigger_id": self.slack.new_trigger(self.id),
        }

    def _message(self, text, under, channel):
        thread = {"thread_ts": under.thread or under.ts} if under else {}
        return {
            "user": self.id,
            "text": text,
            "channel": channel,
            "ts": self.slack.next_ts(),
            **thread,
        }

    async def _send(self, kind, payload, wait, hook=None):
        seen = len(self.slack.shown)
        acknowledged, body = await self.slack.link.deliver(kind, payload)
        assert acknowledged, "the app did not acknowledge in time"
        match body:
            case {"response_action": "errors", "errors": errors}:
                assert errors.keys() <= payload["view"]["state"]["values"].keys()
                return errors
            case {"response_action": "update" | "push", "view": view}:
                self.slack.check(rules.check_view, view, "invalid_arguments")
                self.slack.show(View(self.team, payload["view"]["id"], self.id, view))
            case {"text": _} if hook:
                with suppress(api.Error):  # An acknowledgement reports no error.
                    self.slack.show_response(hook, body)
        return await self.slack.until(lambda: self._next_shown(seen)) if wait else None

    def _next_shown(self, seen):
        assert not self.slack.violations
        for surface in self.slack.shown[seen:]:
            elsewhere = isinstance(surface, Message) and surface.channel[0] == "D"
            if surface.only_for == self.id or (
                surface.only_for is None
                and not (elsewhere and surface.channel != self.direct_channel)
            ):
                return surface
        return None


def _escaped(text):
    return html.escape(text, quote=False)
