"""Where each game has been posted by its player, so that a second press posts nothing."""

from bot.storage.database import Database
from bot.storage.games import SavedGame
from bot.storage.progress.voids import is_voided_in


async def claim_post(
    database: Database, game: SavedGame, channel_id: int, guild_id: int | None
) -> bool:
    """Note that a game is posted in a channel. Return False if it has been, just as it is now."""
    rows = await database.write(
        """INSERT INTO shared_posts SELECT id, $2, $3, $4 FROM games WHERE id = $1
        ON CONFLICT (game_id, channel_id) DO UPDATE SET revision = $4
            WHERE shared_posts.revision < $4
        RETURNING 1""",
        *(game.id, channel_id, guild_id, game.revision),
    )
    return bool(rows)


async def release_post(database: Database, game: SavedGame, channel_id: int) -> None:
    query = "DELETE FROM shared_posts WHERE game_id = $1 AND channel_id = $2"
    await database.write(query, game.id, channel_id)


async def is_voided(database: Database, game: SavedGame, guild_id: int | None) -> bool:
    query = f"SELECT 1 FROM games WHERE id = $1 AND {is_voided_in('$2')}"
    return bool(await database.read(query, game.id, guild_id))
