"""Opening the database, and bringing it up to date with the numbered migrations."""

import re
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager, suppress
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path

from bot.errors import CannotStart
from bot.storage import sqlite
from bot.storage.database import Database

# An SQLite file, or the URL of a PostgreSQL database.
Address = Path | str


def migrations() -> list[str]:
    folder = files("bot.storage").joinpath("migrations")
    scripts = sorted(
        (file for file in folder.iterdir() if file.name.endswith(".sql")), key=lambda f: f.name
    )
    return [script.read_text("utf-8") for script in scripts]


def tables() -> list[str]:
    """Each comes after those that it refers to."""
    scripts = "".join(migrations())
    dropped = re.findall(r"DROP TABLE (\w+)", scripts)
    return [name for name in re.findall(r"CREATE TABLE (\w+)", scripts) if name not in dropped]


def describe(address: Address) -> str:
    """With no password, even one that holds signs which should have been escaped."""
    if isinstance(address, Path):
        return str(address)
    plain = re.fullmatch(r"postgresql://(?:[^?]*@)?([^?@]*)(?:\?[^@]*)?", address)
    return f"postgresql://{plain[1] if plain else '…'}"


@asynccontextmanager
async def open_database(address: Address, *, migrate: bool = True) -> AsyncIterator[Database]:
    opening: AbstractAsyncContextManager[Database]
    errors: tuple[type[Exception], ...]
    if isinstance(address, Path):
        opening, errors = sqlite.connect(address), sqlite.ERRORS
    elif find_spec("asyncpg"):
        from bot.storage import postgres

        opening, errors = postgres.connect(address), postgres.ERRORS
    else:
        raise CannotStart("PostgreSQL needs its extra: install solitaire-bot[postgres].")
    async with AsyncExitStack() as stack:
        try:
            database = await stack.enter_async_context(opening)
            with suppress(_OnlyLooking):
                await _migrate(database, describe(address), for_real=migrate)
        except errors as error:
            # A ValueError repeats part of the address, which may be the password.
            reason = (
                "it is no valid address"
                if isinstance(error, ValueError)
                else getattr(error, "strerror", None) or str(error) or "no answer"
            )
            raise CannotStart(
                f"The database {describe(address)} cannot be opened for writing ({reason})."
            ) from None
        yield database


class _OnlyLooking(Exception):
    """Rolls a trial migration back."""


async def _migrate(database: Database, name: str, *, for_real: bool) -> None:
    scripts = migrations()
    async with database.transaction() as connection:
        await connection.run("CREATE TABLE IF NOT EXISTS schema_version (version INTEGER NOT NULL)")
        # Always a write, so that a read-only file is found now and not at the first move.
        rows = await connection.run("DELETE FROM schema_version RETURNING version")
        version = rows[0]["version"] if rows else 0
        if version > len(scripts):
            raise CannotStart(
                f"The database {name} is from a newer release (format {version}, and this one "
                f"knows {len(scripts)}): upgrade solitaire-bot."
            )
        for script in scripts[version:]:
            # One by one, since SQLite's executescript would commit the transaction.
            for statement in filter(str.strip, re.sub("--.*", "", script).split(";")):
                await connection.run(statement)
        await connection.run("INSERT INTO schema_version VALUES ($1)", len(scripts))
        if not for_real:
            raise _OnlyLooking
