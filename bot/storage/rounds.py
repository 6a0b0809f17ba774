"""Quiz rounds, and the guesses that wait for their reveal."""

from typing import Literal, NamedTuple

from flint import fmpq
from sqlalchemy import Connection, delete, func, select, update

from bot.storage.database import insert
from bot.storage.schema import THREAD_LIFE, guesses, rounds


class Closed(Exception):
    """The round takes no more guesses."""


class Round(NamedTuple):
    team: str
    id: str
    channel: str
    host: str | None
    quiz: list[str]
    started: float
    card: str | None = None
    """Slack's id for its message."""
    shown: int = 0
    """How many guesses the card says that there are."""
    stage: Literal["open", "closed", "revealed"] = "open"


class Guess(NamedTuple):
    team: str
    round: str
    person: str
    value: fmpq
    made: float


def start(connection: Connection, new: Round) -> Round:
    """The round with this id: the one given, unless there is one already."""
    row = {**new._asdict(), "expires": new.started + THREAD_LIFE}
    connection.execute(insert(connection, rounds).on_conflict_do_nothing(), row)
    return find(connection, new.team, new.id) or new


def find(connection: Connection, team: str, id: str) -> Round | None:
    row = connection.execute(select(rounds).filter_by(team=team, id=id)).first()
    return Round(*row[:-1]) if row else None


def find_by_card(
    connection: Connection, team: str, id: str, channel: str, card: str
) -> Round | None:
    """None unless this message is the round's card. After a crash, a click is what tells us."""
    found = find(connection, team, id)
    if found is None or found.channel != channel or found.card not in (None, card):
        return None
    if found.card is None:
        change(connection, found, card=card)
    return found._replace(card=card)


def change(connection: Connection, round: Round, **fields: object) -> None:
    connection.execute(update(rounds).filter_by(team=round.team, id=round.id).values(fields))


def guess(connection: Connection, new: Guess) -> None:
    # The lock makes `close` wait, so a guess is either counted or refused.
    open = select(rounds.c.expires).filter_by(team=new.team, id=new.round, stage="open")
    if (expires := connection.scalar(open.with_for_update(read=True))) is None:
        raise Closed
    row = {**new._asdict(), "value": str(new.value), "expires": expires}
    # A write that stalled must not land on top of the guess that replaced it.
    connection.execute(
        insert(connection, guesses)
        .values(row)
        .on_conflict_do_update(
            index_elements=list(guesses.primary_key), set_=row, where=guesses.c.made < new.made
        )
    )


def count(connection: Connection, round: Round) -> int:
    counting = select(func.count()).select_from(guesses).filter_by(team=round.team, round=round.id)
    return connection.scalar(counting) or 0


def close(connection: Connection, round: Round) -> dict[str, fmpq]:
    """Take no more guesses, and return each person's last."""
    change(connection, round, stage="closed")
    made = select(guesses.c.person, guesses.c.value).filter_by(team=round.team, round=round.id)
    return {person: fmpq(value) for person, value in connection.execute(made.order_by("person"))}


def finish(connection: Connection, round: Round) -> None:
    """Once the reveal is posted, neither the question nor the guesses are needed."""
    change(connection, round, stage="revealed", quiz=[])
    connection.execute(delete(guesses).filter_by(team=round.team, round=round.id))


def disown(connection: Connection, team: str, person: str) -> None:
    connection.execute(update(rounds).filter_by(team=team, host=person).values(host=None))
