"""From a message to its reply, given the conversation so far. Free of Slack and of the terminal."""

import re
from contextlib import closing
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from bot.answers import complaint
from bot.context import Context, TooSlow
from bot.document import Reply
from bot.routing import route
from grammar import limits
from grammar.problems import Problem, Unclear
from grammar.typography import tidy

if TYPE_CHECKING:
    from grammar.kinds.tables.source import Opener

_LONGEST_QUICK_MESSAGE = 500
_MAY_ASK_MEANING = re.compile(r"(?i)\s*what(?:['’]?s| is| are| do| does)\b.{,70}\s*")
_MAY_BE_A_TERM = re.compile(r"[^0-9,]{3,40}")

APOLOGY = "Something went wrong on my side, and I could not answer that."


def respond(
    message: str,
    steps: tuple[str, ...] = (),
    data: "Path | Opener | None" = None,
    scratch: Path | None = None,
) -> Reply:
    """`steps` are those of the last reply, if this message may be a follow-up to it."""
    if not isinstance(data, Path):
        return _guarded(message, Context(steps, data))
    from bot.tables.files import DataFile

    with closing(DataFile(data, scratch)) as table:
        return _guarded(message, Context(steps, table))


def respond_quickly(
    message: str, steps: tuple[str, ...] = (), has_table: bool = False
) -> Reply | None:
    """The same reply, or None if it would take too long for an event loop."""
    try:
        return _guarded(message, Context(steps, _not_now if has_table else None, is_hurried=True))
    except TooSlow:
        return None


def reply_to(message: str, context: Context) -> Reply:
    """A reply that starts no step of its own leaves the conversation where it was."""
    try:
        limits.CHARACTERS.check(len(message))
        if len(message) + sum(map(len, context.steps[-1:])) > _LONGEST_QUICK_MESSAGE:
            context.take_time()
        read = import_module("bot.study.practice").take if context.is_practising else route
        reply: Reply = read(tidy(message) or "describe" * bool(context.data), context)
    except Problem as problem:
        reply = complaint(problem, context)
    if _MAY_ASK_MEANING.fullmatch(message):
        reply = import_module("bot.commands.explain").meaning_or(reply, tidy(message), context)
    elif reply.status == "unclear" and not reply.is_open and _MAY_BE_A_TERM.fullmatch(message):
        reply = import_module("bot.commands.explain").defined(tidy(message)) or reply
    if not reply.steps:
        reply.steps, reply.afresh = context.steps, False
    return reply


def _not_now(_sheet: object) -> NoReturn:
    raise TooSlow


def _guarded(message: str, context: Context) -> Reply:
    try:
        return reply_to(message, context)
    except TooSlow:
        raise
    except Exception as error:
        import logging
        import traceback

        # Where it failed, and not the error's own text, which may quote the message.
        where = "".join(traceback.format_tb(error.__traceback__))
        logging.getLogger(__name__).error("%s while answering\n%s", type(error).__name__, where)
        return complaint(Unclear(APOLOGY), context._replace(steps=()))
