"""Each workspace's token: the one that was set, or those that OAuth stored."""

import time

from slack_bolt.authorization import AuthorizeResult
from slack_bolt.authorization.async_authorize import AsyncAuthorize

from bot.storage import installations
from bot.storage.database import Database, Unavailable
from bot.storage.installations import Installation

REREAD_AFTER = 10
"""Seconds until a change that another process made is noticed."""


class NotInstalled(Exception):
    pass


class Workspaces(AsyncAuthorize):
    def __init__(self, database: Database, only: Installation | None) -> None:
        self._database, self._only = database, only
        self._known: dict[str, tuple[Installation, float]] = {}

    async def __call__(self, *, team_id: str | None, **_: object) -> AuthorizeResult | None:
        try:
            found = await self.find(team_id or "")
        except NotInstalled:
            return None
        return AuthorizeResult(
            enterprise_id=None,
            team_id=team_id,
            bot_token=found.token,
            bot_id=found.bot_id,
            bot_user_id=found.bot_user,
        )

    async def find(self, team: str) -> Installation:
        if self._only:
            return self._only
        found, read_at = self._known.get(team, (None, 0))
        if found and time.monotonic() < read_at + REREAD_AFTER:
            return found
        try:
            found = await self._database.promptly(installations.find, team)
        except Unavailable:
            if found is None:
                raise
        if found is None:
            self.forget(team)
            raise NotInstalled
        self._known[team] = found, time.monotonic()
        return found

    def forget(self, team: str) -> None:
        self._known.pop(team, None)
