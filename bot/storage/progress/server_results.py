"""One player's results as a server's managers may see them."""

from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple

from bot.boards.boards import MOVES, SCORE, TIME
from bot.storage.database import Database, Query
from bot.storage.games import SavedGame, saved_game
from bot.storage.progress.voids import is_voided_in

_IS_VOIDED = is_voided_in("$2")


class Kind(StrEnum):
    """Which of the results to list. Controls hold these, so their values never change."""

    ALL = "all"
    RECORDS = "records"
    CONTESTS = "contests"
    VOIDED = "voided"


class ResultFilter(NamedTuple):
    """Which of a player's games count in a server."""

    player_id: int
    guild_id: int
    now: int
    # A game of these modes counts once it is finished.
    finished_modes: Collection[str]
    # An entry of these has a place once its match is over, even if it was never finished.
    match_modes: Collection[str]
    # A game of these counts wherever it was played. The server's boards show those days.
    daily_modes: Collection[str]
    days_shown: range

    def sql(self) -> str:
        """Return the condition on `games`, with the player as `$1` and the server as `$2`."""
        is_finished = "ranked = 1 AND outcome IN ('won', 'lost')"
        return f"""player_id = $1 AND ({_IS_VOIDED}
            OR guild_id = $2 AND {is_finished} AND {_mode_in(self.finished_modes)}
            OR guild_id = $2 AND contest_ends_at <= {self.now} AND {_mode_in(self.match_modes)}
            OR {is_finished} AND {_mode_in(self.daily_modes)}
                AND contest >= {self.days_shown.start} AND contest < {self.days_shown.stop}
                AND EXISTS (SELECT 1 FROM members
                    WHERE player_id = $1 AND guild_id = $2 AND off_boards = 0))"""


class HeldPlace(NamedTuple):
    """A place that one game alone has earned its player."""

    place: int
    board: str
    period: str


async def find_results(
    query: Query,
    result_filter: ResultFilter,
    kind: Kind,
    among: Collection[int] | None,
    offset: int,
    most: int,
) -> list[tuple[SavedGame, bool]]:
    """Read games, latest first, each with whether it is voided. `among` limits their ids."""
    only = {Kind.CONTESTS: "AND contest IS NOT NULL", Kind.VOIDED: f"AND {_IS_VOIDED}"}
    ids = "" if among is None else f"AND id IN ({', '.join(map(str, among)) or 'NULL'})"
    rows = await query(
        f"""SELECT *, {_IS_VOIDED} AS is_voided FROM games
        WHERE {result_filter.sql()} {only.get(kind, "")} {ids}
        ORDER BY played_at DESC, id LIMIT $3 OFFSET $4""",
        *(result_filter.player_id, result_filter.guild_id, most, offset),
    )
    flags = [bool(row.pop("is_voided")) for row in rows]
    return list(zip(map(saved_game, rows), flags, strict=True))


async def held_places(
    database: Database, player_id: int, guild_id: int, periods: Collection[str]
) -> dict[int, list[HeldPlace]]:
    """Find the games behind a player's places on the boards of records, by the game's id.

    Of games with the same figure, the latest is taken, since it is surely in the period.
    """
    rows = await database.report(
        f"""WITH wins AS (
            SELECT variant, sequence, score, moves, typed, started_at, finished_at FROM results
            WHERE player_id = $1 AND guild_id = $2 AND ranked = 1 AND won = 1 AND clean = 1
                AND shared = 0 AND NOT {is_voided_in("$2", "results", "game_id")}
        ), figures AS (
            SELECT variant, '{SCORE.key}' AS board, score AS board_score, sequence FROM wins
            UNION ALL SELECT variant, '{MOVES.key}', -moves, sequence FROM wins
            UNION ALL SELECT variant, '{TIME.key}', (started_at - finished_at) / 1000 * 1000,
                sequence FROM wins WHERE typed = 0
        ), held AS (
            SELECT variant, period, board, board_score, latest FROM (
                SELECT variant, board, board_score, MAX(sequence) AS latest FROM figures
                GROUP BY variant, board, board_score
            ) AS distinct_figures JOIN places USING (variant, board, board_score)
            WHERE entrant_id = $1 AND guild_id = $2
                AND period IN ({", ".join(map(_quoted, periods))})
        )
        SELECT game_id, board, period, (SELECT COUNT(*) + 1 FROM places other
            WHERE other.guild_id = $2 AND other.board = held.board AND other.variant = held.variant
                AND other.period = held.period AND other.board_score > held.board_score) AS place
        FROM held JOIN results ON player_id = $1 AND sequence = latest
        ORDER BY place, period, board""",
        *(player_id, guild_id),
    )
    held: dict[int, list[HeldPlace]] = {}
    for row in rows:
        held.setdefault(row.pop("game_id"), []).append(HeldPlace(**row))
    return held


def _mode_in(modes: Collection[str]) -> str:
    return f"mode IN ({', '.join(map(_quoted, modes))})"


def _quoted(key: str) -> str:
    return f"'{key}'"
