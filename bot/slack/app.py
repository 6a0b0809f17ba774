"""The Bolt app: every feature's listeners, and what happens when none can help."""

import logging
import re

from slack_bolt import BoltResponse
from slack_bolt.async_app import AsyncApp

from bot.slack.blocks import PRIVATE, notice
from bot.slack.clicks import Outdated
from bot.slack.desk import Desk
from bot.slack.features import FEATURES
from bot.slack.logs import describe
from bot.slack.oauth import oauth_settings
from bot.slack.settings import COMMAND, Settings
from bot.slack.web import library_log
from bot.storage.database import Unavailable
from bot.storage.schema import Json

log = logging.getLogger(__name__)

_ANYTHING = re.compile("")
_APOLOGIES: dict[type[Exception], str] = {
    Outdated: f"That button no longer works. Please ask again with {COMMAND}.",
    Unavailable: (
        "I cannot reach my database just now, so please try that again in a minute. "
        f"A simple question typed in full after {COMMAND} still works."
    ),
}


def build_app(settings: Settings, desk: Desk) -> AsyncApp:
    app = AsyncApp(
        name="bayesbot",
        logger=library_log,
        client=desk.web.client(),
        signing_secret=settings.signing_secret,
        authorize=desk.workspaces,  # type: ignore[arg-type]  # Bolt's hint omits its own class.
        oauth_settings=oauth_settings(settings, desk) if settings.uses_oauth else None,
        # Otherwise Bolt polls for the acknowledgement, every 10 ms. So listeners must be quick.
        process_before_response=True,
        attaching_function_token_enabled=False,
        attaching_conversation_kwargs_enabled=False,
    )
    for feature in FEATURES:
        feature.register(app, desk)

    @app.event(_ANYTHING)
    async def other_event() -> None:
        """Slack counts an event without a listener as a failed delivery."""

    @app.action(_ANYTHING)
    async def other_button() -> None:
        raise Outdated

    @app.error
    async def apologise(error: Exception, body: Json) -> BoltResponse:
        id = body.get("event_id") or body.get("trigger_id")
        if type(error) in _APOLOGIES:
            log.warning("request %s: turned away: %s", id, describe(error))
        else:
            log.error("request %s: failed", id, exc_info=error)
        apology = notice(_APOLOGIES.get(type(error), "Something went wrong. Please try again."))
        apology |= PRIVATE
        if "command" in body:
            return BoltResponse(status=200, body=apology)
        if "response_url" in body:
            desk.jobs.spawn(desk.web.respond(body["response_url"], apology))
            return BoltResponse(status=200)
        return BoltResponse(status=500)  # Slack sends an event again.

    return app
