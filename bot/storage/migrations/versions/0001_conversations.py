"""Jobs, conversations, buttons and installations."""

from alembic import op
from sqlalchemy import JSON, BigInteger, Column, Double, Integer, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "jobs",
        Column("position", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
        Column("team", Text, nullable=False),
        Column("id", Text, nullable=False),
        Column("lane", Text),
        Column("kind", Text, nullable=False),
        Column("payload", JSON),
        Column("expires", Double, nullable=False),
    )
    op.create_index("jobs_by_id", "jobs", ["team", "id"], unique=True)
    op.create_index("jobs_by_lane", "jobs", ["lane", "team", "position"])
    op.create_table(
        "leases",
        Column("team", Text, primary_key=True),
        Column("lane", Text, primary_key=True),
        Column("holder", Text, nullable=False),
        Column("until", Double, nullable=False),
    )
    op.create_table(
        "conversations",
        Column("team", Text, primary_key=True),
        Column("key", Text, primary_key=True),
        Column("person", Text),
        Column("state", JSON, nullable=False),
        Column("question", Text),
        Column("expires", Double, nullable=False),
    )
    op.create_table(
        "answers",
        Column("team", Text, primary_key=True),
        Column("question", Text, primary_key=True),
        Column("person", Text, nullable=False),
        Column("edited", Text, nullable=False),
        Column("reply", Text, nullable=False),
        Column("before", JSON, nullable=False),
        Column("expires", Double, nullable=False),
    )
    op.create_table(
        "tickets",
        Column("team", Text, primary_key=True),
        Column("key", Text, primary_key=True),
        Column("person", Text, nullable=False),
        Column("ticket", JSON, nullable=False),
        Column("expires", Double, nullable=False),
    )
    op.create_table(
        "installations",
        Column("team", Text, primary_key=True),
        Column("token", Text, nullable=False),
        Column("bot_id", Text, nullable=False),
        Column("bot_user", Text, nullable=False),
        Column("installed", Double, nullable=False),
    )
    op.create_table(
        "oauth_states",
        Column("state", Text, primary_key=True),
        Column("expires", Double, nullable=False),
    )
