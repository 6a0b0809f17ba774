"""From a message to its reply, given the conversation so far. Free of Slack and of the terminal."""

import re
from contextlib import closing, suppress
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from bot import follow_ups
from bot.answers import View, complaint
from bot.context import Context, TooSlow
from bot.document import Reply
from grammar import known_names, limits
from grammar.language.message import Command, Fact, Request
from grammar.lexer import Stuck
from grammar.parser import parse
from grammar.problems import Misfit, Problem, Reworded, Unclear
from grammar.typography import tidy

if TYPE_CHECKING:
    from grammar.kinds.tables.source import Opener

_LONGEST_QUICK_MESSAGE = 500
_FEWEST_WORDS_OF_PROSE = 8
_MOST_IDIOMS = 3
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
    try:
        limits.CHARACTERS.check(len(message))
        if len(message) + sum(map(len, context.steps[-1:])) > _LONGEST_QUICK_MESSAGE:
            context.take_time()
        read = import_module("bot.study.practice").take if context.is_practising else _read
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


def answer_afresh(question: str, context: Context) -> Reply:
    """The reply to a question that stands inside a command."""
    try:
        return _read(question, context._replace(steps=()), commands=False)
    except Problem as problem:
        return complaint(problem, Context())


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


def _read(text: str, context: Context, commands: bool = True, hint: Misfit | None = None) -> Reply:
    """`hint` is what to say if the text cannot be read."""
    if context.steps and ":" in context.steps[-1]:
        text = known_names.spelt_out(text, context.steps[-1])
    try:
        parsed = _parsed(text, commands) if text else []
    except (Stuck, Unclear) as error:
        return _read_otherwise(text, hint or error, context)
    return _obey(parsed, text, context) if isinstance(parsed, Command) else _take(parsed, context)


def _parsed(text: str, commands: bool) -> list[Fact] | Command:
    for _ in range(_MOST_IDIOMS):
        try:
            return parse(text, commands)
        except Reworded as idiom:
            text = str(idiom.suggestion)
    return parse(text, commands)


def _obey(command: Command, text: str, context: Context) -> Reply:
    """A command raises `Misfit` if its word may be only the start of "Scores on a test are…"."""
    if not find_spec(module := f"bot.commands.{command.name}"):
        return _read(text, context, commands=False)
    try:
        reply: Reply = import_module(module).run(command.argument, context)
    except Misfit as misfit:
        return _read(text, context, commands=False, hint=misfit)
    return reply


def _take(parsed: list[Fact], context: Context) -> Reply:
    view: View = "answer"
    facts = []
    for fact in parsed:
        match fact.clause:
            case Request("undo"):
                context = follow_ups.undone(context)
            case Request("working" | "picture" as view):
                pass
            case _:
                facts.append(fact)
    if facts:
        return follow_ups.reply(facts, context, view)
    if parsed and context.steps:
        return follow_ups.repeat(context, view)
    raise Unclear(
        "There is no question here yet." if parsed else "Ask me a probability question.",
        "Say “help” for everything that I can do.",
        suggestion=None if context.steps else "prior 1%, sensitivity 80%, false positive 9.6%",
    )


def _read_otherwise(text: str, error: Stuck | Unclear, context: Context) -> Reply:
    """What is not in the language may be a word problem, or a slip away from being in it."""
    from grammar.kinds.tables import mending as table_mending
    from grammar.mending import problem_with

    context.take_time()
    if isinstance(error, Stuck) and (plainer := known_names.within(error.piece)) != text:
        with suppress(Stuck):
            if isinstance(named := _parsed(plainer, commands=False), list):
                return _take(named, context)
    if context.data and (facts := table_mending.with_quotes(text, context.data)):
        return _take(facts, context)
    if len(text.split()) >= _FEWEST_WORDS_OF_PROSE and find_spec("bot.explain.prose"):
        reply: Reply | None = import_module("bot.explain.prose").read_problem(text, _answer_alone)
        if reply:
            return reply
    if context.data:
        table_mending.check_notation(text, context.data)
    raise problem_with(error.piece) if isinstance(error, Stuck) else error


def _answer_alone(message: str) -> Reply:
    """For a message that the word-problem reader wrote, which must not come back to it."""
    try:
        parsed = parse(message)
        if isinstance(parsed, list):
            return _take(parsed, Context())
    except Problem as problem:
        return complaint(problem, Context())
    except Stuck:
        pass
    return complaint(Unclear("I could not turn that into a question."), Context())
