"""`scores`, `progress` and `forget me`."""

from collections.abc import Sequence

from slack_bolt.async_app import AsyncApp

from bot.document import Headline, Note, Paragraph, Reply
from bot.explain.wording import counted
from bot.slack import blocks
from bot.slack.desk import Desk
from bot.slack.questions import Place, Question
from bot.slack.replies import deliver
from bot.slack.study.card import drawn
from bot.slack.study.practising import SENT_DIRECTLY
from bot.storage import results, rounds
from bot.storage.conversations import State
from bot.storage.results import Standing
from bot.storage.schema import Json
from bot.study import records

_TOP = 15
_ALONE = r"(?:,? please)?[\s.!?]*$"


def register(app: AsyncApp, desk: Desk) -> None:
    desk.handle("scores", scores, f"(?:scores?|leaderboard){_ALONE}")
    desk.handle("progress", progress, f"(?:my )?progress{_ALONE}")
    desk.handle("forget", forget, rf"(?:please )?forget[\s-]+me{_ALONE}")


async def scores(desk: Desk, question: Question) -> None:
    standings = await desk.database.run(results.standings, question.team, question.place.channel)
    if standings:
        table = _table(standings, question.person)
        body = [*drawn([Headline("Scores in this channel")]), table, *drawn([Note(records.RULE)])]
    else:
        advice = "Scores belong to a channel. Say “quiz” in one to start a round."
        body = drawn([Headline("There are no scores here yet."), Paragraph(advice)])
    await (await desk.courier(question)).send(question.place, blocks.message(body))


async def progress(desk: Desk, question: Question) -> None:
    history = await desk.database.run(results.history, question.team, question.person)
    nodes = records.progress([each.verdict for each in history], [each.points for each in history])
    is_private = question.place.response_url or question.place.is_direct
    private = question if is_private else question._replace(place=Place(question.person))
    await deliver(desk, private, Reply("answered", nodes), State())
    if not is_private:
        await desk.say(question, SENT_DIRECTLY)


async def forget(desk: Desk, question: Question) -> None:
    await desk.erase(question.team, question.person)
    await desk.database.run(rounds.disown, question.team, question.person)
    await desk.say(
        question,
        "I have deleted your guesses, scores, progress and private conversations with me. "
        "Messages that are already in Slack stay there.",
    )


def _table(standings: Sequence[Standing], asker: str) -> Json:
    """The top places, and the asker's wherever it is. Equal points share a place."""
    points = [standing.points for standing in standings]
    lines = [
        f"{points.index(it.points) + 1}. <@{it.person}>: {counted(it.points, 'point')} from "
        f"{counted(it.rounds, 'round')}"
        for row, it in enumerate(standings)
        if row < _TOP or it.person == asker
    ]
    return blocks.section(blocks.mrkdwn("\n".join(lines)))
