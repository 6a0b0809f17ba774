"""How each person did at each problem, in a round or in practice."""

import time
from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from bot.storage.database import insert
from bot.storage.schema import DAY, results

RESULT_LIFE = 365 * DAY


class Result(NamedTuple):
    team: str
    person: str
    problem: str
    channel: str | None
    verdict: str
    points: int


class Standing(NamedTuple):
    person: str
    points: int
    rounds: int


def save(connection: Connection, new: Iterable[Result]) -> None:
    """Only a person's first result at a problem counts."""
    if rows := [{**result._asdict(), "expires": time.time() + RESULT_LIFE} for result in new]:
        connection.execute(insert(connection, results).on_conflict_do_nothing(), rows)


def history(connection: Connection, team: str, person: str) -> list[Result]:
    """Oldest first."""
    theirs = select(results).filter_by(team=team, person=person).order_by(results.c.expires)
    return [Result(*row[:-1]) for row in connection.execute(theirs)]


def standings(connection: Connection, team: str, channel: str) -> list[Standing]:
    """Best first."""
    points, rounds = func.sum(results.c.points), func.count()
    table = select(results.c.person, points, rounds).filter_by(team=team, channel=channel)
    ranked = table.group_by(results.c.person).order_by(points.desc(), rounds, results.c.person)
    return [Standing(*row) for row in connection.execute(ranked)]
