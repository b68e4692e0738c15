"""What /help and /history say about a player's contests. None of it replays a game."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.storage.contests.matches import Match
from bot.storage.database import Database
from bot.storage.games import SavedGame, saved_game


class RoundsPlayed(NamedTuple):
    finished: int
    # This is 0 until somebody in the server has begun the week.
    total: int


async def entries_of_the_day(
    database: Database, player_id: int, day: int, modes: tuple[str, str]
) -> dict[str, SavedGame]:
    """Return the player's entries in the two daily contests, by mode."""
    query = "SELECT * FROM games WHERE contest = $1 AND player_id = $2 AND origin IN ($3, $4)"
    rows = await database.read(query, day, player_id, *modes)
    return {row["mode"]: saved_game(row) for row in rows}


async def rounds_played(
    database: Database, player_id: int, guild_id: int, week: int
) -> RoundsPlayed:
    [row] = await database.read(
        """SELECT COUNT(finished_at) AS finished, COUNT(*) AS total
        FROM matches LEFT JOIN contenders ON match_id = id AND player_id = $1
        WHERE guild_id = $2 AND week = $3 AND round IS NOT NULL""",
        *(player_id, guild_id, week),
    )
    return RoundsPlayed(**row)


async def unopened_matches(database: Database, player_id: int, now: int, most: int) -> list[Match]:
    """Return the matches that wait for the player to open their table, the most urgent first."""
    rows = await database.report(
        """SELECT id, mode, variant, guild_id, started_at, ends_at
        FROM contenders JOIN matches ON id = match_id
        WHERE player_id = $1 AND opened_at IS NULL AND finished_at IS NULL
            AND parent_id IS NULL AND round_count = 0 AND started_at IS NOT NULL AND ends_at > $2
        ORDER BY ends_at, id LIMIT $3""",
        *(player_id, now, most),
    )
    return [Match(**row) for row in rows]


async def match_results(database: Database, games: Sequence[SavedGame]) -> dict[int, list[str]]:
    """Return what each game's match earned its player, by the game's id, if the match counted."""
    if not (ids := [game.id for game in games if game.contest]):
        return {}
    rows = await database.report(
        f"""SELECT games.id, achievements FROM games JOIN rewards
            ON rewards.player_id = games.player_id AND kind = mode AND rewards.id = contest
        WHERE games.id IN ({", ".join(f"${number}" for number, _ in enumerate(ids, 1))})""",
        *ids,
    )
    return {row["id"]: row["achievements"].split() for row in rows}
