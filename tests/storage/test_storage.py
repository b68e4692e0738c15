import asyncio
import sqlite3
from contextlib import closing, suppress

import pytest

from bot.boards.periods import over_everywhere_at
from bot.errors import CannotStart
from bot.storage import schema
from bot.storage.database import DatabaseUnavailable
from bot.storage.drivers import sqlite
from bot.storage.locks import Lock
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


async def test_a_commit_waits_for_the_disk(database, sqlite_file):
    assert await database.write("PRAGMA synchronous") == [{"synchronous": 2}]  # FULL


async def test_writes_that_wait_together_share_a_commit(database, sqlite_file):
    statements = []
    await database._writer.raw.set_trace_callback(statements.append)

    async def write(number):
        with suppress(sqlite3.IntegrityError):
            await database.write(INSERT, number)
        assert number in await stored(database)

    await asyncio.gather(*map(write, [1, 2, 2, 3]))
    assert statements.count("COMMIT") == 1


async def test_a_full_disk_fails_the_writes_that_it_undoes(database, sqlite_file):
    await database._writer.run("PRAGMA max_page_count = 1")
    outcomes = await asyncio.gather(
        database.write(INSERT, 1),
        database.write("INSERT INTO synced_commands VALUES (2, zeroblob(999999))"),
        database.write(INSERT, 3),
        return_exceptions=True,
    )
    assert list(map(type, outcomes)) == [DatabaseUnavailable, DatabaseUnavailable, list]
    assert await stored(database) == [3]


async def test_nobody_can_write_during_a_checkpoint(tmp_path, monkeypatch):
    """Before SQLite 3.51.3, a commit at the start of a checkpoint could be lost."""
    path, connect, could_write = tmp_path / "games.db", sqlite3.connect, []

    def try_to_write(statement):
        if "wal_checkpoint" in statement:
            with closing(connect(path, timeout=0)) as other:
                could_write.append(False)
                with suppress(sqlite3.OperationalError):
                    other.execute("BEGIN IMMEDIATE")
                    could_write[-1] = True

    def traced(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_trace_callback(try_to_write)
        return connection

    monkeypatch.setattr(sqlite3, "connect", traced)
    monkeypatch.setattr(sqlite, "_WRITES_BETWEEN_CHECKPOINTS", 10)
    log, sizes = tmp_path / "games.db-wal", []
    async with open_database(path) as database:
        assert await database.write("PRAGMA wal_autocheckpoint") == [{"wal_autocheckpoint": 0}]
        await database.flush_log()
        for number in range(40):
            await database.write(INSERT, number)
            sizes.append(log.stat().st_size)
    assert could_write == [False] * 5
    assert max(sizes[20:]) == max(sizes[10:20])


async def test_a_full_or_read_only_file_is_unavailable(database, sqlite_file):
    for limit, lifted in (
        ("max_page_count = 1", "max_page_count = 99999"),
        ("query_only = ON", "query_only = OFF"),
    ):
        await database._writer.run(f"PRAGMA {limit}")
        with pytest.raises(DatabaseUnavailable, match=r"full|readonly"):
            await database.write("INSERT INTO synced_commands VALUES (1, zeroblob(999999))")
        await database._writer.run(f"PRAGMA {lifted}")
    await database.check_writable()
    assert await stored(database) == []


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
    async with database.transaction(Lock.player(1)) as connection:
        with pytest.raises(TimeoutError):
            await database.transaction(Lock.player(1)).__aenter__()
        await connection.run(INSERT, 1)
    assert await stored(database) == [1]


async def test_a_single_statement_commits_and_gives_its_rows(database):
    assert await database.write(f"{INSERT} RETURNING 7 AS seven", 1) == [{"seven": 7}]
    assert await stored(database) == [1]


async def test_a_single_statement_never_joins_an_open_transaction(database):
    with suppress(ValueError):
        async with database.transaction() as connection:
            await connection.run(INSERT, 1)
            beside = asyncio.create_task(database.write(INSERT, 2))
            await asyncio.sleep(0.05)
            raise ValueError
    await beside
    assert await stored(database) == [2]


async def test_writes_queued_behind_a_lock_do_not_each_wait_for_it(database, address, sqlite_file):
    with closing(sqlite3.connect(address)) as other:
        other.execute("BEGIN IMMEDIATE")
        writes = (database.write(INSERT, number) for number in range(6))
        errors = await asyncio.gather(*writes, return_exceptions=True)
    assert {type(error) for error in errors} == {TimeoutError}
    assert "another process has locked it" not in map(str, errors[2:])


async def test_writes_given_up_behind_a_slow_one_are_never_made(database):
    async with database.transaction(lock := Lock.player(1)) as connection:
        await connection.run(INSERT, 1)
        cancelled = asyncio.create_task(database.write(INSERT, 2, lock=lock))
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(cancelled, 0.05)
        with pytest.raises(TimeoutError):
            await database.write(INSERT, 3, lock=lock)
    await database.write(INSERT, 4)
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


async def test_deals_of_dailies_and_races_move_to_one_table(address, monkeypatch):
    released = schema.migrations()[:4]
    with monkeypatch.context() as patch:
        patch.setattr(schema, "migrations", lambda: released)
        async with open_database(address) as old:
            await old.write("INSERT INTO dailies VALUES (20000, 11, 'draw', 3)")
            for row in (
                "1, 'golf', 5, 6, 22, 'draw', 4, 70",
                "2, 'golf', 5, 6, NULL, NULL, NULL, NULL",
            ):
                await old.write(f"INSERT INTO races VALUES ({row}, 80, 0, 0, 0)")
    async with open_database(address) as database:
        rows = await database.read("SELECT * FROM contest_deals ORDER BY mode")
        assert [tuple(row.values())[:6] for row in rows] == [
            ("daily", 20000, 11, "draw", 3, over_everywhere_at(20000)),
            ("race", 1, 22, "draw", 4, 80),
        ]
        assert len(await database.read("SELECT * FROM matches")) == 2


async def test_too_old_an_sqlite_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(CannotStart, match=r"SQLite 3\.35 or later"):
        await open_database(tmp_path / "games.db").__aenter__()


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
