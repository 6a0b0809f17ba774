"""A yes-or-no question that the bot has put, kept as a step so that a typed "yes" will do."""

import json
import re

from bot.context import Context
from grammar.problems import Unclear

_OPENING = "query "
_YES = re.compile(r"(?i)(?:y|yes|yeah|yep)(?:,? (?:it|they) (?:is|was|did|are))?[.!]*")
_NO = re.compile(r"(?i)(?:n|no|nope|(?:no,? )?(?:the )?opposite)[.!]*")


def as_step(if_yes: str, if_no: str | None) -> str:
    return _OPENING + json.dumps([if_yes, if_no])


def settled(text: str, context: Context) -> tuple[str, Context]:
    """The message that an answer stands for. Any other message starts afresh."""
    if not (context.steps and context.steps[-1].startswith(_OPENING + "[")):
        return text, context
    if_yes, if_no = json.loads(context.steps[-1].removeprefix(_OPENING))
    meant = if_yes if _YES.fullmatch(text) else if_no if _NO.fullmatch(text) else text
    if meant is None:
        raise Unclear("Then I need more figures.", f"Add them to this, and send it: {if_yes}")
    return meant, context._replace(steps=())
