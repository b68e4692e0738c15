"""SQL for what a player has gained in a season, on the boards that are for no single game.

The statements that place a player on such a board also select these rows. So a season needs no
statement of its own there, and a rebuild counts it in the same way as a game does.
"""

from collections.abc import Iterable

from bot.boards import boards
from bot.boards.boards import NO_GAME, PROVISIONAL, Board
from bot.boards.daily import A_WEEKS_WIN, AT_PAR, USUAL_PAR
from bot.boards.periods import Span
from bot.boards.rating import Rating
from bot.boards.season_boards import A_SOLVED_PUZZLE
from bot.storage.games import DAILY_KEY, DAILY_PUZZLE_KEY
from bot.storage.progress.voids import is_voided_in


def _in_the_season(table: str, time: str) -> str:
    return f"""{table}.player_id = members.player_id
        AND {time} >= seasons.started_at AND {time} < seasons.ends_at
        AND NOT {is_voided_in("seasons.guild_id", table)}"""


def _ladder_at(moment: str) -> str:
    return f"""(SELECT board_score FROM season_ladders WHERE player_id = members.player_id
        AND guild_id = members.guild_id AND moment = '{moment}')"""


def _shown(ladder_score: str) -> str:
    """This is `shown_by` in SQL."""
    return f"""({ladder_score}
        - CASE WHEN {ladder_score} < {PROVISIONAL} THEN {2 * PROVISIONAL} ELSE 0 END)"""


_LADDER_NOW = f"""(SELECT board_score FROM board_scores WHERE player_id = members.player_id
    AND guild_id = members.guild_id AND board = '{boards.LADDER.key}')"""
_GAMES, _REWARDS = _in_the_season("games", "played_at"), _in_the_season("rewards", "at")
_WON = "ranked = 1 AND outcome = 'won'"
# Misses are stored with semicolons between them.
_MISSES = """CASE misses WHEN '' THEN 0
    ELSE 1 + LENGTH(misses) - LENGTH(REPLACE(misses, ';', '')) END"""
# Each query gives NULL for a player who has done nothing that its board counts.
_SCORES = {
    boards.DAILY_WEEK: f"""SELECT {AT_PAR} + SUM({A_WEEKS_WIN} + COALESCE(par, {USUAL_PAR}) - moves)
        FROM games LEFT JOIN daily_deals ON day = contest
        WHERE {_GAMES} AND {_WON} AND origin = '{DAILY_KEY}' AND clean = 1""",
    boards.DAILY_STREAK: f"SELECT NULLIF(COUNT(DISTINCT day), 0) FROM rewards WHERE {_REWARDS}",
    boards.PUZZLE: f"""SELECT SUM({A_SOLVED_PUZZLE} - {_MISSES}) FROM games
        WHERE {_GAMES} AND {_WON} AND mode = '{DAILY_PUZZLE_KEY}'""",
    boards.PUZZLE_RATING: f"SELECT SUM(rating_after - rating_before) FROM games WHERE {_GAMES}",
    boards.EXPERIENCE: f"SELECT NULLIF(SUM(experience), 0) FROM rewards WHERE {_REWARDS}",
    # A player with too few opponents keeps the part of their score that lists them last.
    boards.LADDER: f"""SELECT later - {_shown("earlier")} FROM (
            SELECT COALESCE({_ladder_at("start")}, {Rating().shown}) AS earlier,
                CASE state WHEN 'running' THEN {_LADDER_NOW} ELSE {_ladder_at("end")} END AS later
        ) AS scores WHERE later <> earlier""",
}


def and_season_places(among: Iterable[Board]) -> str:
    """Return SQL to follow a SELECT of places. It adds those of the player `$1` in seasons."""
    wanted = (board for board in among if board in _SCORES)
    return "".join(f" UNION ALL {season_places(one, 'members.player_id = $1')}" for one in wanted)


def season_places(board: Board, which_members: str) -> str:
    """Return a SELECT of those members' places on that board, in their servers' latest seasons."""
    return f"""SELECT * FROM (
        SELECT members.player_id, members.guild_id, '{NO_GAME}' AS variant,
            '{Span.SEASON} ' || seasons.started_at AS period, '{board.key}' AS board,
            CAST(({_SCORES[board]}) AS BIGINT) AS gain
        FROM members JOIN seasons ON seasons.guild_id = members.guild_id AND is_latest = 1
        WHERE {which_members} AND off_boards = 0
    ) AS gains WHERE gain IS NOT NULL"""
