"""A server's ladder as it stood when its latest season started, and when that season ended.

A player's gain in the season is the difference.
"""

from collections.abc import Mapping
from enum import StrEnum

from bot.boards.boards import LADDER, NO_GAME
from bot.boards.seasons import Season
from bot.storage.database import Connection, Database, Query, Row
from bot.storage.progress.season_scores import season_places

_WHICH = "guild_id = $1 AND moment = $2"


class Moment(StrEnum):
    START = "start"
    END = "end"


async def keep_ladder(connection: Connection, guild_id: int, moment: Moment) -> None:
    """Keep the ladder as it stands, with the number of the last pairing that it has counted."""
    if moment is Moment.START:
        await connection.run("DELETE FROM season_ladders WHERE guild_id = $1", guild_id)
    await connection.run(
        f"""UPDATE seasons SET pairings_at_{moment} =
            (SELECT COALESCE(MAX(number), 0) FROM pairings WHERE guild_id = $1)
        WHERE guild_id = $1 AND is_latest = 1""",
        guild_id,
    )
    await connection.run(
        """INSERT INTO season_ladders SELECT guild_id, $2, player_id, board_score
        FROM members JOIN board_scores USING (player_id, guild_id)
        WHERE guild_id = $1 AND board = $3""",
        *(guild_id, moment, LADDER.key),
    )


async def last_pairings(query: Query, guild_id: int) -> dict[Moment, int]:
    """Return the last pairing before each moment that the latest season has reached, in order."""
    rows = await query("SELECT * FROM seasons WHERE guild_id = $1 AND is_latest = 1", guild_id)
    numbers = {moment: row[f"pairings_at_{moment}"] for row in rows for moment in Moment}
    return {moment: number for moment, number in numbers.items() if number is not None}


async def read_ladder(query: Query, guild_id: int, moment: Moment) -> dict[int, int]:
    rows = await query(f"SELECT * FROM season_ladders WHERE {_WHICH}", guild_id, moment)
    return {row["player_id"]: row["board_score"] for row in rows}


async def replace_ladder(
    connection: Connection, season: Season, moment: Moment, scores: Mapping[int, int]
) -> None:
    """Store a corrected ladder, and place everyone's gains again."""
    guild_id = season.guild_id
    await connection.run(f"DELETE FROM season_ladders WHERE {_WHICH}", guild_id, moment)
    rows = [
        {"guild_id": guild_id, "moment": moment, "player_id": player_id, "board_score": score}
        for player_id, score in scores.items()
    ]
    await connection.put("season_ladders", rows)
    # Somebody may have erased their data while the ladder was being counted.
    await connection.run(
        """DELETE FROM season_ladders WHERE guild_id = $1
            AND player_id NOT IN (SELECT player_id FROM members WHERE guild_id = $1)""",
        guild_id,
    )
    await connection.run(
        "DELETE FROM places WHERE guild_id = $1 AND board = $2 AND variant = $3 AND period = $4",
        *(guild_id, LADDER.key, NO_GAME, season.period),
    )
    places = season_places(LADDER, "members.guild_id = $1")
    await connection.run(f"INSERT INTO places {places}", guild_id)


async def season_ratings_of(database: Database, player_id: int) -> list[Row]:
    return await database.report("SELECT * FROM season_ladders WHERE player_id = $1", player_id)
