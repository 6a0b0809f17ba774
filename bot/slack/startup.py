"""The checks that `serve` makes before it listens, and that `doctor` reports on."""

import os
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import aiohttp
from alembic.util import CommandError
from slack_sdk.errors import SlackApiError
from sqlalchemy.exc import DBAPIError

from bot.slack.logs import describe
from bot.slack.settings import SetupError
from bot.slack.web import Web, may_pass
from bot.storage.database import Database, Unavailable
from bot.storage.installations import Installation


@asynccontextmanager
async def open_database(url: str) -> AsyncIterator[Database]:
    os.umask(0o077)  # An SQLite file holds questions, and with OAuth tokens too.
    try:
        database = Database(url)
    except ValueError as error:
        raise SetupError(
            f"Set DATABASE_URL to sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME: {error}."
        ) from None
    try:
        await _migrate(database)
        yield database
    finally:
        await database.close()


async def check_bot_token(
    web: Web, token: str, name: str = "SLACK_BOT_TOKEN"
) -> tuple[Installation, set[str]]:
    """Whose token it is, and its scopes."""
    remedy = "Copy the Bot User OAuth Token (xoxb-…) from your app's OAuth & Permissions page."
    with asking_slack(web, name, remedy):
        who = await web.client(token).auth_test()
    if not who.get("bot_id"):
        raise SetupError(f"{name} is not a bot's token. {remedy}")
    scopes = {scope.strip() for scope in who.headers.get("x-oauth-scopes", "").split(",")}
    return Installation(who["team_id"], token, who["bot_id"], who["user_id"]), scopes


async def check_app_token(web: Web, token: str) -> str:
    """An address to open the socket at."""
    remedy = (
        "Make an app-level token (xapp-…) with the scope connections:write on your app's "
        "Basic Information page, and turn Socket Mode on."
    )
    with asking_slack(web, "SLACK_APP_TOKEN", remedy):
        return str((await web.client().apps_connections_open(app_token=token))["url"])


@contextmanager
def asking_slack(web: Web, about: str, remedy: str) -> Iterator[None]:
    try:
        yield
    except (SlackApiError, aiohttp.ClientError, TimeoutError) as error:
        if may_pass(error) or describe(error) == "http_404":
            raise SetupError(
                f"Slack does not answer at {web.api_url} ({describe(error)}). "
                "Check the network, and SLACK_API_URL if you set it."
            ) from None
        raise SetupError(f"Slack rejected {about} ({describe(error)}). {remedy}") from None


async def _migrate(database: Database) -> None:
    try:
        await database.migrate()
    except (Unavailable, DBAPIError) as error:
        failure = error.__cause__ if isinstance(error, Unavailable) else error
        reason = str(getattr(failure, "orig", failure)).partition("\n")[0]
        raise SetupError(f"The database cannot be used ({reason}). Check DATABASE_URL.") from None
    except CommandError:
        raise SetupError(
            "The database belongs to a newer bayesbot, or to another program. "
            "Upgrade, or set DATABASE_URL to another."
        ) from None
