"""The `bayesbot` command."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from io import TextIOWrapper
from pathlib import Path

from bot.answers import complaint
from bot.context import Context
from bot.conversation import respond
from bot.document import Picture, Reply
from bot.json_reply import as_json
from bot.terminal import plain_text
from grammar.problems import Unclear


def main() -> int:
    for stream, encoding in ((sys.stdin, "utf-8-sig"), (sys.stdout, "utf-8")):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace")
    options = _parser().parse_args()
    try:
        status: int = options.run(options)
    except (KeyboardInterrupt, BrokenPipeError):
        return 1
    return status


def ask(options: Namespace) -> int:
    reply = respond(" ".join(options.message), data=options.data)
    _show(reply, options.json)
    if options.picture and reply.is_answer:
        return _save_pictures(respond("picture", reply.steps, options.data), options.picture)
    return 0 if reply.is_answer else 1


def chat(options: Namespace) -> int:
    steps: tuple[str, ...] = ()
    for line in _lines("Ask a question, and then follow it up. “help” shows how; Ctrl-D ends.\n"):
        reply = respond(line, steps, options.data)
        steps = reply.steps
        _show(reply, options.json)
        if not options.json:
            print()
    return 0


def practice(options: Namespace) -> int:
    reply = respond(" ".join(["practice", *options.topic]))
    print(plain_text(reply), end="\n\n", flush=True)
    if not Context(reply.steps).is_practising:
        return 1
    for line in _lines(welcome=""):
        reply = respond(line, reply.steps)
        print(plain_text(reply), end="\n\n", flush=True)
        if not Context(reply.steps).is_practising:
            break
    return 0


def batch(options: Namespace) -> int:
    for line in sys.stdin:
        message = None
        with suppress(ValueError, KeyError, TypeError, RecursionError):
            message = json.loads(line)["message"]
        if isinstance(message, str):
            reply = respond(message, data=options.data)
        else:
            problem = Unclear('Each line must be a JSON object with text under "message".')
            reply = complaint(problem, Context())
        _show(reply, in_json=True)
    return 0


def serve(options: Namespace) -> int:
    return int(import_module("bot.slack.server").serve(options.host, options.port))


def doctor(_: Namespace) -> int:
    return int(import_module("bot.slack.doctor").doctor())


def _lines(welcome: str) -> Iterator[str]:
    if not sys.stdin.isatty():
        yield from sys.stdin
        return
    with suppress(ImportError):
        import readline  # noqa: F401 (gives `input` its history and editing)
    print(welcome, end="")
    with suppress(EOFError):
        while True:
            yield input("> ")


def _show(reply: Reply, in_json: bool) -> None:
    print(as_json(reply) if in_json else plain_text(reply), flush=True)


def _save_pictures(reply: Reply, paths: list[Path]) -> int:
    pictures = [node for node in reply.nodes if isinstance(node, Picture)]
    for picture, path in zip(pictures, paths, strict=False):
        try:
            path.write_bytes(picture.png)
        except OSError as error:
            sys.exit(f"Could not save {path}: {error.strerror}.")
    if len(pictures) < len(paths):
        sys.exit(f"There is no picture to save as {paths[len(pictures)]}.")
    if len(pictures) > len(paths):
        print("There is another picture. To save it too, give --picture again.", file=sys.stderr)
    return 0


def _parser() -> ArgumentParser:
    parser = ArgumentParser(prog="bayesbot", description="Exact answers to probability questions.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    parsers = {}
    for run, summary in (
        (ask, "answer one question"),
        (chat, "hold a conversation, one message a line"),
        (practice, "solve problems, step by step at first"),
        (batch, 'answer JSON Lines, each with a "message"'),
        (serve, "run the Slack app"),
        (doctor, "check the Slack tokens, the scopes and the database"),
    ):
        parsers[run] = commands.add_parser(run.__name__, help=summary, description=summary)
        parsers[run].set_defaults(run=run)
    parsers[ask].add_argument("message", nargs="*", help='the question, or "help"')
    parsers[ask].add_argument(
        "--picture",
        type=Path,
        action="append",
        metavar="FILE",
        help="save a PNG; repeat for the next",
    )
    parsers[practice].add_argument("topic", nargs="*", help="such as medicine, dice or hard")
    for run in (ask, chat):
        parsers[run].add_argument("--json", action="store_true", help="reply in JSON")
    for run in (ask, chat, batch):
        parsers[run].add_argument("--data", type=Path, metavar="FILE", help="a table to ask about")
    parsers[serve].add_argument("--host", help="for HTTP; 127.0.0.1 by default")
    parsers[serve].add_argument("--port", type=int, help="for HTTP; $PORT or 3000 by default")
    return parser
