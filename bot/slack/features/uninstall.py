"""A workspace that removes the app takes its data with it."""

import logging

from slack_bolt.async_app import AsyncApp, AsyncBoltContext

from bot.slack.desk import Desk
from bot.storage import installations
from bot.storage.schema import Json

log = logging.getLogger(__name__)


def register(app: AsyncApp, desk: Desk) -> None:
    @app.event("app_uninstalled")
    @app.event("tokens_revoked")
    async def uninstalled(body: Json, event: Json, context: AsyncBoltContext) -> None:
        if event["type"] == "tokens_revoked" and not event["tokens"].get("bot"):
            return
        team = context["team_id"]
        current = await desk.database.promptly(installations.find, team)
        if current and int(current.installed) > body["event_time"]:
            return  # A late delivery: the workspace has installed the app again since.
        await desk.erase(team)
        log.info("%s %s: erased workspace %s", event["type"], body["event_id"], team)
