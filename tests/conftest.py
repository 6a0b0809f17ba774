"""Real databases, and the real app connected to the stand-in for Slack."""

import os
import uuid

import pytest
from sqlalchemy import create_engine, make_url

from bot.storage.database import Database
from tests.slack.double import Person, Slack
from tests.slack.hosting import Bot


@pytest.fixture
def database_url(request, tmp_path):
    """An empty database: SQLite, or each kind in turn for a test marked `both_databases`."""
    if getattr(request, "param", "sqlite") == "sqlite":
        yield f"sqlite:///{tmp_path}/bayesbot.db"
        return
    if "TEST_POSTGRES_URL" not in os.environ:
        pytest.skip("needs PostgreSQL: set TEST_POSTGRES_URL, or use .ci/run")
    server = make_url(os.environ["TEST_POSTGRES_URL"])
    admin = create_engine(server.set(drivername="postgresql+psycopg"), isolation_level="AUTOCOMMIT")
    name = f"test_{uuid.uuid4().hex}"
    with admin.connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name}")
        yield server.set(drivername="postgres", database=name).render_as_string(hide_password=False)
        connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")
    admin.dispose()


@pytest.fixture
async def database(database_url):
    opened = Database(database_url)
    await opened.migrate()
    yield opened
    await opened.close()


@pytest.fixture
async def slack():
    async with Slack() as double:
        yield double
    assert double.violations == []


@pytest.fixture
async def bot(request, slack, database_url):
    """The app in this process: over HTTP, or each way in turn if marked `both_transports`."""
    async with Bot(slack, database_url, getattr(request, "param", "http")) as hosted:
        yield hosted


@pytest.fixture
def alice(slack, bot):
    return Person(slack, "UALICE")


@pytest.fixture
def bob(slack, bot):
    return Person(slack, "UBOB")
