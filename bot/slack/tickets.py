"""Buttons that carry all that a click needs, so that they outlive the process that made them.

A value is the message and its steps, as JSON. Whoever forges one gains only what they could have
typed. A ticket that is too long, or that names a table, is stored and the value is its key.
"""

import hashlib
import json
import re
from json.encoder import encode_basestring_ascii as quote

from bot.document import Button
from bot.slack import blocks
from bot.storage import tickets
from bot.storage.conversations import State
from bot.storage.database import Database
from bot.storage.schema import Json
from bot.storage.tickets import Ticket

VALUE = 2000
_KEY = re.compile(r"[0-9a-f]{64}")


class Issuer:
    """Makes the buttons of one reply. `save` must follow."""

    def __init__(self, team: str, person: str, state: State) -> None:
        self._team, self._person, self._state = team, person, state
        self._afresh = State(table=state.table)
        self._unsaved: dict[str, Ticket] = {}

    def element(self, button: Button) -> Json:
        state = self._state if button.does == "follow up" else self._afresh
        return blocks.button(button.label, button.does, self.value(button.message, state))

    def value(self, message: str, state: State) -> str:
        value = f"[{','.join(map(quote, (message, *state.steps)))}]"
        if len(value) <= VALUE and state.table is None:
            return value
        key = hashlib.sha256(json.dumps([self._person, value, state.table]).encode()).hexdigest()
        self._unsaved[key] = Ticket(message, state)
        return key

    async def save(self, database: Database) -> None:
        if self._unsaved:
            await database.promptly(tickets.save, self._team, self._person, self._unsaved)


async def redeem(database: Database, team: str, value: str) -> Ticket | None:
    """None if the value has expired, or was never one of ours."""
    if _KEY.fullmatch(value):
        return await database.promptly(tickets.find, team, value)
    try:
        parts = json.loads(value)
    except (ValueError, RecursionError):
        return None
    if isinstance(parts, list) and parts and all(isinstance(part, str) for part in parts):
        return Ticket(parts[0], State(tuple(parts[1:])))
    return None
