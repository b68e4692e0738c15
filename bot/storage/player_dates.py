"""The time zone that each player's puzzle and deal follow."""

from typing import NamedTuple

from bot.boards.player_date import PlayerDate
from bot.storage.database import Connection, Database, Query, Row


class StoredDate(NamedTuple):
    # This is the server where the player last opened a daily puzzle or deal.
    guild_id: int | None
    date: PlayerDate


_WITH_THE_SERVERS_ZONE = """SELECT d.*, s.zone AS server_zone, zone_changed_at
    FROM player_dates d LEFT JOIN servers s USING (guild_id)"""


async def read_player_date(query: Query, player_id: int) -> StoredDate | None:
    """Read the date, with any change that a manager has since made to its server's zone."""
    rows = await query(f"{_WITH_THE_SERVERS_ZONE} WHERE player_id = $1", player_id)
    return _stored_date(rows[0]) if rows else None


async def save_player_date(connection: Connection, player_id: int, stored: StoredDate) -> None:
    await connection.put("player_dates", [_row(player_id, stored)], key=("player_id",))


async def save_last_zone_change(connection: Connection, guild_id: int) -> None:
    """Write a server's last change of zone into its players' dates, before another replaces it."""
    behind = await connection.run(
        f"{_WITH_THE_SERVERS_ZONE} WHERE guild_id = $1 AND d.zone <> s.zone", guild_id
    )
    rows = [_row(row["player_id"], _stored_date(row)) for row in behind]
    await connection.put("player_dates", rows, key=("player_id",))


async def last_server(database: Database, player_id: int) -> int | None:
    """Return the server of the player's latest game that was dealt in one."""
    rows = await database.read(
        """SELECT guild_id FROM games WHERE player_id = $1 AND guild_id IS NOT NULL
        ORDER BY played_at DESC LIMIT 1""",
        player_id,
    )
    return rows[0]["guild_id"] if rows else None


def _stored_date(row: Row) -> StoredDate:
    date = PlayerDate._make(row[field] for field in PlayerDate._fields)
    if row["server_zone"]:
        date = date.moved_to(row["server_zone"], row["zone_changed_at"])
    return StoredDate(row["guild_id"], date)


def _row(player_id: int, stored: StoredDate) -> Row:
    return {"player_id": player_id, "guild_id": stored.guild_id, **stored.date._asdict()}
