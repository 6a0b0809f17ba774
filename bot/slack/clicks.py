"""Reading a click: who made it, what it stands for, and where the reply belongs."""

from slack_bolt.async_app import AsyncBoltContext

from bot.slack.desk import Desk
from bot.slack.questions import Place, Question
from bot.slack.tickets import redeem
from bot.storage.schema import Json


class Outdated(Exception):
    """The button's value has expired, or was never one of ours."""


async def clicked(desk: Desk, body: Json, context: AsyncBoltContext) -> Question:
    return await redeemed(desk, context, body["actions"][0].get("value", ""), place_of(body))


async def redeemed(desk: Desk, context: AsyncBoltContext, value: str, place: Place) -> Question:
    ticket = await redeem(desk.database, context["team_id"], value)
    if ticket is None:
        raise Outdated
    team, person = context["team_id"], context["user_id"]
    return Question(team, person, ticket.message, place, ticket.state, via="Asked")


def place_of(click: Json) -> Place:
    """Private stays private, public goes to its thread, and the Home tab to a direct message."""
    container = click["container"]
    if container["type"] == "view":
        return Place(click["user"]["id"])
    place = Place(container["channel_id"])
    if container.get("is_ephemeral"):
        return place._replace(response_url=click["response_url"])
    ts = container["message_ts"]
    thread = click["message"].get("thread_ts", ts)
    return place if place.is_direct and thread == ts else place._replace(thread=thread)
