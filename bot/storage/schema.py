"""Opening the database, and bringing it up to date with the numbered migrations."""

import re
import sqlite3
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from importlib.resources import files
from pathlib import Path

from bot.errors import CannotStart
from bot.storage.database import Database, connect


def migrations() -> list[str]:
    folder = files("bot.storage").joinpath("migrations")
    scripts = sorted(
        (file for file in folder.iterdir() if file.name.endswith(".sql")), key=lambda f: f.name
    )
    return [script.read_text("utf-8") for script in scripts]


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    async with AsyncExitStack() as stack:
        try:
            # A mistyped folder is not made: it would look as if every game had gone.
            path.parent.stat()
            # If aiosqlite fails to open it, its thread outlives the loop and prints a traceback.
            sqlite3.connect(path).close()
            database = await stack.enter_async_context(connect(path))
            await _migrate(database, path)
        except (OSError, sqlite3.Error) as error:
            reason = getattr(error, "strerror", error)
            raise CannotStart(
                f"The database {path} cannot be opened for writing ({reason})."
            ) from None
        yield database


async def _migrate(database: Database, path: Path) -> None:
    scripts = migrations()
    async with database.transaction() as connection:
        await connection.run("CREATE TABLE IF NOT EXISTS schema_version (version INTEGER NOT NULL)")
        # Always a write, so that a read-only file is found now and not at the first move.
        rows = await connection.run("DELETE FROM schema_version RETURNING version")
        version = rows[0]["version"] if rows else 0
        if version > len(scripts):
            raise CannotStart(
                f"The database {path} is from a newer release (format {version}, and this one "
                f"knows {len(scripts)}): upgrade solitaire-bot."
            )
        for script in scripts[version:]:
            # One by one, since SQLite's executescript would commit the transaction.
            for statement in filter(str.strip, re.sub("--.*", "", script).split(";")):
                await connection.run(statement)
        await connection.run("INSERT INTO schema_version VALUES ($1)", len(scripts))
