"""A thread's table, on disk. It is fetched for each question, and deleted after it."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import aiohttp
from slack_sdk.errors import SlackApiError
from yarl import URL

from bot.slack.desk import Desk
from bot.slack.logs import describe, error_code
from bot.slack.web import may_pass
from bot.storage.schema import Json
from bot.tables import Unfetched, check_size
from grammar import limits
from grammar.problems import Problem, Unclear

log = logging.getLogger(__name__)

_FILE_HOSTS = (URL("https://files.slack.com"), URL("https://files.slack-gov.com"))
_TIMEOUT = aiohttp.ClientTimeout(total=60)
_PAUSES = (0.25, 1)
_CHUNK = 1 << 16

_GONE = "I can't get the table's file: it was deleted, or is no longer shared with me."
_NOT_ALLOWED = (
    "Slack does not let me read that file.",
    "Whoever manages this app can add the scope files:read under OAuth & Permissions, and "
    "reinstall it. Until then, paste the cells.",
)


class Fetched(NamedTuple):
    data: Path | Unfetched | None = None
    scratch: Path | None = None
    """A folder of this process's, so that it is cleared even if a worker has to be killed."""


@asynccontextmanager
async def fetched(desk: Desk, team: str, table: Json | None) -> AsyncIterator[Fetched]:
    if table is None:
        yield Fetched()
        return
    with TemporaryDirectory(prefix="bayesbot-") as folder:
        try:
            await _save(desk, team, table, path := Path(folder, "table"))
        except Problem as problem:  # It matters only if the message is about the table.
            yield Fetched(Unfetched(problem))
        else:
            yield Fetched(path, Path(folder))


async def _save(desk: Desk, team: str, table: Json, path: Path) -> None:
    match table:
        case {"cells": str(cells)}:
            await asyncio.to_thread(path.write_text, cells, "utf-8", "replace", "")
        case {"file": str(id)}:
            await _fetch(desk, (await desk.workspaces.find(team)).token, id, path)
        case {"too_long": int(length)}:
            limits.PASTED.check(length)
        case {"several": int(count)}:
            raise Unclear(f"That message has {count} tables or files. Send me one at a time.")
        case _:
            raise Unclear(
                "I can't read a table from a picture, a recording or a document.",
                "Attach it as a CSV or .xlsx file, or paste its cells.",
            )


async def _fetch(desk: Desk, token: str, id: str, path: Path) -> None:
    for pause in (*_PAUSES, None):
        try:
            file = (await desk.web.client(token).files_info(file=id))["file"]
            await _download(desk, token, file, path)
            break
        except (SlackApiError, aiohttp.ClientError, TimeoutError) as error:
            if isinstance(error, SlackApiError) and not may_pass(error):
                is_scope = error_code(error) == "missing_scope"
                raise (Unclear(*_NOT_ALLOWED) if is_scope else Unclear(_GONE)) from None
            log.warning("a file was not fetched: %s", describe(error))
            if pause is None or isinstance(error, TimeoutError):
                raise Unclear("Slack did not hand over the file.", "Please ask again.") from None
            await asyncio.sleep(pause)


async def _download(desk: Desk, token: str, file: Json, path: Path) -> None:
    if not file.get("url_private"):
        raise Unclear(_GONE)
    url = URL(file["url_private"])
    trusted = [_origin(host) for host in (*_FILE_HOSTS, URL(desk.web.api_url))]
    if file.get("is_external") or _origin(url) not in trusted:
        raise Unclear(
            "That file is kept outside Slack, where I can't follow it.",
            "Download it as CSV or .xlsx and attach that, or paste its cells.",
        )
    check_size(file.get("size", 0))
    headers = {"Authorization": f"Bearer {token}"}
    proxy = desk.web.client().proxy  # From HTTPS_PROXY, which aiohttp alone would ignore.
    get = desk.web.session.get(
        url, headers=headers, proxy=proxy, allow_redirects=False, timeout=_TIMEOUT
    )
    async with get as response:
        if response.status in (404, 410):
            raise Unclear(_GONE)
        if response.status == 429 or response.status >= 500:
            response.raise_for_status()
        # A token that Slack does not accept gets a sign-in page, with status 200.
        is_sign_in = response.content_type == "text/html" and file.get("filetype") != "html"
        if response.status != 200 or is_sign_in:
            raise Unclear(*_NOT_ALLOWED)
        with path.open("wb") as saved:
            async for chunk in response.content.iter_chunked(_CHUNK):
                check_size(saved.tell() + len(chunk))
                saved.write(chunk)


def _origin(url: URL) -> tuple[object, ...]:
    return url.scheme, url.host, url.port
