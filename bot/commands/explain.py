"""`explain TERM`, from the entries in glossary.toml."""

from bot.context import Context
from bot.conversation import reply_to
from bot.document import Reply


def run(argument: str, context: Context) -> Reply:
    return reply_to(f"{argument}; show working", context)
