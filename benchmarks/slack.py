"""`bayesbot serve` under load, beside a Bolt app that only acknowledges.

Each server is a process of its own. Run as a module, this file is the empty app.
"""

import asyncio
import os
import random
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from aiohttp import web
from slack_bolt.async_app import AsyncApp
from slack_sdk.web.async_client import AsyncWebClient

from benchmarks.measure import Row
from tests.slack.double import Person, Slack
from tests.slack.double.link import signed
from tests.slack.hosting import BotProcess

ROUNDS = 5
PEOPLE = 1000


def rows() -> list[Row]:
    async def every() -> list[Row]:
        return [row for rows in (_speed, _under_siege, _memory, _mentions) for row in await rows()]

    return asyncio.run(every())


async def _speed() -> list[Row]:
    async with (
        serving() as (slack, bot),
        _empty_app(slack, "default") as default,
        _empty_app(slack, "process_before_response") as prompt,
    ):
        ours, theirs, our_rates, their_rates = [], [], [], []
        for _ in range(ROUNDS):
            ours += await _load(bot.address, _commands(slack, 400), clients=1)
            theirs += await _load(default, _commands(slack, 40), clients=1, answered=False)
            our_rates.append(await _rate(bot.address, _commands(slack, 4000)))
            their_rates.append(await _rate(prompt, _commands(slack, 4000), answered=False))
    return [
        Row(
            "Slash command over HTTP, median at one client",
            median(ours),
            peer="Bolt, only acknowledging",
            theirs=median(theirs),
            goal=5,
        ),
        Row(
            "Slash commands, 50 clients, all different",
            median(our_rates),
            "a second",
            peer="the same with `process_before_response`",
            theirs=median(their_rates),
            goal=0.25,
            more_is_better=True,
        ),
    ]


async def _under_siege() -> list[Row]:
    async def besiege(slack: Slack) -> None:
        while True:  # A new person each time, so that none is refused for flooding.
            await Person(slack, slack.next_id("UHEAVY")).command(random.choice(_heaviest()))

    async with serving() as (slack, bot):
        calm, besieged = [], []
        for _ in range(ROUNDS):
            calm += await _load(bot.address, _commands(slack, 2000), clients=1)
            commands = _commands(slack, 2000)
            siege = [asyncio.create_task(besiege(slack)) for _ in range(4)]
            besieged += await _load(bot.address, commands, clients=1)
            for task in siege:
                assert task.cancel(), task.exception()
            await bot.restart()
    return [
        Row(
            "99th percentile of plain commands while four people send the heaviest",
            quantiles(besieged, n=100)[-1],
            peer="without them",
            theirs=quantiles(calm, n=100)[-1],
            goal=1 / 5,
        ),
        Row("The slowest of those commands", max(besieged)),
    ]


async def _memory() -> list[Row]:
    async with serving() as (slack, bot):
        megabytes = []
        for _ in range(100):
            await _load(bot.address, _commands(slack, 1000), clients=50)
            pages = int(Path(f"/proc/{bot.process.pid}/statm").read_text().split()[1])  # noqa: ASYNC240
            megabytes.append(pages * os.sysconf("SC_PAGE_SIZE") / 1e6)
    what = "Memory of `serve` after 100,000 questions"
    return [Row(what, megabytes[-1], "MB", "after 1,000", megabytes[0], goal=1 / 1.1)]


async def _mentions() -> list[Row]:
    async with serving() as (slack, bot):
        events = [slack.wrap(person.mention_event(text)) for person, text in _asking(slack, 2000)]
        requests = [_request("events_api", event) for event in events]
        started = perf_counter()
        await _load(bot.address, requests, clients=50, answered=False)
        await slack.until(lambda: len(slack.shown) == len(events))
        rate = len(events) / (perf_counter() - started)
    return [Row("Mentions stored, answered and posted, 50 clients", rate, "a second")]


