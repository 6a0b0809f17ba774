"""A reply as a Slack message, with its pictures and the buttons that its place calls for."""

from collections.abc import Sequence

from bot.document import Node, Picture, Reply
from bot.slack import blocks
from bot.slack.delivery import Posted
from bot.slack.desk import Desk
from bot.slack.questions import Question
from bot.slack.tickets import Issuer
from bot.storage.conversations import State
from bot.storage.schema import Json

SHARE = "share"


async def deliver(
    desk: Desk, question: Question, reply: Reply, before: State, replacing: str | None = None
) -> Posted | None:
    courier = await desk.courier(question)
    pictures = [node for node in reply.nodes if isinstance(node, Picture)]
    notes = await courier.upload(question.place, pictures) if pictures else []
    message = await compose(desk, question, reply, before, notes)
    return await courier.send(question.place, message, replacing)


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
            again = issuer.value(
                question.text, State(table=before.table) if reply.afresh else before
            )
            body += blocks.actions([blocks.button("Share", SHARE, again) | {"style": "primary"}])
    elif question.via and not question.place.is_direct:
        byline = blocks.mrkdwn(f"{question.via} by <@{question.person}>")
        body.append(blocks.context(byline))
    return blocks.message(body)


def state_after(reply: Reply, before: State) -> State:
    return State(reply.steps, before.table)
