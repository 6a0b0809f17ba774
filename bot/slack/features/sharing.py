"""The Share button, which posts a private answer to its channel."""

import re
from functools import partial

from slack_bolt.async_app import AsyncAck, AsyncApp, AsyncBoltContext
from slack_sdk.errors import SlackApiError

from bot.slack import blocks
from bot.slack.blocks import notice
from bot.slack.clicks import clicked
from bot.slack.desk import Desk
from bot.slack.logs import error_code
from bot.slack.questions import Place, Question
from bot.slack.replies import SHARE, deliver, state_after
from bot.slack.thinking import think
from bot.slack.web import may_pass
from bot.storage import conversations
from bot.storage.conversations import State
from bot.storage.inbox import Record
from bot.storage.schema import Json

_NOT_A_MEMBER = ("not_in_channel", "channel_not_found")


def register(app: AsyncApp, desk: Desk) -> None:
    desk.handle(SHARE, share)

    @app.action(re.compile(f"^{SHARE}:"))
    async def click(ack: AsyncAck, body: Json, context: AsyncBoltContext) -> None:
        await desk.submit(body["trigger_id"], await clicked(desk, body, context), SHARE)
        await ack()


async def share(desk: Desk, private: Question) -> Record | None:
    before = private.state or State()
    reply = await think(desk, private, before)
    if not reply.is_answer:
        await deliver(desk, private, reply, before)
        return None
    public = private._replace(place=Place(private.place.channel), via="Shared")
    try:
        posted = await deliver(desk, public, reply, before)
    except SlackApiError as error:
        if may_pass(error):
            raise
        await explain_failure_to_post(desk, private, error)
        return None
    assert posted
    if private.place.response_url:
        desk.jobs.spawn(desk.web.respond(private.place.response_url, {"delete_original": True}))
    thread = public.under(*posted).leaving(state_after(reply, before))
    return partial(conversations.save, changed=[thread])


async def explain_failure_to_post(desk: Desk, question: Question, error: SlackApiError) -> None:
    courier = await desk.courier(question)
    if error_code(error) not in _NOT_A_MEMBER:
        message = notice(f"Slack does not let me post here ({error_code(error)}).")
    elif question.place.is_direct:
        message = notice("I cannot post in other people's direct messages. Try it in a channel.")
    else:
        bot = (await desk.workspaces.find(question.team)).bot_user
        advice = f"I am not in this channel yet. Type /invite <@{bot}> and try again."
        message = blocks.message([blocks.section(blocks.mrkdwn(advice))])
    await courier.send(question.place, message)
