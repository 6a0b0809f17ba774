"""The tables. `bot.storage.retention` relies on the names `team`, `person` and `expires`."""

from typing import Any

from sqlalchemy import JSON, BigInteger, Column, Double, Index, Integer, MetaData, Table, Text

Json = dict[str, Any]

MINUTE = 60
DAY = 24 * 60 * MINUTE
THREAD_LIFE = 90 * DAY

metadata = MetaData()

jobs = Table(
    "jobs",
    metadata,
    Column("position", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("team", Text, nullable=False),
    Column("id", Text, nullable=False),
    Column("lane", Text),  # Null once the job is done, like its payload.
    Column("kind", Text, nullable=False),
    Column("payload", JSON(none_as_null=True)),
    Column("expires", Double, nullable=False),
    Index("jobs_by_id", "team", "id", unique=True),
    Index("jobs_by_lane", "lane", "team", "position"),
)

leases = Table(
    "leases",
    metadata,
    Column("team", Text, primary_key=True),
    Column("lane", Text, primary_key=True),
    Column("holder", Text, nullable=False),
    Column("until", Double, nullable=False),
)

conversations = Table(
    "conversations",
    metadata,
    Column("team", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("person", Text),  # Null for a channel's thread, which is everyone's.
    Column("state", JSON, nullable=False),
    Column("question", Text),
    Column("expires", Double, nullable=False),
)

answers = Table(
    "answers",
    metadata,
    Column("team", Text, primary_key=True),
    Column("question", Text, primary_key=True),
    Column("person", Text, nullable=False),
    Column("edited", Text, nullable=False),
    Column("reply", Text, nullable=False),
    Column("before", JSON, nullable=False),
    Column("expires", Double, nullable=False),
)

tickets = Table(
    "tickets",
    metadata,
    Column("team", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("person", Text, nullable=False),
    Column("ticket", JSON, nullable=False),
    Column("expires", Double, nullable=False),
)

installations = Table(
    "installations",
    metadata,
    Column("team", Text, primary_key=True),
    Column("token", Text, nullable=False),
    Column("bot_id", Text, nullable=False),
    Column("bot_user", Text, nullable=False),
    Column("installed", Double, nullable=False),
)

oauth_states = Table(
    "oauth_states",
    metadata,
    Column("state", Text, primary_key=True),
    Column("expires", Double, nullable=False),
)

rounds = Table(
    "rounds",
    metadata,
    Column("team", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("channel", Text, nullable=False),
    Column("host", Text),  # Not `person`: the round goes on for the others if its host is erased.
    Column("quiz", JSON, nullable=False),
    Column("started", Double, nullable=False),
    Column("card", Text),
    Column("shown", Integer, nullable=False),
    Column("stage", Text, nullable=False),
    Column("expires", Double, nullable=False),
)

guesses = Table(
    "guesses",
    metadata,
    Column("team", Text, primary_key=True),
    Column("round", Text, primary_key=True),
    Column("person", Text, primary_key=True),
    Column("value", Text, nullable=False),
    Column("made", Double, nullable=False),
    Column("expires", Double, nullable=False),
)

results = Table(
    "results",
    metadata,
    Column("team", Text, primary_key=True),
    Column("person", Text, primary_key=True),
    Column("problem", Text, primary_key=True),
    Column("channel", Text),  # Null for practice.
    Column("verdict", Text, nullable=False),
    Column("points", Integer, nullable=False),
    Column("expires", Double, nullable=False),
    Index("results_by_channel", "team", "channel"),
)
