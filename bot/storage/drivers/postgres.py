"""PostgreSQL, through the optional psycopg."""

import asyncio
import hashlib
import logging
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import aclosing, asynccontextmanager

import psycopg

from bot.errors import CannotStart
from bot.storage.database import LOCK_WAIT_SECONDS, Connection, Database, DatabaseUnavailable, Row
from bot.storage.drivers.postgres_address import explain_failure, with_defaults
from bot.storage.drivers.postgres_pool import (
    OPTIONS,
    Pool,
    RawConnection,
    open_pool,
    translated_errors,
)
from bot.storage.locks import WHOLE_DATABASE, Lock

log = logging.getLogger(__name__)
ERRORS = (OSError, psycopg.Error)
# Any number will do, so long as every process uses the same one.
_DATABASE_KEY = 5210452
# The second limit keeps a machine that freezes in mid-transaction from stopping the others.
_BEGIN = f"""BEGIN; SET LOCAL lock_timeout = {LOCK_WAIT_SECONDS * 1000:.0f};
    SET LOCAL idle_in_transaction_session_timeout = '10s'"""
# The server answers an empty statement without doing any work.
_PING = ";"
_CONNECTIONS, _FOR_REPORTS = 6, 2
_READ_SECONDS, _REPORT_SECONDS = 1.5, 60
# The server has a second to answer a ping. It is counted in short waits, so that a stall in this
# process uses up only one of them.
_PING_WAITS, _PING_WAIT_SECONDS = 10, 0.1


class PostgresConnection(Connection):
    def __init__(self, connection: RawConnection) -> None:
        super().__init__()
        self.raw = connection

    async def _take_locks(self, locks: Sequence[Lock]) -> None:
        if WHOLE_DATABASE in locks:
            calls = [f"pg_advisory_xact_lock({_DATABASE_KEY})"]
        else:
            calls = [f"pg_advisory_xact_lock_shared({_DATABASE_KEY})"]
            calls += [
                f"pg_advisory_xact_lock{'_shared' if lock.is_shared else ''}({_key(lock)})"
                for lock in locks
            ]
        await self.run(f"SELECT {', '.join(calls)}")

    async def run(self, sql: str, *values: object) -> list[Row]:
        with translated_errors():
            cursor = await self.raw.execute(sql, values)
            return await cursor.fetchall() if cursor.rownumber is not None else []


class Postgres(Database):
    def __init__(self, address: str, watcher: RawConnection, pool: Pool, reporters: Pool) -> None:
        self._address, self._watcher = address, watcher
        self._pool, self._reporters = pool, reporters

    async def read(self, sql: str, *values: object) -> list[Row]:
        async with (
            self._pool.borrow(_PING, LOCK_WAIT_SECONDS) as raw,
            asyncio.timeout(_READ_SECONDS),
        ):
            return await PostgresConnection(raw).run(sql, *values)

    async def report(self, sql: str, *values: object) -> list[Row]:
        async with (
            self._reporters.borrow(_PING, _REPORT_SECONDS) as raw,
            asyncio.timeout(_REPORT_SECONDS),
        ):
            return await PostgresConnection(raw).run(sql, *values)

    @asynccontextmanager
    async def transaction(self, *locks: Lock) -> AsyncIterator[PostgresConnection]:
        async with self._pool.borrow(_BEGIN, LOCK_WAIT_SECONDS) as raw:
            connection = PostgresConnection(raw)
            await connection.lock(*locks)
            yield connection
            await connection.run("COMMIT")

    async def fill_from(self, source: sqlite3.Connection, tables: Sequence[str]) -> None:
        """Copy an SQLite database in, all or nothing. This one must have no games yet."""
        async with self.transaction(WHOLE_DATABASE) as connection:
            if await connection.run("SELECT 1 FROM games LIMIT 1"):
                raise CannotStart("The PostgreSQL database holds games already, and is left alone.")
            await connection.run(f"TRUNCATE {', '.join(tables)}")
            for table in tables:
                rows = source.execute(f"SELECT * FROM {table}")
                columns = ", ".join(column[0] for column in rows.description)
                statement = f"COPY {table} ({columns}) FROM STDIN"
                with translated_errors():
                    async with connection.raw.cursor().copy(statement) as copy:
                        for row in rows:
                            await copy.write_row(row)

    async def flush_log(self) -> None:
        """Do nothing, since PostgreSQL's autovacuum removes erased rows."""

    async def watch_server(self) -> None:
        """Ping the server. While it does not answer, every read and write fails at once.

        A time limit on each statement could not tell a hung server from a long statement.
        """
        ping = asyncio.create_task(self._ping())
        try:
            for _ in range(_PING_WAITS):
                if (await asyncio.wait([ping], timeout=_PING_WAIT_SECONDS))[0]:
                    break
            else:
                self._watcher.hang_up()
                await self._set_outage("the server does not answer")
            await ping
        except psycopg.Error as error:
            await self._set_outage(explain_failure(self._address, error))
        else:
            await self._set_outage(None)
        finally:
            ping.cancel()

    async def aclose(self) -> None:
        await self._watcher.close()

    async def _ping(self) -> None:
        try:
            await self._watcher.execute(_PING)
        except psycopg.Error:
            await self._watcher.close()
            self._watcher = await RawConnection.connect(with_defaults(self._address), **OPTIONS)
            await self._watcher.execute(_PING)

    async def _set_outage(self, reason: str | None) -> None:
        if reason and not self._pool.outage:
            log.error("PostgreSQL cannot be reached: %s", reason)
        elif self._pool.outage and not reason:
            log.info("PostgreSQL answers again")
        await self._pool.set_outage(reason)
        await self._reporters.set_outage(reason)


@asynccontextmanager
async def connect(address: str) -> AsyncIterator[Postgres]:
    conninfo = with_defaults(address)
    try:
        # This comes first, since a pool does not say why it cannot connect.
        watcher = await RawConnection.connect(conninfo, **OPTIONS)
    except psycopg.Error as error:
        raise DatabaseUnavailable(explain_failure(address, error)) from None
    async with (
        watcher,
        open_pool(conninfo, _CONNECTIONS) as pool,
        open_pool(conninfo, _FOR_REPORTS) as reporters,
        aclosing(Postgres(address, watcher, pool, reporters)) as database,
    ):
        yield database


def _key(lock: Lock) -> int:
    """PostgreSQL names an advisory lock by a 64-bit number."""
    digest = hashlib.blake2b(f"{lock.kind}:{lock.name}".encode(), digest_size=8).digest()
    return int.from_bytes(digest, signed=True)
