"""Bolt's install flow, on the bot's own database. Only the bot's token and ids are kept."""

import secrets
import time
from urllib.parse import urljoin

from slack_bolt.oauth.async_oauth_settings import AsyncOAuthSettings
from slack_sdk.oauth import OAuthStateUtils, installation_store
from slack_sdk.oauth.installation_store.async_installation_store import AsyncInstallationStore
from slack_sdk.oauth.state_store.async_state_store import AsyncOAuthStateStore

from bot.slack.desk import Desk
from bot.slack.settings import SCOPES, Settings
from bot.slack.web import library_log
from bot.storage import installations
from bot.storage.installations import Installation


class _Installs(AsyncInstallationStore, AsyncOAuthStateStore):
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    async def async_issue(self, *args: object, **kwargs: object) -> str:
        state = secrets.token_urlsafe()
        seconds = OAuthStateUtils.default_expiration_seconds
        await self._desk.database.run(installations.begin, state, seconds)
        return state

    async def async_consume(self, state: str) -> bool:
        return await self._desk.database.run(installations.complete, state)

    async def async_save(self, installation: installation_store.Installation) -> None:
        bot = installation.to_bot()
        assert bot.team_id, "the manifest turns off installs for a whole organisation"
        kept = Installation(bot.team_id, bot.bot_token, bot.bot_id, bot.bot_user_id, time.time())
        await self._desk.database.run(installations.save, kept)
        self._desk.workspaces.forget(kept.team)


def oauth_settings(settings: Settings, desk: Desk) -> AsyncOAuthSettings:
    installs = _Installs(desk)
    return AsyncOAuthSettings(
        client_id=settings.client_id,
        client_secret=settings.client_secret,
        scopes=list(SCOPES),
        user_scopes=[],
        authorization_url=urljoin(settings.api_url, "../oauth/v2/authorize"),
        installation_store=installs,
        state_store=installs,
        logger=library_log,
    )
