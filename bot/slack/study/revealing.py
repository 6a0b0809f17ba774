"""The Reveal button."""

import re
import time
from collections.abc import Mapping

from flint import fmpq
from slack_bolt.async_app import AsyncAck, AsyncApp, AsyncBoltContext
from sqlalchemy import Connection

from bot.context import Context
from bot.document import Reply
from bot.explain.wording import listed
from bot.slack import blocks
from bot.slack.desk import Desk
from bot.slack.questions import Question
from bot.slack.replies import deliver
from bot.slack.study.card import REVEAL, about, redraw, round_clicked, tell_clicker
from bot.slack.thinking import in_a_worker
from bot.slack.tickets import Issuer
from bot.storage import conversations, results, rounds
from bot.storage.conversations import State
from bot.storage.inbox import Record
from bot.storage.results import Result
from bot.storage.rounds import Round
from bot.storage.schema import DAY, Json
from bot.study.guesses import points
from bot.study.marking import Key, key_to
from bot.study.rounds import Quiz, closest, reveal

_MOST_NAMED = 10


def register(app: AsyncApp, desk: Desk) -> None:
    desk.handle(REVEAL, reveal_round)

    @app.action(re.compile(f"^{REVEAL}:"))
    async def click(ack: AsyncAck, body: Json, context: AsyncBoltContext) -> None:
        round, person = await round_clicked(desk, body, context), context["user_id"]
        if round.stage == "revealed":
            tell_clicker(desk, body, "This round has been revealed already. See its thread.")
        elif person == round.host or time.time() >= round.started + DAY:
            await desk.submit(body["trigger_id"], about(round, person), REVEAL)
        else:
            tell_clicker(
                desk, body, "Only the host can reveal this round. After a day, anyone can."
            )
        await ack()


async def reveal_round(desk: Desk, job: Question) -> Record | None:
    round = await desk.database.run(rounds.find, job.team, job.text)
    if round is None or round.stage == "revealed":
        return None
    key = await in_a_worker(desk, job, key_to, Quiz(*round.quiz).message, Context())
    if isinstance(key, Reply) or not key.has_chance:
        await deliver(desk, job, key if isinstance(key, Reply) else key.reply, State())
        return None
    made = await desk.database.run(rounds.close, round)
    state = State(key.reply.steps)
    issuer = Issuer(job.team, job.person, state)
    body = blocks.render(reveal(key, made.values()), issuer.element)
    body[1:1] = _honours(key, made)
    await issuer.save(desk.database)
    await redraw(desk, job, round._replace(stage="closed"), len(made))
    courier = await desk.courier(job)
    await courier.post(job.place, blocks.message(body) | {"reply_broadcast": True})

    def record(connection: Connection) -> None:
        # Read again, in case someone has asked to be forgotten meanwhile.
        results.save(connection, _results(round, key, rounds.close(connection, round)))
        rounds.finish(connection, round)
        conversations.save(connection, [job.leaving(state)])

    return record


def _honours(key: Key, made: Mapping[str, fmpq]) -> list[Json]:
    if not (people := closest(key, made)):
        unnamed = "Even the closest guess is one of the usual slips, so I name nobody."
        return [blocks.context(blocks.plain(unnamed))] if made else []
    names = [f"<@{person}>" for person in people[:_MOST_NAMED]]
    names += [f"{len(people) - _MOST_NAMED} more"] * (len(people) > _MOST_NAMED)
    earned = points(made[people[0]], key.answer)
    line = f"Closest: {listed(names)}, for {earned} points{' each' * (len(people) > 1)}."
    return [blocks.section(blocks.mrkdwn(line))]


def _results(round: Round, key: Key, made: Mapping[str, fmpq]) -> list[Result]:
    return [
        Result(
            round.team, who, round.id, round.channel, key.verdict(guess), points(guess, key.answer)
        )
        for who, guess in made.items()
    ]
