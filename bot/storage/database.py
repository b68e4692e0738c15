"""Connections and transactions."""

import asyncio
import re
import sqlite3
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any

import aiosqlite

Row = dict[str, Any]
# Discord waits 3 seconds for an answer, so a write waits this long for its turn, and this long
# again for a locked file.
PATIENCE_SECONDS = 1.2


class Connection:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def run(self, sql: str, *values: object) -> list[Row]:
        """SQLite would bind `$1` by order of appearance, so it gets `?1`."""
        rows = await self._connection.execute_fetchall(re.sub(r"\$(?=\d)", "?", sql), values)
        return [dict(row) for row in rows]


class Database:
    """One connection writes and another reads, so no reader sees half a transaction."""

    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self._writer = writer
        self._writing = asyncio.Lock()
        self._reader = Connection(reader)

    async def read(self, sql: str, *values: object) -> list[Row]:
        return await self._reader.run(sql, *values)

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
        for _ in ("writer", "reader"):
            opening = aiosqlite.connect(path, timeout=PATIENCE_SECONDS, isolation_level=None)
            connection = await stack.enter_async_context(opening)
            connection.row_factory = sqlite3.Row
            for pragma in ("journal_mode = WAL", "synchronous = NORMAL", "foreign_keys = ON"):
                await connection.execute_fetchall(f"PRAGMA {pragma}")
            connections.append(connection)
        yield Database(*connections)
