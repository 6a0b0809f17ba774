"""`bayesbot doctor`: check the set-up against Slack itself, and say what to fix."""

import asyncio
import json
from collections.abc import AsyncIterator, Iterator

from slack_sdk.errors import SlackApiError

from bot.commands.help import examples
from bot.conversation import respond
from bot.slack import logs
from bot.slack.features.form import modal
from bot.slack.features.home import home
from bot.slack.questions import Place, Question
from bot.slack.replies import draft
from bot.slack.settings import SCOPES, Settings, SetupError
from bot.slack.startup import asking_slack, check_app_token, check_bot_token, open_database
from bot.slack.tickets import Issuer
from bot.slack.web import Web
from bot.storage import installations
from bot.storage.conversations import State
from bot.storage.schema import Json

Finding = str | SetupError

_INVALID = ("invalid_blocks", "invalid_message", "invalid_view")


def doctor() -> int:
    logs.start()
    return asyncio.run(_report())


async def _report() -> int:
    status = 0
    async for finding in _findings():
        is_problem = isinstance(finding, SetupError)
        print("FIX" if is_problem else "ok ", finding, flush=True)
        status |= is_problem
    return status


async def _findings() -> AsyncIterator[Finding]:
    try:
        settings = Settings.read()
    except SetupError as problem:
        yield problem
        return
    tokens = {} if settings.uses_oauth else {"SLACK_BOT_TOKEN": settings.bot_token}
    try:
        async with open_database(settings.database_url) as database:
            yield f"The database ({database.engine.name}) answers, and its tables are up to date."
            if settings.uses_oauth:
                installed = await database.run(installations.every)
                tokens = {f"the token of {each.team}": each.token for each in installed}
                yield f"Workspaces that have installed the app at /slack/install: {len(installed)}."
    except SetupError as problem:
        yield problem

    web = Web(settings.api_url)
    async with web.session:
        yield await _transport(web, settings)
        working = None
        for name, token in tokens.items():
            try:
                _, scopes = await check_bot_token(web, token, name)
            except SetupError as problem:
                yield problem
            else:
                working = token
                yield _scopes(name, scopes)
        if working:
            yield await _blocks(web, working)


async def _transport(web: Web, settings: Settings) -> Finding:
    if not settings.app_token:
        return "SLACK_SIGNING_SECRET is set. Slack tests it when you save the request URL."
    try:
        await check_app_token(web, settings.app_token)
    except SetupError as problem:
        return problem
    return "SLACK_APP_TOKEN opens a socket."


def _scopes(name: str, granted: set[str]) -> Finding:
    if missing := [f"{scope} (to {use})" for scope, use in SCOPES.items() if scope not in granted]:
        return SetupError(
            f"Add to {name} the scopes {', '.join(missing)} under OAuth & Permissions, "
            "and reinstall the app."
        )
    return f"Slack accepts {name}, and it has every scope."


async def _blocks(web: Web, token: str) -> Finding:
    samples, rejected = list(_samples()), []
    try:
        with asking_slack(web, "blocks.validate", "The replies could not be checked."):
            for name, kind, payload in samples:
                try:
                    await web.client(token).api_call(
                        "blocks.validate", data={kind: json.dumps(payload)}
                    )
                except SlackApiError as error:
                    if logs.error_code(error) not in _INVALID:
                        raise
                    rejected.append(f"\n    {name}: {error.response.get('errors') or 'invalid'}")
    except SetupError as problem:
        return problem
    if rejected:
        return SetupError(
            "Slack rejects these replies. Upgrade bayesbot, or report this:" + "".join(rejected)
        )
    return f"Slack accepts all {len(samples)} sample replies and forms."


def _samples() -> Iterator[tuple[str, str, Json]]:
    issuer = Issuer("", "", State())
    for text in ("help", "prior 1%, sensitivty 80%", *examples()):
        question = Question("", "", text, Place("", response_url="private"))
        message = draft(question, respond(text), State(), issuer)
        yield text, "message", {"text": message["text"], "blocks": message["blocks"]}
    yield "the form", "view", modal("")
    yield "the form for other questions", "view", modal("help")
    yield "the Home tab", "view", home(issuer)
