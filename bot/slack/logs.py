"""Logs that say what happened, and hold no message and no token."""

import logging
import sys
import traceback
from typing import Any

from slack_sdk.errors import SlackApiError


class Discreet(logging.Formatter):
    """Shows where an error arose and its type, but not its text, which may quote a user."""

    def formatException(self, ei: Any) -> str:
        _, error, trace = ei
        return "".join(traceback.format_tb(trace)) + describe(error)


def describe(error: BaseException) -> str:
    if isinstance(error, SlackApiError):
        return error_code(error)
    cause = f" from {describe(error.__cause__)}" if error.__cause__ else ""
    return type(error).__name__ + cause


def error_code(error: SlackApiError) -> str:
    """Slack's name for what went wrong, such as `not_in_channel`."""
    body = getattr(error.response, "data", None)
    if isinstance(body, dict) and "error" in body:
        return str(body["error"])
    return f"http_{getattr(error.response, 'status_code', 'error')}"


def start() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    # Below this level the libraries log whole requests.
    logging.basicConfig(level=logging.ERROR, handlers=[handler])
    logging.getLogger("bot").setLevel(logging.INFO)
    sys.excepthook = lambda *error: logging.getLogger("bot").critical("crashed", exc_info=error)
