"""How far the demo's clock has been moved. Only the demo's database has this table."""

from bot.storage.database import Database


async def load_skipped(database: Database) -> int:
    await database.write(
        """CREATE TABLE IF NOT EXISTS demo_clock
        (id INTEGER PRIMARY KEY, skipped BIGINT NOT NULL)"""
    )
    rows = await database.read("SELECT skipped FROM demo_clock")
    return rows[0]["skipped"] if rows else 0


async def save_skipped(database: Database, milliseconds: int) -> None:
    await database.write(
        "INSERT INTO demo_clock VALUES (1, $1) ON CONFLICT (id) DO UPDATE SET skipped = $1",
        milliseconds,
    )
