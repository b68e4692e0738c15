"""Keeping standings, and the places on boards that follow from them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.boards.boards import A_CLEAN_WIN, BOARDS, SERVERS, WINS, scores_of
from bot.boards.periods import Span
from bot.boards.records import RECORD_BOARDS, Bests
from bot.boards.seasons import Season
from bot.boards.standing import EVERYWHERE, Result, Standing
from bot.storage.database import Connection, Database
from bot.storage.locks import Lock
from bot.storage.progress.seasons import SEASON_COLUMNS, season_from


async def read_standings(connection: Connection, player_id: int, variant: str) -> list[Standing]:
    rows = await connection.run(
        "SELECT * FROM standings WHERE player_id = $1 AND variant = $2", player_id, variant
    )
    return [Standing(**row) for row in rows]


async def all_time_standings(database: Database, player_id: int, guild_id: int) -> list[Standing]:
    rows = await database.report(
        "SELECT * FROM standings WHERE player_id = $1 AND guild_id = $2 AND span = $3",
        *(player_id, guild_id, Span.ALL),
    )
    return [Standing(**row) for row in rows]


async def players_to_rebuild(database: Database) -> list[int]:
    rows = await database.report(
        "SELECT player_id FROM games UNION SELECT player_id FROM standings"
        " UNION SELECT player_id FROM rewards UNION SELECT player_id FROM board_scores"
    )
    return [row["player_id"] for row in rows]


async def save_standings(connection: Connection, standings: Sequence[Standing]) -> None:
    rows = [standing._asdict() for standing in standings]
    await connection.put("standings", rows, key=("player_id", "guild_id", "variant", "span"))


async def forget_standings(connection: Connection, player_id: int) -> list[int]:
    """Delete a player's standings and places, and return the servers that they were in."""
    await connection.run("DELETE FROM standings WHERE player_id = $1", player_id)
    rows = await connection.run(
        "DELETE FROM places WHERE entrant_id = $1 AND guild_id != $2 RETURNING guild_id",
        *(player_id, EVERYWHERE),
    )
    return list({row["guild_id"] for row in rows})


class ServerFacts(NamedTuple):
    """What entering a result has to know of its server."""

    is_banned: bool
    competes: bool
    bests: Bests
    season: Season | None


async def read_server_facts(connection: Connection, result: Result, at: int) -> ServerFacts:
    """Read the facts, with the season that holds that moment."""
    bests = ", ".join(
        f"""(SELECT MAX(board_score) FROM places WHERE guild_id = $2 AND board = '{board.key}'
            AND variant = $3 AND period = $4) AS best_{board.key}"""
        for board in RECORD_BOARDS
    )
    [row] = await connection.run(
        f"""SELECT
            (SELECT off_boards FROM members WHERE player_id = $1 AND guild_id = $2) AS banned,
            (SELECT competes FROM servers WHERE guild_id = $2) AS competes, {bests},
            {SEASON_COLUMNS}
        FROM (SELECT 1) AS one_row
            LEFT JOIN seasons ON guild_id = $2 AND started_at <= $5 AND $5 < ends_at""",
        *(result.player_id, result.guild_id, result.variant, Span.ALL, at),
    )
    best_scores = {board: row[f"best_{board.key}"] for board in RECORD_BOARDS}
    season = season_from(row) if row["state"] else None
    return ServerFacts(bool(row["banned"]), bool(row["competes"]), best_scores, season)


async def replace_places(
    connection: Connection, result: Result, standings: Iterable[Standing]
) -> None:
    """Replace the player's places in the result's server and variant with those of `standings`."""
    await connection.run(
        "DELETE FROM places WHERE entrant_id = $1 AND guild_id = $2 AND variant = $3",
        *(result.player_id, result.guild_id, result.variant),
    )
    await _insert_places(connection, standings)


async def place_player(connection: Connection, player_id: int, guild_id: int) -> None:
    """Bring all of a player's places in one server into line with their standings."""
    values = player_id, guild_id
    await connection.run("DELETE FROM places WHERE entrant_id = $1 AND guild_id = $2", *values)
    rows = await connection.run(
        """SELECT * FROM standings WHERE player_id = $1 AND guild_id = $2 AND NOT EXISTS
            (SELECT 1 FROM members WHERE player_id = $1 AND guild_id = $2 AND off_boards = 1)""",
        *values,
    )
    await _insert_places(connection, (Standing(**row) for row in rows))


async def place_server(connection: Connection, guild_id: int, variant: str | None = None) -> None:
    """Bring a server's places among servers into line with its wins, in one variant or in all.

    A season is left out, since no other server shares it.
    """
    await connection.lock(Lock.server(guild_id))
    of_variant = f"variant = {variant!r}" if variant else "TRUE"
    await connection.run(
        f"DELETE FROM places WHERE entrant_id = $1 AND guild_id = $2 AND {of_variant}",
        *(guild_id, EVERYWHERE),
    )
    await connection.run(
        f"""INSERT INTO places
        SELECT guild_id, $2, variant, period, $3, SUM(board_score / $5) FROM places
        WHERE guild_id = (SELECT guild_id FROM servers WHERE guild_id = $1 AND competes = 1)
            AND board = $4 AND {of_variant} AND board_score >= $5
            AND period NOT LIKE '{Span.SEASON} %'
        GROUP BY guild_id, variant, period""",
        *(guild_id, EVERYWHERE, SERVERS.key, WINS.key, A_CLEAN_WIN),
    )


async def _insert_places(connection: Connection, standings: Iterable[Standing]) -> None:
    places = [
        {
            "entrant_id": standing.player_id,
            "guild_id": standing.guild_id,
            "variant": standing.variant,
            "period": standing.period,
            "board": board.key,
            "board_score": score,
        }
        for standing in standings
        for board, score in scores_of(standing, BOARDS.values()).items()
        if score is not None
    ]
    await connection.put("places", places)
