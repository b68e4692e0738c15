"""Who has asked to be mentioned in each server's morning post."""

from bot.storage.database import Database
from bot.storage.locks import Lock


async def set_reminder(database: Database, player_id: int, guild_id: int, *, is_on: bool) -> None:
    add = "INSERT INTO reminders VALUES ($1, $2) ON CONFLICT DO NOTHING"
    remove = "DELETE FROM reminders WHERE guild_id = $1 AND player_id = $2"
    await database.write(add if is_on else remove, guild_id, player_id, lock=Lock.player(player_id))


async def read_reminder(database: Database, player_id: int, guild_id: int | None) -> bool | None:
    """Say whether the player is reminded in that server, or return None if it has no post."""
    rows = await database.report(
        """SELECT EXISTS (SELECT 1 FROM reminders WHERE guild_id = $1 AND player_id = $2) AS is_on
        FROM morning_posts WHERE guild_id = $1 AND channel_id IS NOT NULL""",
        *(guild_id, player_id),
    )
    return bool(rows[0]["is_on"]) if rows else None


async def players_to_remind(database: Database, guild_id: int) -> list[int]:
    """Leave out those whom a manager has taken off the server's boards."""
    rows = await database.report(
        """SELECT player_id FROM reminders LEFT JOIN members USING (guild_id, player_id)
        WHERE guild_id = $1 AND COALESCE(off_boards, 0) = 0 ORDER BY player_id""",
        guild_id,
    )
    return [row["player_id"] for row in rows]


async def servers_that_remind(database: Database, player_id: int) -> list[int]:
    query = "SELECT guild_id FROM reminders WHERE player_id = $1 ORDER BY guild_id"
    return [row["guild_id"] for row in await database.report(query, player_id)]
