"""Which slash commands Discord was last given."""

from bot.storage.database import Database


async def synced_digest(database: Database, application_id: int) -> str | None:
    rows = await database.read(
        "SELECT digest FROM synced_commands WHERE application_id = $1", application_id
    )
    return rows[0]["digest"] if rows else None


async def note_synced(database: Database, application_id: int, digest: str) -> None:
    await database.write(
        """INSERT INTO synced_commands VALUES ($1, $2)
        ON CONFLICT (application_id) DO UPDATE SET digest = $2""",
        application_id,
        digest,
    )
