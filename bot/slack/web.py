"""Calls to Slack over one pool of connections, tried again when a failure may pass."""

import logging

import aiohttp
from slack_sdk.errors import SlackApiError
from slack_sdk.http_retry.builtin_async_handlers import (
    AsyncConnectionErrorRetryHandler,
    AsyncRateLimitErrorRetryHandler,
    AsyncServerErrorRetryHandler,
)
from slack_sdk.web.async_client import AsyncWebClient
from slack_sdk.webhook.async_client import AsyncWebhookClient

from bot.slack.logs import error_code
from bot.storage.schema import Json

TIMEOUT = 30
RETRIES = 3

library_log = logging.getLogger("slack")
library_log.setLevel(logging.ERROR)  # Bolt reads this logger's own level, and copies it.

_PASSING = {
    "ratelimited",
    "internal_error",
    "fatal_error",
    "service_unavailable",
    "request_timeout",
}


class Web:
    def __init__(self, api_url: str) -> None:
        self.api_url = api_url
        self.session = aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=TIMEOUT))
        self._retries = [
            AsyncConnectionErrorRetryHandler(RETRIES),
            AsyncRateLimitErrorRetryHandler(RETRIES),
            AsyncServerErrorRetryHandler(RETRIES),
        ]

    def client(self, token: str | None = None) -> AsyncWebClient:
        return AsyncWebClient(
            token,
            base_url=self.api_url,
            session=self.session,
            retry_handlers=self._retries,
            logger=library_log,
        )

    async def respond(self, response_url: str, message: Json) -> bool:
        """Whether the `response_url` took the message."""
        hook = AsyncWebhookClient(
            response_url, session=self.session, retry_handlers=self._retries, logger=library_log
        )
        response = await hook.send_dict(message)
        return response.status_code == 200


def may_pass(error: Exception) -> bool:
    """Whether the same call could succeed later."""
    if isinstance(error, SlackApiError):
        code = error_code(error)
        return code in _PASSING or code.startswith(("http_5", "http_429", "http_error"))
    return isinstance(error, aiohttp.ClientError | TimeoutError)
