"""A reply as a Slack message, with its pictures and the buttons that its place calls for."""

from collections.abc import Sequence

from bot.document import Node, Picture, Reply
from bot.slack import blocks
from bot.slack.attachments import MEDIA
from bot.slack.delivery import Posted
from bot.slack.desk import Desk
from bot.slack.jobs import persist
from bot.slack.questions import Question
from bot.slack.tickets import Issuer
from bot.storage.conversations import State
from bot.storage.schema import Json
from bot.storage.tickets import Ticket

SHARE = "share"


async def deliver(
    desk: Desk, question: Question, reply: Reply, before: State, replacing: str | None = None
) -> Posted | None:
    """Each step is tried again by itself: starting the job over would repeat those before it."""
    courier, place = await desk.courier(question), question.place
    pictures = [node for node in reply.nodes if isinstance(node, Picture)]
    notes = await persist("upload", lambda: courier.upload(place, pictures)) if pictures else []
    message = await persist("buttons", lambda: compose(desk, question, reply, before, notes))
    return await persist("reply", lambda: courier.send(place, message, replacing))


async def compose(
    desk: Desk, question: Question, reply: Reply, before: State, notes: Sequence[Node] = ()
) -> Json:
    issuer = Issuer(question.team, question.person, state_after(reply, before))
    message = draft(question, reply, before, issuer, notes)
    await issuer.save(desk.database)
    return message


def draft(
    question: Question, reply: Reply, before: State, issuer: Issuer, notes: Sequence[Node] = ()
) -> Json:
    body = blocks.render([*reply.nodes, *notes], issuer.element)
    if question.place.response_url:
        if reply.reading and reply.is_answer:
            again = issuer.value(*_without_history(question, reply, before))
            body += blocks.actions([blocks.button("Share", SHARE, again) | {"style": "primary"}])
    elif question.via and not question.place.is_direct:
        byline = blocks.mrkdwn(f"{question.via} by <@{question.person}>")
        body.append(blocks.context(byline))
    return blocks.message(body)


def state_after(reply: Reply, before: State) -> State:
    """A screenshot is no table, so the conversation does not keep it as one."""
    return State(reply.steps, None if before.table == MEDIA else before.table)


def _without_history(question: Question, reply: Reply, before: State) -> Ticket:
    """What gives this answer again, and does not say what a private follow-up changed."""
    if reply.afresh or not before.steps:
        return Ticket(question.text, before._replace(steps=()))
    if reply.steps == before.steps or reply.verdict:  # Another look at it: "why?" or "check 8%".
        return Ticket(question.text, before._replace(steps=before.steps[-1:]))
    return Ticket(str(reply.reading), before._replace(steps=()))
