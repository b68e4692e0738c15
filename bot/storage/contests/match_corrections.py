"""The matches that a void or a ban affects, and those that have yet to be corrected."""

from bot.storage.contests.matches import Match
from bot.storage.database import Connection, Database

_OF_PLAYER = "FROM contenders JOIN matches ON id = match_id WHERE player_id = $1 AND guild_id = $2"


async def has_voided(connection: Connection, match: Match, player_id: int) -> bool:
    """Say whether the match's own server has voided the player's entry."""
    query = """SELECT 1 FROM voids
        WHERE player_id = $1 AND guild_id = $2 AND mode = $3 AND contest = $4"""
    return bool(await connection.run(query, player_id, match.guild_id, match.mode, match.id))


async def matches_with_rounds(connection: Connection, player_id: int, guild_id: int) -> list[int]:
    rows = await connection.run(f"SELECT id {_OF_PLAYER} AND round_count > 0", player_id, guild_id)
    return [row["id"] for row in rows]


async def queue_corrections(connection: Connection, player_id: int, guild_id: int) -> None:
    """Queue the player's matches in that server that neither have rounds nor are one."""
    await connection.run(
        f"""INSERT INTO match_corrections SELECT id {_OF_PLAYER}
            AND round_count = 0 AND parent_id IS NULL ON CONFLICT DO NOTHING""",
        *(player_id, guild_id),
    )


async def queue_titles(connection: Connection, player_id: int) -> None:
    """Queue the matches that the player is champion of, so that an erasure passes the title on."""
    await connection.run(
        """INSERT INTO match_corrections SELECT id FROM champions JOIN matches
            ON matches.guild_id = champions.guild_id AND mode = title AND ends_at = ended_at
        WHERE player_id = $1 AND parent_id IS NULL ON CONFLICT DO NOTHING""",
        player_id,
    )


async def due_corrections(database: Database) -> list[int]:
    return [row["match_id"] for row in await database.report("SELECT * FROM match_corrections")]


async def end_correction(connection: Connection, match_id: int) -> None:
    await connection.run("DELETE FROM match_corrections WHERE match_id = $1", match_id)
