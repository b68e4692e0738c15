"""Replacing all that one player's results add up to in one server."""

from collections.abc import Mapping, Sequence

from bot.boards.boards import SEASON_POINTS
from bot.boards.seasons import Season
from bot.boards.standing import Standing
from bot.storage.database import Connection
from bot.storage.progress.standings import place_player, save_standings


async def replace_server_standings(
    connection: Connection,
    player_id: int,
    guild_id: int,
    standings: Sequence[Standing],
    points: Mapping[Season, int],
) -> None:
    """Store them, and their places. `spread_board_scores` has to follow, to place the points."""
    theirs = "WHERE player_id = $1 AND guild_id = $2"
    await connection.run(f"DELETE FROM standings {theirs}", player_id, guild_id)
    await save_standings(connection, standings)
    await connection.run(
        f"DELETE FROM board_scores {theirs} AND board = $3", player_id, guild_id, SEASON_POINTS.key
    )
    whose = {"player_id": player_id, "guild_id": guild_id, "board": SEASON_POINTS.key}
    rows = [whose | {"period": one.period, "board_score": total} for one, total in points.items()]
    await connection.put("board_scores", rows)
    await place_player(connection, player_id, guild_id)
