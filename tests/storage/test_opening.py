import asyncio

from bot.storage.database import Database


async def test_several_can_open_a_new_sqlite_file_at_once(tmp_path):
    def journal_mode(connection):
        return connection.exec_driver_sql("PRAGMA journal_mode").scalar()

    for attempt in range(40):
        databases = [Database(f"sqlite:///{tmp_path}/{attempt}.db") for _ in range(4)]
        try:
            modes = await asyncio.gather(*(each.run(journal_mode) for each in databases))
        finally:
            for each in databases:
                each.close()
        assert modes == ["wal"] * 4
