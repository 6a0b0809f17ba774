"""Quiz rounds, their guesses, and each person's results."""

from alembic import op
from sqlalchemy import JSON, Column, Double, Integer, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "rounds",
        Column("team", Text, primary_key=True),
        Column("id", Text, primary_key=True),
        Column("channel", Text, nullable=False),
        Column("host", Text),
        Column("quiz", JSON, nullable=False),
        Column("started", Double, nullable=False),
        Column("card", Text),
        Column("shown", Integer, nullable=False),
        Column("stage", Text, nullable=False),
        Column("expires", Double, nullable=False),
    )
    op.create_table(
        "guesses",
        Column("team", Text, primary_key=True),
        Column("round", Text, primary_key=True),
        Column("person", Text, primary_key=True),
        Column("value", Text, nullable=False),
        Column("made", Double, nullable=False),
        Column("expires", Double, nullable=False),
    )
    op.create_table(
        "results",
        Column("team", Text, primary_key=True),
        Column("person", Text, primary_key=True),
        Column("problem", Text, primary_key=True),
        Column("channel", Text),
        Column("verdict", Text, nullable=False),
        Column("points", Integer, nullable=False),
        Column("expires", Double, nullable=False),
    )
    op.create_index("results_by_channel", "results", ["team", "channel"])