def _heaviest() -> list[str]:
    def share() -> str:
        return f"0.{random.randrange(10**8, 10**9)}"

    def clue(name: str) -> str:
        return f"{name}: " + ", ".join(f"h{n} {random.randint(1, 99)}%" for n in range(100))

    hypotheses = "hypotheses: " + ", ".join(f"h{n} {n + 1}" for n in range(100))
    events = "ABCDEFGH"
    return [
        "; ".join([hypotheses, *(clue(f"c{n}") for n in range(12))]),
        f"prior 1%, sensitivity {share()}, false positive {share()}, positive 1000000000 times",
        ", ".join(f"P({a} | {b}) = {share()}" for a, b in zip(events[1:], events, strict=False))
        + ", P(A | H)?",
        f"P(100d1000 >= {random.randint(40_000, 60_000)})",
        f"prior {share()}, sensitivity 80%, false positive 9.6%, picture",
        " ".join(random.choices(["prior", "the", "of", "5%", "sensitivty", "and"], k=2400))[:12000],
    ]


def _asking(slack: Slack, count: int) -> Iterator[tuple[Person, str]]:
    for _ in range(count):
        prior, hit, alarm = (random.randint(1, 999) / 10 for _ in range(3))
        person = Person(slack, f"U{random.randrange(PEOPLE)}")
        yield person, f"prior {prior}%, sensitivity {hit}%, false positive {alarm}%"


def _commands(slack: Slack, count: int) -> list[bytes]:
    payloads = (person.command_payload(text) for person, text in _asking(slack, count))
    return [_request("slash_commands", payload) for payload in payloads]


def _request(kind: str, payload: dict[str, object]) -> bytes:
    body, headers = signed(kind, payload, Slack.SIGNING_SECRET)
    headers |= {"Host": "bot", "Content-Length": len(body)}
    head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
    return f"POST /slack/events HTTP/1.1\r\n{head}\r\n{body}".encode()


async def _load(
    address: str, requests: list[bytes], clients: int, answered: bool = True
) -> list[float]:
    """Each request's milliseconds. The client is bare, so that it is the server that is timed."""
    waiting, times = iter(requests), []

    async def client() -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", address.rpartition(":")[2])
        with closing(writer):
            for request in waiting:
                started = perf_counter()
                writer.write(request)
                head = await reader.readuntil(b"\r\n\r\n")
                body = await reader.readexactly(int(head.split(b"Content-Length:")[1].split()[0]))
                times.append(1000 * (perf_counter() - started))
                assert head.startswith(b"HTTP/1.1 200") and answered == (b"Read as:" in body)

    await asyncio.gather(*(client() for _ in range(clients)))
    return times


async def _rate(address: str, requests: list[bytes], answered: bool = True) -> float:
    started = perf_counter()
    await _load(address, requests, 50, answered)
    return len(requests) / (perf_counter() - started)


@asynccontextmanager
async def serving() -> AsyncIterator[tuple[Slack, BotProcess]]:
    with TemporaryDirectory() as folder:
        database = os.environ.get("BENCHMARK_DATABASE_URL", f"sqlite:///{folder}/bayesbot.db")
        async with Slack() as slack, BotProcess(slack, database) as bot:
            yield slack, bot


@asynccontextmanager
async def _empty_app(slack: Slack, setting: str) -> AsyncIterator[str]:
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", __name__, setting),
        env=slack.environment(),
        stdout=asyncio.subprocess.PIPE,
    )
    try:
        yield (await process.stdout.readline()).decode().strip()
    finally:
        process.kill()
        await process.wait()


async def _acknowledge_only(setting: str) -> None:
    client = AsyncWebClient(os.environ.pop("SLACK_BOT_TOKEN"), os.environ["SLACK_API_URL"])
    app = AsyncApp(client=client, process_before_response=setting != "default")

    @app.command("/bayes")
    async def acknowledge(ack):
        await ack()

    runner = web.AppRunner(app.web_app())
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    print(f"http://127.0.0.1:{runner.addresses[0][1]}", flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(_acknowledge_only(sys.argv[1]))
