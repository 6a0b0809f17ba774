"""The Web API's methods. Each takes the double, the caller's workspace and the arguments."""

import base64
import json
import time

from tests.slack.double import rules
from tests.slack.double.shown import File, Message, View

METHODS = {}
"""By name: the function, and the scope that it needs."""


class Error(Exception):
    """Answered as `ok: false`."""


def method(name, scope=None):
    def register(function):
        METHODS[name] = function, scope
        return function

    return register


def direct_channel(person):
    return "D" + person[1:]


@method("auth.test")
def auth_test(slack, team, args):
    return {"team_id": team, "team": f"Team {team}", "user_id": slack.BOT, "bot_id": "BBOT"}


@method("chat.postMessage", "chat:write")
def post_message(slack, team, args):
    channel = args["channel"]
    channel = _joined(slack, direct_channel(channel) if channel[0] in "UW" else channel)
    slack.check(rules.check_message, args, "invalid_blocks")
    message = slack.show(Message(team, channel, slack.next_ts(), args, args.get("thread_ts")))
    return {"channel": channel, "ts": message.ts}


@method("chat.postEphemeral", "chat:write")
def post_ephemeral(slack, team, args):
    channel = _joined(slack, args["channel"])
    slack.check(rules.check_message, args, "invalid_blocks")
    ts = slack.next_ts()
    slack.show(Message(team, channel, ts, args, args.get("thread_ts"), only_for=args["user"]))
    return {"message_ts": ts}


@method("chat.update", "chat:write")
def update_message(slack, team, args):
    message = slack.find_message(team, args["channel"], args["ts"])
    if message is None or message.only_for or message.deleted:
        raise Error("message_not_found")
    slack.check(rules.check_message, args, "invalid_blocks")
    message.payload = {"blocks": message.blocks} | args  # Blocks stay unless they are replaced.
    message.edits += 1
    slack.show(message)
    return {"channel": message.channel, "ts": message.ts}


@method("conversations.open", "im:write")
def open_conversation(slack, team, args):
    return {"channel": {"id": direct_channel(args["users"])}}


@method("views.open")
def open_view(slack, team, args):
    if args["trigger_id"] not in slack.triggers:
        raise Error("invalid_trigger_id")
    person, made = slack.triggers.pop(args["trigger_id"])
    if time.monotonic() > made + 3:
        raise Error("expired_trigger_id")
    return _show_view(slack, team, person, args["view"])


@method("views.publish")
def publish_view(slack, team, args):
    return _show_view(slack, team, args["user_id"], args["view"])


@method("blocks.validate")
def validate(slack, team, args):
    if "view" in args:
        slack.check(rules.check_view, json.loads(args["view"]), "invalid_view")
    else:
        slack.check(rules.check_message, json.loads(args["message"]), "invalid_message")
    return {}


@method("files.getUploadURLExternal", "files:write")
def begin_upload(slack, team, args):
    if len(args.get("alt_txt", "")) > 1000:
        raise Error("alt_txt_too_large")
    file = File(slack.next_id("F"), args["filename"], alt=args.get("alt_txt"), team=team)
    slack.files[file.id] = file
    return {"file_id": file.id, "upload_url": f"{slack.url}/upload/{file.id}"}


@method("files.completeUploadExternal", "files:write")
def complete_upload(slack, team, args):
    files = [slack.files[each["id"]] for each in json.loads(args["files"])]
    for file in files:
        if file.content is None:
            raise Error("file_not_found")
        file.channel, file.thread = _joined(slack, args["channel_id"]), args.get("thread_ts")
        slack.uploads.append(file)
    return {"files": [{"id": file.id} for file in files]}


@method("files.info", "files:read")
def file_info(slack, team, args):
    file = slack.files.get(args["file"])
    if file is None or file.team != team:
        raise Error("file_not_found")
    return {"file": slack.describe(file)}


def exchange_code(slack, authorization, args):
    """`oauth.v2.access`, which takes the app's own credentials in place of a token."""
    credentials = base64.b64encode(f"{slack.CLIENT_ID}:{slack.CLIENT_SECRET}".encode()).decode()
    if authorization != f"Basic {credentials}":
        raise Error("bad_client_secret")
    if args["code"] not in slack.codes:
        raise Error("invalid_code")
    team, scopes = slack.codes.pop(args["code"])
    slack.scopes = set(scopes.split(","))
    return {
        "app_id": "A1",
        "team": {"id": team, "name": f"Team {team}"},
        "authed_user": {"id": "UADMIN"},
        "access_token": slack.issue_token(team),
        "token_type": "bot",
        "bot_user_id": slack.BOT,
        "scope": scopes,
    }


def _joined(slack, channel):
    if channel in slack.channels or channel.removeprefix("D") in {p[1:] for p in slack.people}:
        return channel
    raise Error("not_in_channel" if channel.startswith("C") else "channel_not_found")


def _show_view(slack, team, person, view):
    view = json.loads(view) if isinstance(view, str) else view
    slack.check(rules.check_view, view, "invalid_arguments")
    return {"view": {"id": slack.show(View(team, slack.next_id("V"), person, view)).id}}
