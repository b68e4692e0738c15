"""A server's seasons, and its players' points in them."""

from collections.abc import Mapping

from bot.boards.boards import NO_GAME, SEASON_POINTS
from bot.boards.season_boards import SEASON_BOARDS
from bot.boards.seasons import Season, State
from bot.storage.database import Connection, Database, Query, Row

SEASON_COLUMNS = ", ".join(f"seasons.{field}" for field in Season._fields)
_SELECT = f"SELECT {SEASON_COLUMNS} FROM seasons"


def season_from(row: Row) -> Season:
    season = Season._make(row[field] for field in Season._fields)
    return season._replace(state=State(season.state))


async def latest_season(query: Query, guild_id: int) -> Season | None:
    rows = await query(f"{_SELECT} WHERE guild_id = $1 AND is_latest = 1", guild_id)
    return next(map(season_from, rows), None)


async def shown_season(query: Query, guild_id: int) -> Season | None:
    season = await latest_season(query, guild_id)
    return season if season and season.state is not State.CANCELLED else None


async def find_season(query: Query, guild_id: int, season_id: int) -> Season | None:
    rows = await query(f"{_SELECT} WHERE guild_id = $1 AND started_at = $2", guild_id, season_id)
    return next(map(season_from, rows), None)


async def finished_seasons(query: Query, guild_id: int) -> list[Season]:
    rows = await query(f"{_SELECT} WHERE guild_id = $1 AND state = $2", guild_id, State.FINISHED)
    return list(map(season_from, rows))


async def seasons_of_player(query: Query, player_id: int) -> list[Season]:
    """Read every season of each server that the player has a result or a game in."""
    rows = await query(
        f"{_SELECT} WHERE guild_id IN (SELECT guild_id FROM games WHERE player_id = $1)", player_id
    )
    return list(map(season_from, rows))


async def next_to_finish(database: Database, now: int) -> Season | None:
    query = f"{_SELECT} WHERE state = 'running' AND ends_at <= $1 LIMIT 1"
    return next(map(season_from, await database.report(query, now)), None)


async def insert_season(connection: Connection, season: Season) -> None:
    """Store a new season, which takes the place of the last one on the boards."""
    if last := await latest_season(connection.run, season.guild_id):
        await connection.run("UPDATE seasons SET is_latest = 0 WHERE guild_id = $1", last.guild_id)
        # Its points stay, since its podium may yet be corrected.
        keys = ", ".join(repr(key) for key in SEASON_BOARDS if key != SEASON_POINTS.key)
        await connection.run(
            f"""DELETE FROM places
            WHERE guild_id = $1 AND board IN ({keys}) AND variant = $2 AND period = $3""",
            *(last.guild_id, NO_GAME, last.period),
        )
    await connection.put("seasons", [season._asdict() | {"is_latest": 1}])


async def save_end(connection: Connection, season: Season) -> None:
    await connection.run(
        "UPDATE seasons SET ends_at = $3, state = $4 WHERE guild_id = $1 AND started_at = $2",
        *(season.guild_id, season.started_at, season.ends_at, season.state),
    )


async def add_points(connection: Connection, player_id: int, season: Season, points: int) -> None:
    whose = player_id, season.guild_id, SEASON_POINTS.key, season.period
    [total] = await connection.run(
        """INSERT INTO board_scores VALUES ($1, $2, $3, $4, $5)
        ON CONFLICT (player_id, guild_id, board, period)
            DO UPDATE SET board_score = board_scores.board_score + $5
        RETURNING board_score""",
        *(*whose, points),
    )
    await connection.run(
        """INSERT INTO places SELECT player_id, guild_id, $6, $4, $3, $5 FROM members
        WHERE player_id = $1 AND guild_id = $2 AND off_boards = 0
        ON CONFLICT (entrant_id, guild_id, variant, period, board)
            DO UPDATE SET board_score = $5""",
        *(*whose, total["board_score"], NO_GAME),
    )


async def set_points(connection: Connection, player_id: int, points: Mapping[Season, int]) -> None:
    """Replace all of a player's points. `spread_board_scores` then puts them on the boards."""
    query = "DELETE FROM board_scores WHERE player_id = $1 AND board = $2"
    await connection.run(query, player_id, SEASON_POINTS.key)
    whose = {"player_id": player_id, "board": SEASON_POINTS.key}
    rows = [
        whose | {"guild_id": season.guild_id, "period": season.period, "board_score": total}
        for season, total in points.items()
    ]
    await connection.put("board_scores", rows)
