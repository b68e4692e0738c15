"""PostgreSQL, through the optional asyncpg."""

from __future__ import annotations

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any

import asyncpg

from bot.errors import CannotStart
from bot.storage.database import PATIENCE_SECONDS, Connection, Database, Row

ERRORS = (OSError, ValueError, asyncpg.PostgresError, asyncpg.InterfaceError)
# Any number will do, so long as every process uses the same one.
_TAKE_A_TURN = "SELECT pg_advisory_xact_lock(5210452)"
# The second keeps a machine that freezes in mid-transaction from stopping the others.
_LIMITS = f"""SET LOCAL lock_timeout = {PATIENCE_SECONDS * 1000:.0f};
    SET LOCAL idle_in_transaction_session_timeout = '10s'"""
_A_DAY = 86_400
_CONNECTIONS, _FOR_REPORTS = 6, 2


class PostgresConnection(Connection):
    def __init__(self, connection: Any) -> None:
        self.raw = connection

    async def run(self, sql: str, *values: object) -> list[Row]:
        return list(map(dict, await self.raw.fetch(sql, *values)))


class Postgres(Database):
    def __init__(self, pool: asyncpg.Pool[Any], reporters: asyncpg.Pool[Any]) -> None:
        self._pool, self._reporters = pool, reporters
        self._in_line = asyncio.Lock()

    async def read(self, sql: str, *values: object) -> list[Row]:
        return await PostgresConnection(self._pool).run(sql, *values)

    async def report(self, sql: str, *values: object) -> list[Row]:
        return await PostgresConnection(self._reporters).run(sql, *values)

    @asynccontextmanager
    async def transaction(self, *, alone: bool = True) -> AsyncIterator[PostgresConnection]:
        try:
            async with AsyncExitStack() as stack:
                async with asyncio.timeout(PATIENCE_SECONDS):
                    if alone:
                        # Waiting here takes no connection from the moves that need not wait.
                        await stack.enter_async_context(self._in_line)
                    raw = await stack.enter_async_context(self._pool.acquire())
                await stack.enter_async_context(raw.transaction())
                await raw.execute(f"{_LIMITS}; {_TAKE_A_TURN}" if alone else _LIMITS)
                yield PostgresConnection(raw)
        except asyncpg.LockNotAvailableError as error:
            raise TimeoutError("another process has locked it") from error

    async def fill_from(self, source: sqlite3.Connection, tables: Sequence[str]) -> None:
        """All or nothing. Only a database with no games in it is filled."""
        async with self.transaction() as connection:
            if await connection.run("SELECT 1 FROM games LIMIT 1"):
                raise CannotStart("The PostgreSQL database holds games already, and is left alone.")
            await connection.run(f"TRUNCATE {', '.join(tables)}")
            for table in tables:
                rows = source.execute(f"SELECT * FROM {table}")
                columns = [column[0] for column in rows.description]
                await connection.raw.copy_records_to_table(
                    table, columns=columns, records=rows, timeout=_A_DAY
                )

    async def flush_log(self) -> None:
        """The server does that in its own time, with autovacuum."""


@asynccontextmanager
async def connect(url: str) -> AsyncIterator[Postgres]:
    def pool(size: int) -> asyncpg.Pool[Any]:
        return asyncpg.create_pool(
            url,
            min_size=1,
            max_size=size,
            timeout=10,
            command_timeout=60,
            max_inactive_connection_lifetime=0,
        )

    async with pool(_CONNECTIONS) as main, pool(_FOR_REPORTS) as reporters:
        yield Postgres(main, reporters)
