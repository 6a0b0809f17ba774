"""Asking as a script would: messages in, and the JSON reply out."""

import json
from fractions import Fraction

from bot.conversation import APOLOGY, respond
from bot.json_reply import as_json


def replies(*messages, data=None):
    """The reply document to each message of one conversation."""
    steps = ()
    for message in messages:
        reply = respond(message, steps, data)
        assert reply.headline != APOLOGY, message
        steps = reply.steps
        yield reply


def ask(*messages, data=None):
    """The JSON reply to the last message of one conversation."""
    *_, last = replies(*messages, data=data)
    return json.loads(as_json(last))


def exact(*messages, data=None):
    reply = ask(*messages, data=data)
    assert reply["status"] == "answered", reply["text"]
    return Fraction(reply["exact"])
