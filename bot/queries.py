"""A yes-or-no question that the bot has put, kept as a step so that a typed answer will do."""

import json
import re
from collections.abc import Callable
from typing import NamedTuple

from bot.answers import complaint
from bot.context import QUERY, Context
from bot.document import Actions, Button, Headline, Reply
from grammar.problems import Problem, Unclear

_PADDING = r"(?:\W+(?:it|they|he|she|that|is|was|were|are|did|does|has|please|thanks|indeed))*"
_YES = re.compile(
    rf"(?i)(?:y|yes|yeah|yep|yup|sure|true|correct|(?:that's )?right|👍|:\+1:){_PADDING}"
    r"(?:\W+no overlap)?[.!]*"
)
_NO = re.compile(
    rf"(?i)(?:(?:n|no|nope|nah|false){_PADDING}(?:n't| not)?|(?:no\W+)?(?:the )?opposite)[.!]*"
)
_MOST_WORDS_OF_AN_ANSWER = 7


class Query(NamedTuple):
    text: str
    if_yes: str
    """The message that a yes stands for."""
    if_no: str | None
    """None if a no leaves the problem without an answer."""
    draft: str

    @property
    def ways(self) -> dict[str, str]:
        return {"Yes": self.if_yes} | ({"No, the opposite": self.if_no} if self.if_no else {})

    @property
    def actions(self) -> Actions:
        buttons = [Button(answer, message) for answer, message in self.ways.items()]
        return Actions([*buttons, Button("Something else", self.draft, "edit")])

    @property
    def steps(self) -> tuple[str, ...]:
        return (QUERY + json.dumps(self),)


def take(text: str, context: Context, read: Callable[[str, Context], Reply]) -> Reply:
    """What is no answer starts afresh or, if it is too short for that, gets the question again."""
    query = Query(*json.loads(context.steps[-1].removeprefix(QUERY)))
    meant = query.if_yes if _YES.fullmatch(text) else query.if_no if _NO.fullmatch(text) else text
    if meant is None:
        raise Unclear("Then I need more figures.", f"Add them to this, and send it: {query.draft}")
    afresh = context._replace(steps=())
    try:
        reply = read(meant, afresh)
    except Problem as problem:
        reply = complaint(problem, afresh)
    if reply.status == "unclear" and len(meant.split()) <= _MOST_WORDS_OF_AN_ANSWER:
        return Reply("unclear", [Headline(f"Please answer yes or no. {query.text}"), query.actions])
    reply.afresh &= meant == text
    return reply
