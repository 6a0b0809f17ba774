"""A round's message. It holds the problem, the count of guesses and the round's id, and no more."""

from slack_bolt.async_app import AsyncBoltContext

from bot.document import Headline, Node
from bot.slack import blocks
from bot.slack.blocks import PRIVATE, notice
from bot.slack.clicks import Outdated
from bot.slack.desk import Desk
from bot.slack.questions import Place, Question
from bot.slack.tickets import Issuer
from bot.storage import rounds
from bot.storage.conversations import State
from bot.storage.rounds import Round
from bot.storage.schema import Json
from bot.study.rounds import Quiz

GUESS, REVEAL = "guess", "reveal"

_LONGEST_ID = 80


def card(round: Round, guesses: int) -> Json:
    is_open = round.stage == "open"
    title = "Quiz: make your guess before the reveal" if is_open else "Quiz: revealed in the thread"
    body = drawn([Headline(title), *Quiz(*round.quiz).nodes()])
    host = f"Hosted by <@{round.host}>. " if round.host else ""
    who = {0: "Nobody has", 1: "1 person has"}.get(guesses, f"{guesses:,} people have")
    body.append(blocks.context(blocks.mrkdwn(f"{host}{who} guessed{' so far' * is_open}.")))
    if is_open:
        guess = blocks.button("Guess", GUESS, round.id) | {"style": "primary"}
        body += blocks.actions([guess, blocks.button("Reveal", REVEAL, round.id)])
    return blocks.message(body)


def drawn(nodes: list[Node]) -> list[Json]:
    """For nodes that follow on from no conversation."""
    return blocks.render(nodes, Issuer("", "", State()).element)


async def round_clicked(desk: Desk, click: Json, context: AsyncBoltContext) -> Round:
    id, container = click["actions"][0].get("value", ""), click["container"]
    if len(id) > _LONGEST_ID or not (id.isascii() and id.isprintable()):
        raise Outdated
    place = container.get("channel_id", ""), container.get("message_ts", "")
    if found := await desk.database.promptly(rounds.find_by_card, context["team_id"], id, *place):
        return found
    raise Outdated


async def redraw(desk: Desk, job: Question, round: Round, guesses: int) -> None:
    client = (await desk.courier(job)).client
    await client.chat_update(channel=round.channel, ts=str(round.card), **card(round, guesses))


def about(round: Round, person: str) -> Question:
    """A job for the round. All share its card's lane, so they change the card in order."""
    return Question(round.team, person, round.id, Place(round.channel, round.card))


def tell_clicker(desk: Desk, click: Json, text: str) -> None:
    desk.jobs.spawn(desk.web.respond(click["response_url"], notice(text) | PRIVATE))
