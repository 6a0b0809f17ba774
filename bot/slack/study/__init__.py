"""Study groups in Slack: a round from its card to its reveal, practice, and people's records."""

from slack_bolt.async_app import AsyncApp

from bot.slack.desk import Desk
from bot.slack.study import guessing, hosting, practising, records, revealing


def register(app: AsyncApp, desk: Desk) -> None:
    for part in (hosting, guessing, revealing, practising, records):
        part.register(app, desk)
