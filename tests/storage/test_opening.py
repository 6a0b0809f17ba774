import asyncio
import sqlite3
from contextlib import closing

from bot.storage.database import Database


async def test_a_new_sqlite_file_opens_once_another_writer_lets_go(tmp_path):
    def journal_mode(connection):
        return connection.exec_driver_sql("PRAGMA journal_mode").scalar()

    path = tmp_path / "new.db"
    with (
        closing(sqlite3.connect(path)) as other,
        closing(Database(f"sqlite:///{path}")) as database,
    ):
        other.execute("BEGIN IMMEDIATE")
        asyncio.get_running_loop().call_later(0.2, other.rollback)
        assert await database.run(journal_mode) == "wal"
