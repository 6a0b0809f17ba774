"""The slash command. A quick answer rides on the acknowledgement, and needs no database."""

import logging
import re
import time

from slack_bolt import BoltResponse
from slack_bolt.async_app import AsyncApp

from bot.conversation import respond_quickly
from bot.slack.answering import remember, state_of
from bot.slack.desk import ANSWER, Desk
from bot.slack.features.form import open_form
from bot.slack.markup import as_typed
from bot.slack.questions import Place, Question
from bot.slack.replies import compose, state_after
from bot.storage.conversations import State
from bot.storage.database import Unavailable
from bot.storage.schema import Json

log = logging.getLogger(__name__)


def register(app: AsyncApp, desk: Desk) -> None:
    @app.command(re.compile(""))  # Whatever name the operator gave it.
    async def command(body: Json) -> BoltResponse:
        started = time.perf_counter()
        place = Place(body["channel_id"], response_url=body["response_url"])
        question = Question(body["team_id"], body["user_id"], as_typed(body.get("text", "")), place)
        id = body["trigger_id"]
        if not question.text:
            desk.jobs.spawn(open_form(desk, id, question))
        elif message := await _answer_at_once(desk, question):
            log.info("command %s: done in %.1f ms", id, 1000 * (time.perf_counter() - started))
            return BoltResponse(status=200, body=message)
        else:
            await desk.submit(id, question)
        return BoltResponse(status=200)


async def _answer_at_once(desk: Desk, question: Question) -> Json | None:
    if desk.kind_of(question.text) != ANSWER:
        return None
    before = State()
    reply = respond_quickly(question.text)
    if reply and not reply.afresh:
        if desk.jobs.is_busy(question.lane):
            return None  # It follows up a question that is still being worked on.
        try:
            before = state_of(await desk.memory.recall(question.lane))
        except Unavailable:
            if not reply.is_answer:
                raise
        if before.steps:
            reply = respond_quickly(question.text, before.steps)
    if reply is None:
        return None
    remember(desk, question, before, state_after(reply, before))
    return await compose(desk, question, reply, before) | {"response_type": "ephemeral"}
