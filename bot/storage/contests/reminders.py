"""Who has asked to be mentioned in each server's morning post."""

from bot.boards.periods import DAY
from bot.storage.database import Connection, Database, Row
from bot.storage.locks import Lock

# The bot is not told when someone leaves a server, and they could then never stop the mentions.
_LAPSES_AFTER = 30 * DAY


async def start_reminder(database: Database, player_id: int, guild_id: int, now: int) -> None:
    await database.write(
        """INSERT INTO reminders VALUES ($1, $2, $3)
        ON CONFLICT (guild_id, player_id) DO UPDATE SET renewed_at = $3""",
        *(guild_id, player_id, now),
        lock=Lock.player(player_id),
    )


async def stop_reminder(database: Database, player_id: int, guild_id: int) -> None:
    query = "DELETE FROM reminders WHERE guild_id = $1 AND player_id = $2"
    await database.write(query, guild_id, player_id, lock=Lock.player(player_id))


async def renew_reminder(
    connection: Connection, player_id: int, guild_id: int | None, now: int
) -> None:
    query = "UPDATE reminders SET renewed_at = $3 WHERE guild_id = $1 AND player_id = $2"
    await connection.run(query, guild_id, player_id, now)


async def read_reminder(database: Database, player_id: int, guild_id: int | None) -> bool | None:
    """Say whether the player is reminded in that server, or return None if it has no post."""
    rows = await database.report(
        """SELECT EXISTS (SELECT 1 FROM reminders WHERE guild_id = $1 AND player_id = $2) AS is_on
        FROM morning_posts WHERE guild_id = $1 AND channel_id IS NOT NULL""",
        *(guild_id, player_id),
    )
    return bool(rows[0]["is_on"]) if rows else None


async def players_to_remind(database: Database, guild_id: int, now: int) -> list[int]:
    """Leave out those who have stopped playing there, and those whom a manager has banned."""
    rows = await database.report(
        """SELECT player_id FROM reminders LEFT JOIN members USING (guild_id, player_id)
        WHERE guild_id = $1 AND COALESCE(off_boards, 0) = 0 AND renewed_at > $2
        ORDER BY player_id""",
        *(guild_id, now - _LAPSES_AFTER),
    )
    return [row["player_id"] for row in rows]


async def reminders_of(database: Database, player_id: int) -> list[Row]:
    query = "SELECT * FROM reminders WHERE player_id = $1 ORDER BY guild_id"
    return await database.report(query, player_id)
