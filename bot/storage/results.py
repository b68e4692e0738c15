"""The results of finished games."""

from bot.storage.database import Connection


async def record_result(connection: Connection, game_id: int) -> None:
    """Belongs in the transaction that closes the game."""
    await connection.run(
        """INSERT INTO results
        SELECT id, player_id, guild_id, variant, rules_version, origin, ranked, clean, typed,
            CASE outcome WHEN 'won' THEN 1 ELSE 0 END, score, moves,
            CASE WHEN played_at > started_at THEN played_at - started_at ELSE 0 END, played_at
        FROM games WHERE id = $1""",
        game_id,
    )
