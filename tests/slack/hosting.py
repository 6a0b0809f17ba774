"""Running the real app against the double: in the test's process, or as `bayesbot serve`."""

import asyncio
import os
import re
import sys
from contextlib import AsyncExitStack
from pathlib import Path

import pytest

from bot.slack.server import running
from bot.slack.settings import Settings

BAYESBOT = str(Path(sys.executable).with_name("bayesbot"))

both_databases = pytest.mark.parametrize("database_url", ["sqlite", "postgresql"], indirect=True)
both_transports = pytest.mark.parametrize("bot", ["http", "socket"], indirect=True)


class Bot:
    def __init__(self, slack, database_url, mode="http", **more):
        self.slack, self.address = slack, None
        self.environment = slack.environment(mode) | {"DATABASE_URL": database_url, "PORT": "0"}
        self.environment |= more
        self._stack = AsyncExitStack()

    async def start(self):
        app = running(Settings.read(self.environment))
        self.slack.link.address = self.address = await self._stack.enter_async_context(app)

    async def stop(self):
        """Once this returns, the bot has said all that it was going to."""
        await self._stack.aclose()

    async def restart(self):
        await self.stop()
        await self.start()

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.stop()


class BotProcess(Bot):
    """One that can be killed. `log` gathers all that it and its successors print."""

    def __init__(self, *args, **more):
        super().__init__(*args, **more)
        self.process, self._output = None, bytearray()

    @property
    def log(self):
        return self._output.decode()

    async def start(self):
        self.process = await launch("serve", self.environment)
        while line := await self.process.stdout.readline():
            self._output += line
            if ready := re.search(r"listening at (\S+)|connected by Socket Mode", line.decode()):
                self.slack.link.address = self.address = ready[1]
                self._reader = asyncio.create_task(self._read())
                return
        raise AssertionError(self.log)

    async def stop(self):
        if self.process.returncode is None:
            self.process.terminate()
        await self._reader
        await self.process.wait()

    async def kill(self):
        self.process.kill()
        await self._reader
        await self.process.wait()

    async def _read(self):
        while chunk := await self.process.stdout.read(2**16):
            self._output += chunk


async def launch(command, environment):
    """With none of the developer's own Slack settings."""
    return await asyncio.create_subprocess_exec(
        BAYESBOT,
        command,
        env={"PATH": os.environ["PATH"], **environment},
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
