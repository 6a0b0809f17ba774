"""`scores`, where nothing is stored. In Slack, `bot.slack.study` answers it."""

from bot.context import Context
from bot.document import Reply
from bot.study.records import only_in_slack


def run(argument: str, context: Context) -> Reply:
    raise only_in_slack("scores", argument)
