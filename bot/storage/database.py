"""Connections and transactions."""

import asyncio
import itertools
import re
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any

import aiosqlite

Row = dict[str, Any]
# Runs SQL with values, inside a transaction or not.
Query = Callable[..., Awaitable[list[Row]]]
# Discord waits 3 seconds for an answer, so a write waits this long for its turn, and this long
# again for a locked file.
PATIENCE_SECONDS = 1.2
_ROWS_A_STATEMENT = 30
_PRAGMAS = ("journal_mode = WAL", "synchronous = NORMAL", "foreign_keys = ON", "secure_delete = ON")


class Connection:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def run(self, sql: str, *values: object) -> list[Row]:
        """SQLite would bind `$1` by order of appearance, so it gets `?1`."""
        rows = await self._connection.execute_fetchall(re.sub(r"\$(?=\d)", "?", sql), values)
        return [dict(row) for row in rows]

    async def put(
        self, table: str, rows: Sequence[Row], key: Sequence[str] = (), changing: Sequence[str] = ()
    ) -> None:
        """Insert rows. One whose `key` is taken sets the columns `changing`, or else all it has."""
        for start in range(0, len(rows), _ROWS_A_STATEMENT):
            batch, columns = rows[start : start + _ROWS_A_STATEMENT], list(rows[0])
            numbers = (f"${number}" for number in itertools.count(1))
            slots = ", ".join(f"({', '.join(next(numbers) for _ in columns)})" for _ in batch)
            sql = f"INSERT INTO {table} ({', '.join(columns)}) VALUES {slots}"
            if key:
                changes = (f"{c} = excluded.{c}" for c in changing or columns if c not in key)
                sql += f" ON CONFLICT ({', '.join(key)}) DO UPDATE SET {', '.join(changes)}"
            await self.run(sql, *(row[column] for row in batch for column in columns))


class Database:
    """One connection writes and others read, so no reader sees half a transaction."""

    def __init__(
        self,
        writer: aiosqlite.Connection,
        reader: aiosqlite.Connection,
        reporter: aiosqlite.Connection,
    ) -> None:
        self._writer = writer
        self._writing = asyncio.Lock()
        self._reader, self._reporter = Connection(reader), Connection(reporter)

    async def read(self, sql: str, *values: object) -> list[Row]:
        return await self._reader.run(sql, *values)

    async def report(self, sql: str, *values: object) -> list[Row]:
        """A read that no move has to wait behind."""
        return await self._reporter.run(sql, *values)

    async def flush_log(self) -> None:
        """Until the write-ahead log is emptied, it still holds what has been deleted.

        A long read, such as a backup, prevents it. Moves wait on this, so it soon gives up.
        """
        async with self._writing:
            await self._writer.executescript(
                f"""PRAGMA busy_timeout = 100; PRAGMA wal_checkpoint(TRUNCATE);
                PRAGMA busy_timeout = {PATIENCE_SECONDS * 1000:.0f}"""
            )

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        # Tasks that share a connection share its transaction, so they must take turns.
        async with asyncio.timeout(PATIENCE_SECONDS):
            await self._writing.acquire()
        try:
            connection = Connection(self._writer)
            await connection.run("BEGIN IMMEDIATE")
            yield connection
            await self._writer.commit()
        except BaseException:
            # The connection's thread works in order: once queued, this runs before the next
            # task's BEGIN, even if this task is cancelled again.
            await self._writer.rollback()
            raise
        finally:
            self._writing.release()


@asynccontextmanager
async def connect(path: Path) -> AsyncIterator[Database]:
    async with AsyncExitStack() as stack:
        connections = []
        for _ in ("writer", "reader", "reporter"):
            opening = aiosqlite.connect(path, timeout=PATIENCE_SECONDS, isolation_level=None)
            connection = await stack.enter_async_context(opening)
            connection.row_factory = sqlite3.Row
            for pragma in _PRAGMAS:
                await connection.execute_fetchall(f"PRAGMA {pragma}")
            connections.append(connection)
        yield Database(*connections)
