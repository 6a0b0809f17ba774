"""What the operator sets in the environment, and what the app needs from Slack."""

import os
from collections.abc import Mapping
from dataclasses import dataclass

COMMAND = "/bayes"

SCOPES = {
    "commands": f"answer {COMMAND}",
    "chat:write": "post answers",
    "app_mentions:read": "hear mentions",
    "im:history": "hear direct messages",
    "im:write": "send private pictures",
    "files:write": "upload pictures",
    "files:read": "read attached tables",
}


class SetupError(Exception):
    """A sentence that tells the operator what to do."""


@dataclass(frozen=True, repr=False)
class Settings:
    bot_token: str
    app_token: str
    signing_secret: str
    client_id: str
    client_secret: str
    api_url: str
    database_url: str
    port: int
    workers: int
    lease_seconds: int

    @classmethod
    def read(cls, environment: Mapping[str, str] = os.environ) -> "Settings":
        def text(name: str, default: str = "") -> str:
            value = environment.get(name, "").strip()
            if not value.isprintable():
                raise SetupError(f"{name} holds a line break or a hidden character. Set it again.")
            return value or default

        def number(name: str, default: int, least: int) -> int:
            value = text(name, str(default))
            if not value.isdecimal() or int(value) < least:
                raise SetupError(f"Set {name} to a whole number, {least} or more.")
            return int(value)

        settings = cls(
            bot_token=text("SLACK_BOT_TOKEN"),
            app_token=text("SLACK_APP_TOKEN"),
            signing_secret=text("SLACK_SIGNING_SECRET"),
            client_id=text("SLACK_CLIENT_ID"),
            client_secret=text("SLACK_CLIENT_SECRET"),
            api_url=text("SLACK_API_URL", "https://slack.com/api").rstrip("/") + "/",
            database_url=text("DATABASE_URL", "sqlite:///bayesbot.db"),
            port=number("PORT", 3000, least=0),
            workers=number("BAYESBOT_WORKERS", 2, least=1),
            lease_seconds=number("BAYESBOT_LEASE_SECONDS", 10, least=1),
        )
        settings._check()
        return settings

    @property
    def uses_oauth(self) -> bool:
        return bool(self.client_id)

    def _check(self) -> None:
        if bool(self.client_id) != bool(self.client_secret):
            raise SetupError(
                "Set both SLACK_CLIENT_ID and SLACK_CLIENT_SECRET to serve several workspaces, "
                "or neither to serve one."
            )
        if self.uses_oauth and self.bot_token:
            raise SetupError(
                "Unset SLACK_BOT_TOKEN to serve several workspaces, or SLACK_CLIENT_ID and "
                "SLACK_CLIENT_SECRET to serve one."
            )
        if not self.uses_oauth and not self.bot_token:
            raise SetupError(
                "Set SLACK_BOT_TOKEN to the Bot User OAuth Token (xoxb-…) on your app's "
                "OAuth & Permissions page at https://api.slack.com/apps."
            )
        if not self.app_token and not self.signing_secret:
            raise SetupError(
                "Set SLACK_APP_TOKEN (xapp-…) for Socket Mode, or SLACK_SIGNING_SECRET for HTTP. "
                "Both are on your app's Basic Information page."
            )
