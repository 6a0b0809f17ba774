"""The form: a prior and two rates, or one box for any other question."""

import json
import re

from slack_bolt.async_app import AsyncAck, AsyncApp, AsyncBoltContext
from slack_sdk.errors import SlackApiError

from bot import form
from bot.slack import blocks
from bot.slack.clicks import Outdated, clicked, redeemed
from bot.slack.desk import Desk
from bot.slack.questions import Place, Question
from bot.slack.tickets import Issuer
from bot.storage.conversations import State
from bot.storage.database import Unavailable
from bot.storage.schema import Json

FORM = "form"
NOT_OPENED = "The form did not open. Please try again."
_LONGEST_PLAIN = 1000  # Reading a longer message would hold up the event loop.


def register(app: AsyncApp, desk: Desk) -> None:
    @app.action(re.compile("^edit:"))
    async def edit(ack: AsyncAck, body: Json, context: AsyncBoltContext) -> None:
        desk.jobs.spawn(open_form(desk, body["trigger_id"], await clicked(desk, body, context)))
        await ack()

    @app.view(FORM)
    async def submit(ack: AsyncAck, view: Json, context: AsyncBoltContext) -> None:
        place, value = view["private_metadata"].split("\n", 1)
        typed = {
            block["block_id"]: view["state"]["values"][block["block_id"]]["text"]["value"] or ""
            for block in view["blocks"]
        }
        try:
            question = await redeemed(desk, context, value, Place(*json.loads(place)))
            is_plain = typed.keys() == form.FIELDS.keys()
            outcome = form.check(typed, question.text) if is_plain else " ".join(typed.values())
            if isinstance(outcome, str):
                await desk.submit(view["id"], question._replace(text=outcome))
        except (Unavailable, Outdated):
            outcome = {next(iter(typed)): "I cannot take this just now. Please try again soon."}
        if isinstance(outcome, str):
            await ack()
        else:
            await ack(response_action="errors", errors=outcome)


async def open_form(desk: Desk, trigger: str, question: Question) -> None:
    issuer = Issuer(question.team, question.person, State())
    value = issuer.value(question.text, question.state or State())
    await issuer.save(desk.database)
    view = modal(question.text) | {"private_metadata": f"{json.dumps(question.place)}\n{value}"}
    courier = await desk.courier(question)
    try:
        await courier.client.views_open(trigger_id=trigger, view=view)
    except SlackApiError:
        await desk.say(question, NOT_OPENED)
        raise


def modal(message: str) -> Json:
    filled = None if len(message) > _LONGEST_PLAIN else form.fields(message) if message else {}
    return {
        "type": "modal",
        "callback_id": FORM,
        "title": blocks.plain("Change numbers" if message else "Ask a question"),
        "submit": blocks.plain("Answer"),
        "blocks": _boxes(message) if filled is None else _fields(filled),
    }


def _fields(filled: dict[str, str]) -> list[Json]:
    return [
        _input(name, field.label, filled.get(name, ""), placeholder=blocks.plain(field.example))
        | {"hint": blocks.plain(field.hint)}
        for name, field in form.FIELDS.items()
    ]


def _boxes(message: str) -> list[Json]:
    """A box holds less than a message may, so a long one goes on in the next."""
    return [
        _input(f"part {part}", "Continued" if part else "Question", text, multiline=True)
        | {"optional": part > 0}
        for part, text in enumerate(blocks.pieces(message, blocks.TEXT - 500))
    ]


def _input(name: str, label: str, value: str, **options: object) -> Json:
    element = {"type": "plain_text_input", "action_id": "text", **options}
    if value:
        element["initial_value"] = value
    return {"type": "input", "block_id": name, "label": blocks.plain(label), "element": element}
