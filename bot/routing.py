"""What a message is: a command, facts, a word problem, or a slip away from one of those."""

from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec

from bot import follow_ups, queries
from bot.answers import View, complaint
from bot.context import Context
from bot.document import Reply
from grammar import kinds, known_names
from grammar.language.message import Command, Fact, Request
from grammar.lexer import Stuck
from grammar.parser import parse
from grammar.problems import Doubt, Invalid, Misfit, Problem, Refused, Reworded, Unclear

_FEWEST_WORDS_OF_PROSE = 8
_FEWEST_WORDS_OF_A_STORY = 20
_MOST_IDIOMS = 3


def route(text: str, context: Context, commands: bool = True, hint: Misfit | None = None) -> Reply:
    """`hint` is what to say if the text cannot be read."""
    if context.awaits_yes_or_no:
        return queries.take(text, context, route)
    if context.steps and ":" in context.steps[-1]:
        text = _with_known_names(text, context.steps[-1])
    try:
        parsed = _parsed(text, commands) if text else []
    except Doubt:
        raise
    except (Stuck, Unclear) as error:
        return _read_otherwise(text, hint or error, context)
    if not parsed and "thank" in text.lower():
        raise Unclear("You're welcome.", "Send a change, or a new question, whenever you like.")
    if isinstance(parsed, Command):
        return _obey(parsed, text, context)
    return _as_story(parsed, text, context) or _take(parsed, context)


def answer_afresh(question: str, context: Context) -> Reply:
    """The reply to a question that stands inside a command."""
    try:
        return route(question, context._replace(steps=()), commands=False)
    except Problem as problem:
        return complaint(problem, Context())


def _with_known_names(text: str, earlier: str) -> str:
    """A new word problem may use the last question's names, and must stay as it was typed."""
    if len(text.split()) < _FEWEST_WORDS_OF_A_STORY:
        return known_names.spelt_out(text, earlier)
    with suppress(Stuck, Problem):
        parse(plainer := known_names.spelt_out(text, earlier))
        return plainer
    return text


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
        return route(text, context, commands=False)
    try:
        reply: Reply = import_module(module).run(command.argument, context)
    except Misfit as misfit:
        return route(text, context, commands=False, hint=misfit)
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
    if reply := _as_word_problem(text, context):
        return reply
    if context.data:
        table_mending.check_notation(text, context.data)
    raise problem_with(error.piece) if isinstance(error, Stuck) else error


def _as_story(parsed: list[Fact], text: str, context: Context) -> Reply | None:
    """A word problem may pass for the language, as "heart disease" does for a card."""
    is_told = text.endswith("?") or len(text.split()) >= _FEWEST_WORDS_OF_A_STORY
    if context.data or not (". " in text and is_told):
        return None
    try:
        kinds.resolve(parsed)
    except (Doubt, Invalid, Refused):
        return None
    except Unclear:
        reply = _as_word_problem(text, context)
        return reply if reply and reply.status == "answered" else None
    return None


def _as_word_problem(text: str, context: Context) -> Reply | None:
    if len(text.split()) < _FEWEST_WORDS_OF_PROSE:
        return None
    from bot.explain.prose import read_problem

    context.take_time()
    return read_problem(text, _answer_alone)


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
