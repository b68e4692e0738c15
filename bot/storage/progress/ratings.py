"""Players' ratings: in puzzles, under EVERYWHERE, and on each server's ladder."""

import asyncio
from collections.abc import Collection, Mapping

from bot.boards.boards import LADDER, PUZZLE_RATING
from bot.boards.ladder import Ladder, Meetings, ladder_score
from bot.boards.periods import Span
from bot.boards.rating import Rating
from bot.boards.standing import EVERYWHERE
from bot.storage.database import Connection, Database, Query, Row
from bot.storage.ids import ErasedPlayer
from bot.storage.progress.board_scores import set_all_time_score, set_board_scores
from bot.storage.progress.pairings import rename_in_pairings


async def read_ratings(query: Query, player_id: int) -> dict[int, Rating]:
    rows = await query("SELECT * FROM ratings WHERE player_id = $1", player_id)
    return {row["guild_id"]: _rating(row) for row in rows}


async def read_rating(query: Query, player_id: int, guild_id: int) -> Rating:
    return (await read_ratings(query, player_id)).get(guild_id, Rating())


async def save_puzzle_rating(connection: Connection, player_id: int, rating: Rating) -> None:
    await _put_rating(connection, player_id, EVERYWHERE, rating)
    await set_all_time_score(connection, player_id, PUZZLE_RATING, rating.shown)


async def read_meetings(query: Query, player_id: int, opponent_id: int, guild_id: int) -> Meetings:
    rows = await query(
        f"""SELECT {", ".join(Meetings._fields)} FROM meetings
        WHERE player_id = $1 AND opponent_id = $2 AND guild_id = $3""",
        *(player_id, opponent_id, guild_id),
    )
    return Meetings(**rows[0]) if rows else Meetings()


async def ladder_among(query: Query, guild_id: int, player_ids: Collection[int]) -> Ladder:
    """Read the part of a ladder that concerns only those players."""
    among = f"IN ({', '.join(f'${number}' for number, _ in enumerate(player_ids, 2))})"
    theirs, values = f"guild_id = $1 AND player_id {among}", (guild_id, *player_ids)
    return _ladder(
        await query(f"SELECT * FROM ratings WHERE {theirs}", *values),
        await query(f"SELECT * FROM meetings WHERE {theirs} AND opponent_id {among}", *values),
    )


async def stored_ladder(database: Database, guild_id: int) -> Ladder:
    return await _whole_ladder(database, guild_id, "ratings", "meetings")


async def starting_ladder(database: Database, guild_id: int) -> Ladder:
    """Read the ladder as it stood before the server's first pairing."""
    return await _whole_ladder(database, guild_id, "starting_ratings", "starting_meetings")


async def starting_ratings_of(database: Database, player_id: int) -> list[Row]:
    return await database.report("SELECT * FROM starting_ratings WHERE player_id = $1", player_id)


async def starting_meetings_of(database: Database, player_id: int) -> list[Row]:
    return await database.report("SELECT * FROM starting_meetings WHERE player_id = $1", player_id)


async def replace_ratings(
    connection: Connection, guild_id: int, ratings: Mapping[int, Rating | None]
) -> None:
    """Store ratings on a server's ladder. None takes a player off it."""
    for player_id, rating in ratings.items():
        if rating:
            await _put_rating(connection, player_id, guild_id, rating)
        else:
            query = "DELETE FROM ratings WHERE player_id = $1 AND guild_id = $2"
            await connection.run(query, player_id, guild_id)
        scores = [(LADDER, Span.ALL.value, ladder_score(rating))] if rating else []
        await set_board_scores(connection, player_id, [LADDER], scores, guild_id)


async def replace_meetings(
    connection: Connection, guild_id: int, meetings: Mapping[tuple[int, int], Meetings | None]
) -> None:
    """Store records by player and opponent. None deletes one."""
    rows = []
    for (one, other), record in meetings.items():
        if record:
            pair = {"player_id": one, "opponent_id": other, "guild_id": guild_id}
            rows.append(pair | record._asdict())
        else:
            await connection.run(
                "DELETE FROM meetings WHERE player_id = $1 AND opponent_id = $2 AND guild_id = $3",
                *(one, other, guild_id),
            )
    await connection.put("meetings", rows, key=("player_id", "opponent_id", "guild_id"))


async def rename_opponent(connection: Connection, player_id: int, alias: ErasedPlayer) -> None:
    """Put an alias in the player's place, in all that their opponents' ratings depend on."""
    await rename_in_pairings(connection, player_id, alias)
    for table in ("meetings", "starting_meetings"):
        for column in ("player_id", "opponent_id"):
            query = f"UPDATE {table} SET {column} = $2 WHERE {column} = $1"
            await connection.run(query, player_id, alias)
    query = "UPDATE starting_ratings SET player_id = $2 WHERE player_id = $1"
    await connection.run(query, player_id, alias)


async def _put_rating(
    connection: Connection, player_id: int, guild_id: int, rating: Rating
) -> None:
    row = {"player_id": player_id, "guild_id": guild_id, **rating._asdict()}
    await connection.put("ratings", [row], key=("player_id", "guild_id"))


async def _whole_ladder(database: Database, guild_id: int, *tables: str) -> Ladder:
    ratings, meetings = [
        await database.report(f"SELECT * FROM {table} WHERE guild_id = $1", guild_id)
        for table in tables
    ]
    return await asyncio.to_thread(_ladder, ratings, meetings)


def _ladder(ratings: list[Row], meetings: list[Row]) -> Ladder:
    return Ladder(
        {row["player_id"]: _rating(row) for row in ratings},
        {(row["player_id"], row["opponent_id"]): _meetings(row) for row in meetings},
    )


def _rating(row: Row) -> Rating:
    return Rating._make(row[field] for field in Rating._fields)


def _meetings(row: Row) -> Meetings:
    return Meetings._make(row[field] for field in Meetings._fields)
