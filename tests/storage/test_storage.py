import asyncio
import sqlite3
import threading
from contextlib import closing, suppress

import pytest

from bot.errors import CannotStart
from bot.storage import schema
from bot.storage.schema import open_database

pytestmark = pytest.mark.storage

INSERT = "INSERT INTO synced_commands VALUES ($1, 'x')"


async def stored(database):
    return [
        row["application_id"]
        for row in await database.read("SELECT * FROM synced_commands ORDER BY 1")
    ]


async def test_it_writes_ahead(database, sqlite_file):
    assert await database.read("PRAGMA journal_mode") == [{"journal_mode": "wal"}]


async def test_placeholders_bind_by_number(database):
    assert await database.read("SELECT CAST($2 AS TEXT) AS b, $1 + 0 AS a", 1, "$1") == [
        {"b": "$1", "a": 1}
    ]


async def test_one_task_failing_does_not_erase_anothers_write(database):
    async def write(number):
        async with database.transaction() as connection:
            await connection.run(INSERT, number)
            if number % 2:
                raise ValueError

    await asyncio.gather(*map(write, range(6)), return_exceptions=True)
    assert await stored(database) == [0, 2, 4]


async def test_half_a_transaction_is_never_read_and_cancelling_drops_it(database):
    written = asyncio.Event()

    async def write_and_hang():
        async with database.transaction() as connection:
            await connection.run(INSERT, 1)
            written.set()
            await asyncio.Event().wait()

    task = asyncio.create_task(write_and_hang())
    await written.wait()
    assert await stored(database) == []
    task.cancel()
    await asyncio.sleep(0)
    task.cancel()
    async with database.transaction() as connection:
        await connection.run(INSERT, 2)
    assert await stored(database) == [2]


async def test_a_write_does_not_queue_for_ever(database):
    async with database.transaction() as connection:
        with pytest.raises(TimeoutError):
            await database.transaction().__aenter__()
        await connection.run(INSERT, 1)
    assert await stored(database) == [1]


def inserting(number, then=None):
    async def work(connection):
        await connection.run(INSERT, number)
        if then:
            raise then
        return number

    return work


async def test_work_done_whole_commits_or_rolls_back_by_itself(database):
    failure = ValueError()
    writes = (database.transact(inserting(n, failure if n % 2 else None)) for n in range(4))
    assert await asyncio.gather(*writes, return_exceptions=True) == [0, failure, 2, failure]
    assert await stored(database) == [0, 2]


async def test_a_single_statement_commits_and_gives_its_rows(database):
    assert await database.write(f"{INSERT} RETURNING 7 AS seven", 1) == [{"seven": 7}]
    assert await stored(database) == [1]


async def test_work_done_whole_never_joins_an_open_transaction(database):
    with suppress(ValueError):
        async with database.transaction() as connection:
            await connection.run(INSERT, 1)
            beside = asyncio.create_task(database.transact(inserting(2)))
            await asyncio.sleep(0.05)
            raise ValueError
    await beside
    assert await stored(database) == [2]


async def test_work_that_awaits_anything_else_is_refused_and_undone(database, sqlite_file):
    async def work(connection):
        await connection.run(INSERT, 1)
        await asyncio.sleep(0)

    with pytest.raises(RuntimeError, match="only its connection"):
        await database.transact(work)
    await database.transact(inserting(2))
    assert await stored(database) == [2]


async def test_writes_queued_behind_a_lock_do_not_each_wait_for_it(database, address, sqlite_file):
    with closing(sqlite3.connect(address)) as other:
        other.execute("BEGIN IMMEDIATE")
        writes = (database.transact(inserting(number)) for number in range(6))
        errors = await asyncio.gather(*writes, return_exceptions=True)
    assert {type(error) for error in errors} == {TimeoutError}
    assert "another process has locked it" not in map(str, errors[2:])


async def test_writes_given_up_behind_a_slow_one_are_never_made(database, sqlite_file):
    begun, disk = threading.Event(), threading.Event()

    async def slow(connection):
        begun.set()
        assert disk.wait(20)
        await connection.run(INSERT, 1)

    first, cancelled = map(asyncio.create_task, map(database.transact, [slow, inserting(2)]))
    await asyncio.to_thread(begun.wait)
    cancelled.cancel()
    late = database.transact(inserting(3)), database.transaction().__aenter__()
    errors = await asyncio.gather(*late, return_exceptions=True)
    assert {type(error) for error in errors} == {TimeoutError}
    disk.set()
    await first
    await database.transact(inserting(4))
    assert await stored(database) == [1, 4]


async def test_a_failed_migration_leaves_the_database_as_it_was(address, monkeypatch):
    path, scripts = address, schema.migrations()
    async with open_database(path):
        pass
    monkeypatch.setattr(schema, "migrations", lambda: [*scripts, "DROP TABLE steps; nonsense"])
    with pytest.raises(CannotStart):
        await open_database(path).__aenter__()
    monkeypatch.undo()
    async with open_database(path) as database:
        assert await database.read("SELECT * FROM steps") == []


async def test_a_database_from_a_newer_release_is_left_alone(tmp_path):
    async with open_database(tmp_path / "games.db") as database, database.transaction() as writer:
        await writer.run("UPDATE schema_version SET version = 999")
    with pytest.raises(CannotStart, match="from a newer release"):
        await open_database(tmp_path / "games.db").__aenter__()
    with closing(sqlite3.connect(tmp_path / "games.db")) as connection:
        assert connection.execute("SELECT version FROM schema_version").fetchall() == [(999,)]


@pytest.mark.parametrize("name", [".", "notes.txt", "notes.txt/games.db", "absent/games.db"])
async def test_a_path_that_cannot_hold_a_database(tmp_path, name):
    (tmp_path / "notes.txt").write_text("Not a database. " * 100)
    with pytest.raises(CannotStart, match="cannot be opened for writing"):
        await open_database(tmp_path / name).__aenter__()
    assert (tmp_path / "notes.txt").read_text() == "Not a database. " * 100
