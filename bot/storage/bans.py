"""The players whom a manager has banned from a server's boards, contests and posts."""

from bot.storage.database import Connection, Database, Query
from bot.storage.progress.board_scores import spread_board_scores
from bot.storage.progress.standings import place_player
from bot.storage.server_marks import Mark, is_marked
from bot.storage.servers import note_member


async def is_banned(query: Query, player_id: int, guild_id: int | None) -> bool:
    if guild_id is None:
        return False
    sql = "SELECT off_boards FROM members WHERE player_id = $1 AND guild_id = $2"
    for member in await query(sql, player_id, guild_id):
        return bool(member["off_boards"])
    return await is_marked(query, player_id, guild_id, Mark.BAN)


async def is_member(query: Query, player_id: int, guild_id: int) -> bool:
    sql = "SELECT 1 FROM members WHERE player_id = $1 AND guild_id = $2"
    return bool(await query(sql, player_id, guild_id))


async def set_banned(
    connection: Connection, player_id: int, guild_id: int, name: str, banned: bool
) -> None:
    """Ban a player or lift the ban, and bring their places into line. They must be locked."""
    await note_member(connection, player_id, guild_id, name)
    await connection.run(
        "UPDATE members SET off_boards = $3 WHERE player_id = $1 AND guild_id = $2",
        *(player_id, guild_id, banned),
    )
    # A player who was stored only because of the ban is not a member.
    await connection.run(
        """DELETE FROM members WHERE player_id = $1 AND guild_id = $2 AND off_boards = 0
            AND NOT EXISTS (SELECT 1 FROM games WHERE player_id = $1 AND guild_id = $2)
            AND NOT EXISTS (SELECT 1 FROM participants JOIN games ON id = game_id
                WHERE participants.player_id = $1 AND guild_id = $2)""",
        *(player_id, guild_id),
    )
    await place_player(connection, player_id, guild_id)
    await spread_board_scores(connection, player_id)


async def banned_players(database: Database, guild_id: int) -> dict[int, str]:
    rows = await database.report(
        "SELECT player_id, name FROM members WHERE guild_id = $1 AND off_boards = 1 ORDER BY name",
        guild_id,
    )
    return {row["player_id"]: row["name"] for row in rows}
