"""The time zone that each player's puzzle and deal follow."""

from typing import NamedTuple

from bot.boards.player_date import PlayerDate
from bot.storage.database import Connection, Database, Query


class StoredDate(NamedTuple):
    # This is the server where the player last opened a daily puzzle or deal.
    guild_id: int | None
    date: PlayerDate


async def read_player_date(query: Query, player_id: int) -> StoredDate | None:
    """Read the date, with any change that a manager has since made to its server's zone."""
    for row in await query(
        """SELECT d.*, s.zone AS server_zone, zone_changed_at
        FROM player_dates d LEFT JOIN servers s USING (guild_id) WHERE player_id = $1""",
        player_id,
    ):
        date = PlayerDate._make(row[field] for field in PlayerDate._fields)
        if row["server_zone"]:
            date = date.moved_to(row["server_zone"], row["zone_changed_at"])
        return StoredDate(row["guild_id"], date)
    return None


async def save_player_date(connection: Connection, player_id: int, stored: StoredDate) -> None:
    row = {"player_id": player_id, "guild_id": stored.guild_id, **stored.date._asdict()}
    await connection.put("player_dates", [row], key=("player_id",))


async def last_server(database: Database, player_id: int) -> int | None:
    """Return the server of the player's latest game that was dealt in one."""
    rows = await database.read(
        """SELECT guild_id FROM games WHERE player_id = $1 AND guild_id IS NOT NULL
        ORDER BY played_at DESC LIMIT 1""",
        player_id,
    )
    return rows[0]["guild_id"] if rows else None
