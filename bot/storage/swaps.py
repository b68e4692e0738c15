"""The one free swap of a deal, which a player gets back by playing a game of that variant."""

from bot.storage.database import Connection
from bot.storage.games import Origin, Outcome, SavedGame


async def is_spent(connection: Connection, game: SavedGame) -> bool:
    query = "SELECT 1 FROM spent_swaps WHERE player_id = $1 AND variant = $2"
    return bool(await connection.run(query, game.player_id, game.variant))


async def note_ending(connection: Connection, game: SavedGame) -> None:
    if game.outcome == Outcome.UNPLAYED:
        query = "INSERT INTO spent_swaps VALUES ($1, $2) ON CONFLICT DO NOTHING"
        await connection.run(query, game.player_id, game.variant)
    # Losing a random deal costs no rate or streak, so it would earn swaps for free.
    elif game.moves and game.origin != Origin.RANDOM:
        query = "DELETE FROM spent_swaps WHERE player_id = $1 AND variant = $2"
        await connection.run(query, game.player_id, game.variant)
