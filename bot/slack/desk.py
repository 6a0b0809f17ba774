"""What every feature works with. A listener hands in a question, and a handler deals with it."""

import re
from collections.abc import Awaitable, Callable

from bot.slack.blocks import notice
from bot.slack.delivery import Courier
from bot.slack.jobs import Jobs
from bot.slack.memory import Memory
from bot.slack.questions import Question
from bot.slack.settings import Settings
from bot.slack.web import Web
from bot.slack.workspaces import Workspaces
from bot.storage import retention
from bot.storage.database import Database
from bot.storage.inbox import Job, Record
from bot.storage.installations import Installation
from bot.workers import Workers

Handler = Callable[["Desk", Question], Awaitable[Record | None]]
"""Runs after the acknowledgement, and again if it fails in a way that may pass, or is cut off."""

ANSWER = "answer"


class Desk:
    def __init__(
        self, settings: Settings, database: Database, web: Web, only: Installation | None
    ) -> None:
        self.database, self.web = database, web
        self.workspaces = Workspaces(database, only)
        self.memory = Memory(database)
        self.workers = Workers(settings.workers)
        self.jobs = Jobs(database, self._do, settings.lease_seconds)
        self._handlers: dict[str, Handler] = {}
        self._patterns: dict[str, re.Pattern[str]] = {}

    def handle(self, kind: str, handler: Handler, pattern: str | None = None) -> None:
        """Give a kind of job its handler, and with it any message that starts with `pattern`."""
        self._handlers[kind] = handler
        if pattern:
            self._patterns[kind] = re.compile(pattern, re.IGNORECASE)

    def kind_of(self, text: str) -> str:
        for kind, pattern in self._patterns.items():
            if pattern.match(text):
                return kind
        return ANSWER

    async def submit(
        self, id: str, question: Question, kind: str | None = None, along: Record | None = None
    ) -> None:
        """See that the question is handled once, however often this id is submitted.

        What `along` stores is stored with it, or not at all.
        """
        kind = kind or self.kind_of(question.text)
        await self.jobs.add(Job(question.lane, id, kind, question._asdict()), along)

    async def courier(self, question: Question) -> Courier:
        installation = await self.workspaces.find(question.team)
        return Courier(self.web, self.web.client(installation.token), question.person)

    async def say(self, question: Question, text: str) -> None:
        """Reply with only these words."""
        await (await self.courier(question)).send(question.place, notice(text))

    async def erase(self, team: str, person: str | None = None) -> None:
        """Delete all that is kept of a workspace, or of one person in it."""
        self.memory.forget(team, person)
        await self.database.run(retention.erase, team, person)
        self.workspaces.forget(team)

    async def _do(self, job: Job) -> Record | None:
        return await self._handlers[job.kind](self, Question.from_json(job.payload))
