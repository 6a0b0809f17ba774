"""The Home tab: what the bot can do, with examples that run."""

from slack_bolt.async_app import AsyncApp, AsyncBoltContext
from slack_sdk.web.async_client import AsyncWebClient

from bot.conversation import respond
from bot.document import Actions, Button, Note
from bot.slack import blocks
from bot.slack.desk import Desk
from bot.slack.settings import COMMAND
from bot.slack.tickets import Issuer
from bot.storage.conversations import State
from bot.storage.schema import Json

_HOW_TO_ASK = (
    Actions([Button("Fill in a form", "", "edit")]),
    Note(
        f"Type {COMMAND} and a question in any channel, mention me, or send me a message. "
        "Buttons on this page are answered in the Messages tab."
    ),
)


def register(app: AsyncApp, desk: Desk) -> None:
    @app.event("app_home_opened")
    async def opened(event: Json, client: AsyncWebClient, context: AsyncBoltContext) -> None:
        if event.get("tab") == "home":
            issuer = Issuer(context["team_id"], event["user"], State())
            view = home(issuer)
            await issuer.save(desk.database)
            desk.jobs.spawn(client.views_publish(user_id=event["user"], view=view))


def home(issuer: Issuer) -> Json:
    body = blocks.render([*respond("help").nodes, *_HOW_TO_ASK], issuer.element)
    return {"type": "home", "blocks": blocks.fit(body, blocks.VIEW_BLOCKS)}
