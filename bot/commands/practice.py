"""`practice` and `practice TOPIC`."""

from bot.context import Context
from bot.document import Reply
from bot.study.practice import pose
from bot.study.session import Session
from bot.study.stories import topics_named


def run(argument: str, context: Context) -> Reply:
    return pose(Session(topics=topics_named(argument)), "steps", context)
