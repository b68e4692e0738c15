"""SQLite: one connection writes, and others read."""

import asyncio
import os
import re
import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager
from functools import lru_cache
from pathlib import Path

import aiosqlite

from bot.errors import CannotStart
from bot.storage.database import PATIENCE_SECONDS, Connection, Database, Row

ERRORS = (OSError, sqlite3.Error)
# The first with RETURNING and DROP COLUMN.
_OLDEST = (3, 35)
_PRAGMAS = ("journal_mode = WAL", "synchronous = NORMAL", "foreign_keys = ON", "secure_delete = ON")


class SqliteConnection(Connection):
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self.raw = connection

    async def run(self, sql: str, *values: object) -> list[Row]:
        with _busy_as_timeout():
            return list(map(dict, await self.raw.execute_fetchall(_numbered(sql), values)))


class Sqlite(Database):
    def __init__(
        self, writer: SqliteConnection, reader: SqliteConnection, reporter: SqliteConnection
    ) -> None:
        self._writer, self._reader, self._reporter = writer, reader, reporter
        # Tasks that share a connection share its transaction, so they must take turns.
        self._writing = asyncio.Lock()

    async def read(self, sql: str, *values: object) -> list[Row]:
        return await self._reader.run(sql, *values)

    async def report(self, sql: str, *values: object) -> list[Row]:
        return await self._reporter.run(sql, *values)

    @asynccontextmanager
    async def transaction(self, *, alone: bool = True) -> AsyncIterator[Connection]:
        async with asyncio.timeout(PATIENCE_SECONDS):
            await self._writing.acquire()
        try:
            await self._writer.run("BEGIN IMMEDIATE")
            yield self._writer
            await self._writer.raw.commit()
        except BaseException:
            # The connection's thread works in order: once queued, this runs before the next
            # task's BEGIN, even if this task is cancelled again.
            await self._writer.raw.rollback()
            raise
        finally:
            self._writing.release()

    async def flush_log(self) -> None:
        # A long read, such as a backup, prevents it. Moves wait on this, so it soon gives up.
        async with self._writing:
            await self._writer.raw.executescript(
                f"""PRAGMA busy_timeout = 100; PRAGMA wal_checkpoint(TRUNCATE);
                PRAGMA busy_timeout = {PATIENCE_SECONDS * 1000:.0f}"""
            )


@asynccontextmanager
async def connect(path: Path) -> AsyncIterator[Database]:
    if sqlite3.sqlite_version_info < _OLDEST:
        raise CannotStart(
            f"SQLite 3.35 or later is needed, and this Python has {sqlite3.sqlite_version}: "
            "use a newer Python, or PostgreSQL."
        )
    # A mistyped folder is not made: it would look as if every game had gone.
    path.parent.stat()
    # If aiosqlite fails to open it, its thread outlives the loop and prints a traceback.
    sqlite3.connect(path).close()
    async with AsyncExitStack() as stack:
        connections = []
        for _ in ("writer", "reader", "reporter"):
            opening = aiosqlite.connect(path, timeout=PATIENCE_SECONDS, isolation_level=None)
            connection = await stack.enter_async_context(opening)
            connection.row_factory = sqlite3.Row
            for pragma in _PRAGMAS:
                await connection.execute_fetchall(f"PRAGMA {pragma}")
            connections.append(SqliteConnection(connection))
        yield Sqlite(*connections)


def snapshot(source: Path, target: Path) -> None:
    """A consistent copy of a database that may be in use. It appears whole or not at all."""
    partial = target.with_name(f"{target.name}.{os.getpid()}.part")
    try:
        partial.touch(0o600, exist_ok=False)
        with closing(sqlite3.connect(source)) as live:
            live.execute("SELECT version FROM schema_version").fetchall()  # Is it one of ours?
            live.execute("VACUUM INTO ?", [str(partial)])
        with partial.open("rb+") as written:
            os.fsync(written.fileno())
        partial.rename(target)
    finally:
        partial.unlink(missing_ok=True)


@contextmanager
def _busy_as_timeout() -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise TimeoutError("another process has locked it") from error
        raise


@lru_cache(maxsize=256)
def _numbered(sql: str) -> str:
    """SQLite would bind `$1` by order of appearance, so it gets `?1`."""
    return re.sub(r"\$(?=\d)", "?", sql)
