"""Practice and lessons wait for answers, so they belong in a direct message."""

from slack_bolt.async_app import AsyncApp

from bot.slack.answering import answer
from bot.slack.desk import Desk
from bot.slack.questions import Place, Question
from bot.storage import results
from bot.storage.conversations import State
from bot.storage.inbox import Record
from bot.study.session import Session
from bot.study.stories import topics_in

SENT_DIRECTLY = "I have sent it as a direct message."


def register(app: AsyncApp, desk: Desk) -> None:
    desk.handle("practice", alone, r"practi[cs]e\b")
    desk.handle("lesson", lesson, r"lessons?(?:\s+\S+){1,4}$")


async def alone(desk: Desk, question: Question) -> Record | None:
    """Start a session that knows the person's slips from before."""
    if topics_in(question.text.partition(" ")[2]) is None:
        return await answer(desk, question)
    history = await desk.database.run(results.history, question.team, question.person)
    session = Session().after(*[result.verdict for result in history])
    return await _in_private(desk, question._replace(state=State(session.steps)))


async def lesson(desk: Desk, question: Question) -> Record | None:
    """After a mention, the group can take the lesson together in its thread."""
    return await (_in_private if question.place.response_url else answer)(desk, question)


async def _in_private(desk: Desk, question: Question) -> Record | None:
    if question.place.is_direct and not question.place.response_url:
        return await answer(desk, question)
    record = await answer(desk, question._replace(place=Place(question.person), ts=None))
    desk.jobs.spawn(desk.say(question, SENT_DIRECTLY))
    return record
