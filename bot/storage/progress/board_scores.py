"""Scores on the boards that are for no single game. They follow a player into every server."""

from collections.abc import Collection, Iterable

from bot.boards.boards import DAILY_BOARDS, GENERAL_BOARDS, NO_GAME, PUZZLE, Board
from bot.boards.periods import Span
from bot.boards.standing import EVERYWHERE
from bot.storage.database import Connection, Database
from bot.storage.progress.season_scores import and_season_places

# A server that has voided any of a player's results has scores of its own for them on these.
_FROM_DAILIES = (*DAILY_BOARDS.values(), PUZZLE)


async def set_board_scores(
    connection: Connection,
    player_id: int,
    boards: Collection[Board],
    board_scores: Iterable[tuple[Board, str, int]],
    guild_id: int = EVERYWHERE,
) -> None:
    """Replace all that the player has on those boards. Each new score comes with its period."""
    await connection.run(
        f"DELETE FROM board_scores WHERE player_id = $1 AND guild_id = $2 AND {_is_among(boards)}",
        *(player_id, guild_id),
    )
    whose = {"player_id": player_id, "guild_id": guild_id}
    rows = [
        whose | {"board": b.key, "period": period, "board_score": board_score}
        for b, period, board_score in board_scores
    ]
    await connection.put("board_scores", rows)
    await spread_board_scores(connection, player_id, boards)


async def set_all_time_score(
    connection: Connection, player_id: int, board: Board, score: int, guild_id: int = EVERYWHERE
) -> None:
    """This is a quicker `set_board_scores`, for a board that has only one period."""
    values = player_id, guild_id, board.key, Span.ALL, score
    await connection.run(
        """INSERT INTO board_scores VALUES ($1, $2, $3, $4, $5)
        ON CONFLICT (player_id, guild_id, board, period) DO UPDATE SET board_score = $5""",
        *values,
    )
    await connection.run(
        f"""INSERT INTO places SELECT player_id, guild_id, $6, $4, $3, CAST($5 AS BIGINT)
        FROM members WHERE player_id = $1 AND off_boards = 0 AND $2 IN ({EVERYWHERE}, guild_id)
        {and_season_places([board])}
        ON CONFLICT (entrant_id, guild_id, variant, period, board)
            DO UPDATE SET board_score = excluded.board_score""",
        *values,
        NO_GAME,
    )


async def spread_board_scores(
    connection: Connection, player_id: int, boards: Collection[Board] = GENERAL_BOARDS.values()
) -> None:
    """Bring a player's places into line with their scores and their servers."""
    await connection.run(
        f"DELETE FROM places WHERE entrant_id = $1 AND variant = $2 AND {_is_among(boards)}",
        *(player_id, NO_GAME),
    )
    await connection.run(
        f"""INSERT INTO places SELECT player_id, members.guild_id, $2, period, board, board_score
        FROM board_scores JOIN members USING (player_id) WHERE player_id = $1 AND off_boards = 0
            AND board_scores.guild_id IN ({EVERYWHERE}, members.guild_id)
            AND {_is_among(boards)}
            AND NOT (board_scores.guild_id = {EVERYWHERE} AND {_is_among(_FROM_DAILIES)} AND EXISTS
                (SELECT 1 FROM voids WHERE player_id = $1 AND guild_id = members.guild_id))
        {and_season_places(boards)}""",
        *(player_id, NO_GAME),
    )


async def forget_daily_scores(connection: Connection, player_id: int, guild_id: int) -> None:
    """Delete the scores that are one server's own. Call it before they are counted again."""
    await set_board_scores(connection, player_id, _FROM_DAILIES, [], guild_id)


async def winners_everywhere(database: Database, board: Board, day: int) -> tuple[int, int]:
    """Count the players who have a score above 0, and those who have any."""
    [row] = await database.report(
        """SELECT COUNT(NULLIF(board_score, 0)) AS winners, COUNT(*) AS players FROM board_scores
        WHERE board = $1 AND period = $2 AND guild_id = $3""",
        *(board.key, board.period_on(day), EVERYWHERE),
    )
    return row["winners"], row["players"]


def _is_among(boards: Collection[Board]) -> str:
    return f"board IN ({', '.join(repr(board.key) for board in boards)})"
