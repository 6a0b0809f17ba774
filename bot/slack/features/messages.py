"""Mentions, direct messages, and edits of either."""

from slack_bolt.async_app import AsyncApp, AsyncBoltContext

from bot.slack import attachments
from bot.slack.answering import answer
from bot.slack.desk import ANSWER, Desk
from bot.slack.markup import as_typed
from bot.slack.questions import Place, Question
from bot.storage.schema import Json

_TYPED = (None, "file_share", "thread_broadcast", "me_message")
_SLACKBOT = "USLACKBOT"


def register(app: AsyncApp, desk: Desk) -> None:
    desk.handle(ANSWER, answer)

    @app.event("app_mention")
    async def mention(event: Json, context: AsyncBoltContext) -> None:
        await hear(event, Place(event["channel"], event.get("thread_ts") or event["ts"]), context)

    @app.event("message")
    async def direct_message(event: Json, context: AsyncBoltContext) -> None:
        if event.get("channel_type") != "im":
            return  # In a channel, the mention is what counts.
        message = event["message"] if event.get("subtype") == "message_changed" else event
        if message.get("text", "") == event.get("previous_message", {}).get("text"):
            return  # Slack changed it, by adding a preview or a count of replies.
        thread = message.get("thread_ts")
        await hear(
            message, Place(event["channel"], None if thread == message["ts"] else thread), context
        )

    async def hear(message: Json, place: Place, context: AsyncBoltContext) -> None:
        if not _is_from_a_person(message):
            return
        text, table = attachments.split(message)
        question = Question(
            team=context["team_id"],
            person=message["user"],
            text=as_typed(text, context.bot_user_id) or ("describe" if table else "help"),
            place=place,
            ts=message["ts"],
            edited=message.get("edited", {}).get("ts", ""),
            table=table,
        )
        # Not the event's id, because one message can come as several events.
        await desk.submit(f"{question.message_id}/{question.edited}".rstrip("/"), question)


def _is_from_a_person(message: Json) -> bool:
    return (
        message.get("subtype") in _TYPED
        and not message.get("bot_id")
        and message.get("user") not in (None, _SLACKBOT)
    )
