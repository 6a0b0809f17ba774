"""`quiz`, which posts a round's card."""

import re
import time
import uuid
from functools import partial

from slack_bolt.async_app import AsyncApp
from slack_sdk.errors import SlackApiError

from bot.document import Reply
from bot.slack.desk import Desk
from bot.slack.features.sharing import explain_failure_to_post
from bot.slack.questions import Question
from bot.slack.replies import deliver
from bot.slack.study.card import card
from bot.slack.study.practising import alone
from bot.slack.thinking import in_a_worker
from bot.slack.web import may_pass
from bot.storage import rounds
from bot.storage.conversations import State
from bot.storage.inbox import Record
from bot.storage.rounds import Round
from bot.study.rounds import quiz_on

# Not the start of a word problem, as in "Quiz scores are normally distributed".
_QUIZ = r"quiz(?![\w'-]|\s+(?:scores?|marks?|grades?|results?|questions|night)\b)[\s:,]*"


def register(app: AsyncApp, desk: Desk) -> None:
    desk.handle("quiz", host, _QUIZ)


async def host(desk: Desk, question: Question) -> Record | None:
    if question.place.is_direct:
        return await alone(desk, question)
    argument = re.sub(_QUIZ, "", question.text, count=1, flags=re.IGNORECASE)
    quiz = await in_a_worker(desk, question, quiz_on, argument)
    if isinstance(quiz, Reply):
        await deliver(desk, question, quiz, State())
        return None
    # A mention has one round, however often it is edited.
    id, channel = question.message_id or uuid.uuid4().hex, question.place.channel
    new = Round(question.team, id, channel, question.person, list(quiz), time.time())
    round = await desk.database.run(rounds.start, new)
    if round.card:
        if question.edited:
            await desk.say(question, "A round can't be changed once it is up. Start another.")
        return None
    courier = await desk.courier(question)
    try:
        posted = await courier.client.chat_postMessage(channel=channel, **card(round, 0))
    except SlackApiError as error:
        if may_pass(error):
            raise
        await explain_failure_to_post(desk, question, error)
        return None
    if question.place.response_url and not quiz.note:
        desk.jobs.spawn(desk.say(question, f"Your quiz is up. I read it as: {quiz.message}"))
    return partial(rounds.change, round=round, card=posted["ts"])
