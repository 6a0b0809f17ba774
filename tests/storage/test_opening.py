import asyncio
import sqlite3
import threading
from contextlib import closing

from bot.storage.database import Database


async def test_a_new_sqlite_file_opens_once_another_writer_lets_go(tmp_path):
    def journal_mode(connection):
        return connection.exec_driver_sql("PRAGMA journal_mode").scalar()

    path = tmp_path / "new.db"
    database = Database(f"sqlite:///{path}")
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        asyncio.get_running_loop().call_later(0.2, other.rollback)
        assert await database.run(journal_mode) == "wal"
    await database.close()


async def test_closing_waits_for_a_transaction_without_stopping_the_event_loop(database):
    begun, let_go = threading.Event(), threading.Event()

    def wait_to_be_let_go(_):
        begun.set()
        return let_go.wait(10)

    transaction = asyncio.create_task(database.run(wait_to_be_let_go))
    await asyncio.to_thread(begun.wait)
    asyncio.get_running_loop().call_later(0.05, let_go.set)
    await database.close()
    assert let_go.is_set()
    assert await transaction
