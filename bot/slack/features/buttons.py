"""Clicks. Each is the same as typing the button's message."""

import re

from slack_bolt.async_app import AsyncAck, AsyncApp, AsyncBoltContext

from bot.slack.clicks import clicked
from bot.slack.desk import Desk
from bot.storage.schema import Json


def register(app: AsyncApp, desk: Desk) -> None:
    @app.action(re.compile("^(ask|follow up):"))
    async def ask(ack: AsyncAck, body: Json, context: AsyncBoltContext) -> None:
        await desk.submit(body["trigger_id"], await clicked(desk, body, context))
        await ack()
