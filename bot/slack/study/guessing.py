"""The Guess button and its form. A guess is stored before Slack is told that it was taken."""

import re
from functools import partial
from time import time

from slack_bolt.async_app import AsyncAck, AsyncApp, AsyncBoltContext
from slack_sdk.errors import SlackApiError

from bot.document import Headline, Paragraph
from bot.explain.wording import figure
from bot.slack import blocks
from bot.slack.desk import Desk
from bot.slack.features.form import NOT_OPENED
from bot.slack.questions import Place, Question
from bot.slack.study.card import GUESS, about, drawn, redraw, round_clicked, tell_clicker
from bot.storage import rounds
from bot.storage.database import Unavailable
from bot.storage.inbox import Record
from bot.storage.rounds import Closed, Guess, Round
from bot.storage.schema import Json
from bot.study.guesses import guess_in
from bot.study.rounds import Quiz
from grammar.problems import Problem

_RECOUNT = "recount"
_LONGEST_GUESS = 100
_TOO_LATE = "This round has been revealed, so it takes no more guesses."
_NOT_SAVED = "I could not save your guess just now. Please send it again in a minute."


def register(app: AsyncApp, desk: Desk) -> None:
    desk.handle(_RECOUNT, recount)

    @app.action(re.compile(f"^{GUESS}:"))
    async def click(ack: AsyncAck, body: Json, context: AsyncBoltContext) -> None:
        round = await round_clicked(desk, body, context)
        if round.stage == "open":
            desk.jobs.spawn(open_form(desk, body, round))
        else:
            tell_clicker(desk, body, _TOO_LATE)
        await ack()

    @app.view(GUESS)
    async def submit(ack: AsyncAck, body: Json, view: Json, context: AsyncBoltContext) -> None:
        typed = view["state"]["values"][GUESS]["text"]["value"] or ""
        try:
            guess = guess_in(typed)
            job = _job(view["private_metadata"], context)
            store = partial(rounds.guess, new=Guess(job.team, job.text, job.person, guess, time()))
            await desk.submit(body["trigger_id"], job, _RECOUNT, along=store)
        except Problem as problem:
            await ack(response_action="errors", errors={GUESS: problem.reason})
        except Unavailable:
            await ack(response_action="errors", errors={GUESS: _NOT_SAVED})
        except Closed:
            await ack(response_action="errors", errors={GUESS: _TOO_LATE})
        else:
            await ack(response_action="update", view=_receipt(figure(guess)))


async def open_form(desk: Desk, click: Json, round: Round) -> None:
    courier = await desk.courier(about(round, click["user"]["id"]))
    try:
        await courier.client.views_open(trigger_id=click["trigger_id"], view=_form(round))
    except SlackApiError:
        tell_clicker(desk, click, NOT_OPENED)
        raise


async def recount(desk: Desk, job: Question) -> Record | None:
    """Bring the card up to date. Of many guesses at once, most find that done already."""
    round = await desk.database.run(rounds.find, job.team, job.text)
    if not (round and round.card and round.stage == "open"):
        return None
    if (guesses := await desk.database.run(rounds.count, round)) == round.shown:
        return None
    await redraw(desk, job, round, guesses)
    return partial(rounds.change, round=round, shown=guesses)


def _job(metadata: str, context: AsyncBoltContext) -> Question:
    if not (found := re.fullmatch(r"([\w./]{1,80}) (\w{1,40}) ([0-9.]{1,40})", metadata, re.ASCII)):
        raise Closed
    id, channel, card = found.groups()
    return Question(context["team_id"], context["user_id"], id, Place(channel, card))


def _form(round: Round) -> Json:
    field = {
        "type": "input",
        "block_id": GUESS,
        "label": blocks.plain("Your guess"),
        "hint": blocks.plain("A percentage, a decimal, a fraction, “1 in N” or odds."),
        "element": {
            "type": "plain_text_input",
            "action_id": "text",
            "max_length": _LONGEST_GUESS,
            "focus_on_load": True,
        },
    }
    return _modal([*drawn(Quiz(*round.quiz).nodes()), field]) | {
        "callback_id": GUESS,
        "submit": blocks.plain("Guess"),
        "private_metadata": f"{round.id} {round.channel} {round.card}",
    }


def _receipt(guess: str) -> Json:
    more = Paragraph("To change it, press Guess again at any time before the reveal.")
    return _modal(drawn([Headline(f"Your guess of {guess} is in."), more]))


def _modal(body: list[Json]) -> Json:
    return {"type": "modal", "title": blocks.plain("Quiz"), "blocks": body}
