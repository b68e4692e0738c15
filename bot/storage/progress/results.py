"""The results of games. Those that write belong in the transaction that changes the game."""

from bot.boards.daily import DailyResult
from bot.boards.standing import EVERYWHERE, Result
from bot.games import VARIANTS
from bot.storage.database import Connection, Database, Query
from bot.storage.games import DAILY_KEY, SavedGame, saved_game
from bot.storage.progress.voids import is_voided_in

# These are the values of `counted`. At 0 a result is waiting for its reward.
_REWARDED, _HELD = 1, 2
_COLUMNS = ", ".join(Result._fields)
_IS_VOIDED = is_voided_in("results.guild_id", "results", "game_id")
# These turn a row of `games` into a result, but for `sequence`, `shared` and `usual_minutes`.
_FROM_GAME = """player_id, guild_id, variant, rules_version, origin, clean, typed,
    CASE outcome WHEN 'won' THEN 1 ELSE 0 END AS won, score, moves, started_at, played_at, mode,
    COALESCE((SELECT zone FROM servers WHERE servers.guild_id = games.guild_id), 'UTC') AS zone"""


async def record_result(connection: Connection, game: SavedGame, *, is_held: bool) -> Result:
    """Store a game's result. One that `is_held` gets its reward only after `release_rewards`."""
    minutes = VARIANTS[game.variant].about.minutes if game.ranked else 0
    [row] = await connection.run(
        f"""INSERT INTO results (game_id, ranked, counted, {_COLUMNS})
        SELECT id, ranked, $3,
            (SELECT COALESCE(MAX(sequence), 0) + 1 FROM results WHERE player_id = games.player_id),
            {_FROM_GAME}, $2, $4
        FROM games WHERE id = $1 RETURNING {_COLUMNS}""",
        *(game.id, game.contest is not None, _HELD if is_held else _REWARDED, minutes),
    )
    return Result(**row)


async def open_games_as_results(connection: Connection, player_id: int) -> list[Result]:
    rows = await connection.run(
        f"SELECT {_FROM_GAME} FROM games WHERE player_id = $1 AND outcome IS NULL AND ranked = 1"
        " AND contest IS NULL",
        player_id,
    )
    return [Result(None, *row.values()) for row in rows]


async def ranked_results(connection: Connection, player_id: int) -> list[Result]:
    """Read a player's results. One that its server has voided is read as played in no server."""
    rows = await connection.run(
        f"""SELECT {_COLUMNS}, {_IS_VOIDED} AS is_voided FROM results
        WHERE player_id = $1 AND ranked = 1 ORDER BY sequence""",
        player_id,
    )
    for row in rows:
        if row.pop("is_voided"):
            row["guild_id"] = None
    return [Result(**row) for row in rows]


async def results_in_server(
    query: Query, player_id: int, guild_id: int, after: int, most: int
) -> dict[int, Result]:
    """Read the next ranked results after that sequence, voided or not, by their games' ids."""
    rows = await query(
        f"""SELECT game_id, {_COLUMNS} FROM results
        WHERE player_id = $1 AND guild_id = $2 AND sequence > $3 AND ranked = 1
        ORDER BY sequence LIMIT $4""",
        *(player_id, guild_id, after, most),
    )
    return {row.pop("game_id"): Result(**row) for row in rows}


async def daily_results(
    query: Query, player_id: int, guild_id: int = EVERYWHERE
) -> list[DailyResult]:
    """Read the player's dailies that count in that server. One that ended late is not ranked."""
    rows = await query(
        f"""SELECT contest, par, {", ".join(f"results.{field}" for field in Result._fields)}
        FROM results JOIN games ON id = game_id LEFT JOIN daily_deals ON day = contest
        WHERE results.player_id = $1 AND results.origin = '{DAILY_KEY}' AND results.ranked = 1
            AND NOT {is_voided_in("$2")} ORDER BY contest""",
        *(player_id, guild_id),
    )
    return [DailyResult(row.pop("contest"), row.pop("par"), Result(**row)) for row in rows]


async def latest_ranked_games(
    query: Query, player_id: int, guild_id: int, mode: str, count: int
) -> list[SavedGame]:
    """Read the player's latest finished games of a mode, without any voided in that server."""
    rows = await query(
        f"""SELECT * FROM games WHERE player_id = $1 AND mode = $3 AND ranked = 1
            AND outcome IN ('won', 'lost') AND NOT {is_voided_in("$2")}
        ORDER BY played_at DESC LIMIT $4""",
        *(player_id, guild_id, mode, count),
    )
    return list(map(saved_game, rows))


async def games_awaiting_reward(
    database: Database, player_id: int | None, most: int
) -> list[SavedGame]:
    """Find games whose results have no reward yet, for one player or for anybody."""
    whose, values = ("AND results.player_id = $2", [player_id]) if player_id else ("", [])
    rows = await database.report(
        f"""SELECT games.* FROM results JOIN games ON id = game_id WHERE counted = 0 {whose}
        ORDER BY results.player_id LIMIT $1""",
        *(most, *values),
    )
    return list(map(saved_game, rows))


async def claim_reward(connection: Connection, game_id: int) -> bool:
    """Claim the right to enter a result's reward. Only the first to ask gets it."""
    query = "UPDATE results SET counted = 1 WHERE game_id = $1 AND counted = 0 RETURNING 1"
    return bool(await connection.run(query, game_id))


async def release_rewards(connection: Connection, mode: str, contest: int) -> None:
    await connection.run(
        """UPDATE results SET counted = 0 WHERE counted = 2
            AND game_id IN (SELECT id FROM games WHERE contest = $2 AND mode = $1)""",
        *(mode, contest),
    )
