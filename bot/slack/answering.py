"""From a question to its reply in Slack, and to what must be remembered of it."""

import asyncio

from sqlalchemy import Connection

from bot.document import Note, Reply
from bot.slack import attachments
from bot.slack.blocks import notice
from bot.slack.desk import Desk
from bot.slack.questions import Question
from bot.slack.replies import deliver, state_after
from bot.slack.thinking import think
from bot.storage import conversations, results
from bot.storage.conversations import Answer, Conversation, State
from bot.storage.inbox import Record
from bot.storage.results import Result
from bot.study.session import Session

READING = "Reading the table…"
PATIENCE = 1.5
"""Seconds that a table may take before the thread is told."""


async def answer(desk: Desk, question: Question) -> Record | None:
    """Reply to a question, or mend the reply if it is an edit of one."""
    earlier = await _earlier_answer(desk, question)
    if earlier and earlier.edited >= question.edited:
        return None  # Slack delivered the versions out of order.
    standing = await desk.memory.recall(question.lane)
    before = question.state or (earlier.before if earlier else state_of(standing))
    before = attachments.joined(before, question.table)
    reply, replacing = await _think_aloud(
        desk, question, before, earlier.reply if earlier else None
    )
    posted = await deliver(desk, question, reply, before, replacing)
    after = state_after(reply, before)

    if posted is None:
        remember(desk, question, before, after)
        return None
    # An edit of an older message must not wind the conversation back to it.
    superseded = earlier and standing and standing.question != question.message_id
    changed = [question] if (any(before) or any(after)) and not superseded else []
    if question.place.thread is None:  # A thread may yet grow under the question or the reply.
        changed += [question.under(posted.channel, ts) for ts in (question.ts, posted.ts) if ts]

    def record(connection: Connection) -> None:
        conversations.save(connection, [each.leaving(after) for each in changed])
        if id := question.message_id:
            answered = Answer(
                question.team, id, question.person, question.edited, posted.ts, before
            )
            conversations.save_answer(connection, answered)
        if reply.verdict and (session := Session.marked_by(reply)):
            practised = session.problem, None, reply.verdict, session.points
            results.save(connection, [Result(question.team, question.person, *practised)])

    return record


async def _think_aloud(
    desk: Desk, question: Question, before: State, replacing: str | None
) -> tuple[Reply, str | None]:
    """The reply, and the message that it replaces: one that says "reading…", if a table is slow."""
    if before.table is None or question.place.response_url:
        return await think(desk, question, before), replacing
    thinking = asyncio.create_task(_think_of_table(desk, question, before))
    try:
        await asyncio.wait([thinking], timeout=PATIENCE)
        if not thinking.done():
            courier = await desk.courier(question)
            replacing = (await courier.post(question.place, notice(READING), replacing)).ts
        return await thinking, replacing
    finally:
        thinking.cancel()


async def _think_of_table(desk: Desk, question: Question, before: State) -> Reply:
    """A table that comes with words that are no question, such as "our survey", is described."""
    reply = await think(desk, question, before)
    is_new = question.table not in (None, attachments.MEDIA)
    is_attempt = reply.is_open or "(" in question.text  # A faulty P(...) must get its own error.
    if is_new and reply.status == "unclear" and not is_attempt:
        reply = await think(desk, question._replace(text="describe"), before)
        if reply.is_answer:
            reply.nodes.insert(1, Note("I found no question that I can read in your message."))
    return reply


def remember(desk: Desk, question: Question, before: State, after: State) -> None:
    """Note a private reply, for the person's next slash command to follow up."""
    if any(before) or any(after):
        desk.memory.note(question.leaving(after))


def state_of(conversation: Conversation | None) -> State:
    return conversation.state if conversation else State()


async def _earlier_answer(desk: Desk, question: Question) -> Answer | None:
    if question.message_id is None:
        return None
    return await desk.database.run(conversations.find_answer, question.team, question.message_id)
