"""Getting a message or a picture to its place, by another way if the first is shut."""

import logging
from typing import NamedTuple

from slack_sdk.errors import SlackApiError, SlackRequestError
from slack_sdk.web.async_client import AsyncWebClient

from bot.document import Note, Picture
from bot.slack.blocks import PRIVATE, clip
from bot.slack.logs import describe, error_code
from bot.slack.markup import escape
from bot.slack.questions import Place
from bot.slack.web import Web, may_pass
from bot.storage.schema import Json

log = logging.getLogger(__name__)

ALT_TEXT = 1000
TITLE = 80
_BAD_BLOCKS = {"invalid_blocks", "invalid_blocks_format", "msg_blocks_too_long"}


class Posted(NamedTuple):
    channel: str
    ts: str


class Courier(NamedTuple):
    """Carries replies to one person's questions."""

    web: Web
    client: AsyncWebClient
    person: str

    async def send(
        self, place: Place, message: Json, replacing: str | None = None
    ) -> Posted | None:
        """None for a private message, which has no id."""
        if place.response_url is None:
            return await self.post(place, message, replacing)
        for form in (message, _without_blocks(message)):
            if await self.web.respond(place.response_url, form | PRIVATE):
                return None
        log.warning("a private reply was refused, so it goes as a direct message")
        await self.post(Place(self.person), message)
        return None

    async def post(self, place: Place, message: Json, replacing: str | None = None) -> Posted:
        try:
            if replacing:
                sent = await self.client.chat_update(channel=place.channel, ts=replacing, **message)
            else:
                sent = await self.client.chat_postMessage(
                    channel=place.channel, thread_ts=place.thread, **message
                )
        except SlackApiError as error:
            if error_code(error) in _BAD_BLOCKS and message["blocks"]:
                log.warning("Slack rejected a reply's blocks, so it goes as plain text")
                return await self.post(place, _without_blocks(message), replacing)
            if error_code(error) == "message_not_found" and replacing:
                return await self.post(place, message)
            raise
        return Posted(sent["channel"], sent["ts"])

    async def upload(self, place: Place, pictures: list[Picture]) -> list[Note]:
        """Send the pictures, and return whatever the reply should say about that."""
        try:
            await self.client.files_upload_v2(
                channel=await self._channel_for_files(place),
                thread_ts=place.thread,
                file_uploads=[_as_file(picture) for picture in pictures],
            )
        except (SlackApiError, SlackRequestError) as error:
            if may_pass(error):
                raise
            log.error("a picture was not delivered: %s", describe(error))
            return [Note(_remedy(describe(error))), *(Note(f"Picture: {p.alt}") for p in pictures)]
        return [Note("The picture is in your direct messages.")] if place.response_url else []

    async def _channel_for_files(self, place: Place) -> str:
        """An upload cannot be private in a channel, and cannot be addressed to a person."""
        if place.response_url is None and place.channel != self.person:
            return place.channel
        opened = await self.client.conversations_open(users=self.person)
        return str(opened["channel"]["id"])


def _as_file(picture: Picture) -> Json:
    return {
        "file": picture.png,
        "filename": "bayes.png",
        "title": clip(escape(picture.alt.partition(". ")[0]), TITLE),
        "alt_txt": picture.alt[:ALT_TEXT],
    }


def _without_blocks(message: Json) -> Json:
    return message | {"blocks": []}


def _remedy(code: str) -> str:
    if code == "missing_scope":
        return (
            "I am not allowed to upload the picture. Whoever manages this app can add the scopes "
            "files:write and im:write under OAuth & Permissions, and reinstall it."
        )
    return f"Slack did not take the picture ({code}). An admin can check that uploads are allowed."
