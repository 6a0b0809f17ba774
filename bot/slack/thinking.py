"""Working a question out: at once if it is quick, and otherwise in a worker."""

import logging
from collections.abc import Callable
from typing import TypeVar

from bot import workers
from bot.conversation import APOLOGY, respond, respond_quickly
from bot.document import Headline, Paragraph, Reply
from bot.slack import files
from bot.slack.desk import Desk
from bot.slack.questions import Question
from bot.storage.conversations import State

T = TypeVar("T")

log = logging.getLogger(__name__)


async def think(desk: Desk, question: Question, before: State) -> Reply:
    if reply := respond_quickly(question.text, before.steps, has_table=bool(before.table)):
        return reply
    async with files.fetched(desk, question.team, before.table) as table:
        reply = await in_a_worker(desk, question, respond, question.text, before.steps, *table)
    reply.steps = reply.steps or before.steps
    return reply


async def in_a_worker(
    desk: Desk, question: Question, work: Callable[..., T], *args: object
) -> T | Reply:
    """What the work returns, or else a refusal."""
    try:
        return await desk.workers.run((question.team, question.person), work, *args)
    except workers.Overran:
        reason = f"That took longer than my limit of {desk.workers.time_limit:g} seconds."
        advice = "A smaller version of the question should work."
    except workers.Flooding:
        reason = "You have sent a lot of heavy questions, and others need a turn."
        advice = "Please send this one again in a minute. Simple questions still work meanwhile."
    except workers.Crashed:
        log.error("a worker died")
        reason, advice = APOLOGY, "Please try it again."
    return Reply("refused", [Headline(reason), Paragraph(advice)])
