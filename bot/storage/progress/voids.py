"""The results that managers have voided. Each void holds in one server only."""

from bot.boards.standing import EVERYWHERE
from bot.storage.database import Connection, Database, Query
from bot.storage.games import SavedGame


def is_voided_in(guild: str, games: str = "games", game_id: str = "id") -> str:
    """Return the SQL that says whether a row of that table is a game voided in that server."""
    return f"""EXISTS (SELECT 1 FROM voids WHERE voids.player_id = {games}.player_id
        AND voids.guild_id = {guild} AND voids.game_id = {games}.{game_id})"""


async def set_voided(connection: Connection, game: SavedGame, guild_id: int, voided: bool) -> bool:
    """Void a result or restore it, and say whether anything changed."""
    key = game.player_id, guild_id, game.id
    if voided:
        query = "INSERT INTO voids VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING RETURNING 1"
        return bool(await connection.run(query, *key, game.mode, game.contest))
    query = "DELETE FROM voids WHERE player_id = $1 AND guild_id = $2 AND game_id = $3 RETURNING 1"
    return bool(await connection.run(query, *key))


async def voided_games(query: Query, player_id: int, guild_id: int) -> set[int]:
    sql = "SELECT game_id FROM voids WHERE player_id = $1 AND guild_id = $2"
    return {row["game_id"] for row in await query(sql, player_id, guild_id)}


async def voids_of(database: Database, player_id: int) -> dict[int, list[int]]:
    """Return the servers in which each of a player's games is voided, by the game's id."""
    query = "SELECT * FROM voids WHERE player_id = $1 ORDER BY guild_id"
    servers: dict[int, list[int]] = {}
    for row in await database.report(query, player_id):
        servers.setdefault(row["game_id"], []).append(row["guild_id"])
    return servers


async def scopes_of_daily_scores(query: Query, player_id: int) -> list[int]:
    """Return EVERYWHERE, and each server that has voided a result and so counts for itself."""
    rows = await query("SELECT DISTINCT guild_id FROM voids WHERE player_id = $1", player_id)
    return [EVERYWHERE, *(row["guild_id"] for row in rows)]
