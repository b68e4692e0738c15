"""The daily results that players have posted, which one message gathers for a channel and date."""

from typing import NamedTuple

from bot.storage.claims import CLAIM_MILLISECONDS
from bot.storage.database import Connection, Database, Row
from bot.storage.games import SavedGame, saved_game
from bot.storage.locks import Lock
from bot.storage.progress.voids import is_voided_in

_COLUMNS = "channel_id, day, guild_id, message_id, posted"
_IS_DUE = "shown < posted AND free_at <= $1"


class ResultMessage(NamedTuple):
    channel_id: int
    day: int
    guild_id: int
    message_id: int | None = None
    # This counts every result that was posted, even if it is no longer shown.
    posted: int = 0


class PostedResult(NamedTuple):
    game: SavedGame
    name: str
    squares: str
    progress: int


class Latest(NamedTuple):
    """The latest results of one mode, oldest first, and how many came before them."""

    results: list[PostedResult]
    earlier: int


async def add_result(
    database: Database, to: ResultMessage, result: PostedResult, now: int
) -> tuple[ResultMessage, bool]:
    """Return the message, and whether this call has claimed it, to send it or to edit it."""
    key = to.channel_id, to.day
    async with database.transaction(Lock.server(to.guild_id)) as connection:
        [row] = await connection.run(
            f"""INSERT INTO result_messages VALUES ($1, $2, $3, NULL, 1, 0, 0)
            ON CONFLICT (channel_id, day) DO UPDATE SET posted = result_messages.posted + 1
            RETURNING {_COLUMNS}""",
            *(*key, to.guild_id),
        )
        await connection.run(
            """INSERT INTO posted_results SELECT id, $2, $3, $4, $5, $6, $7 FROM games WHERE id = $1
            ON CONFLICT DO NOTHING""",
            *(result.game.id, *key, row["posted"], result.name, result.squares, result.progress),
        )
        claimed = await connection.run(
            f"""UPDATE result_messages SET free_at = $2
            WHERE {_IS_DUE} AND channel_id = $3 AND day = $4 RETURNING 1""",
            *(now, now + CLAIM_MILLISECONDS, *key),
        )
    return ResultMessage(**row), bool(claimed)


async def remove_result(database: Database, message: ResultMessage, game_id: int) -> None:
    query = "DELETE FROM posted_results WHERE game_id = $1 AND channel_id = $2"
    await database.write(query, game_id, message.channel_id)


async def show_again(connection: Connection, player_id: int, guild_id: int | None = None) -> None:
    """Make the messages that hold a result of the player's out of date, in one server or all."""
    await connection.run(
        """UPDATE result_messages SET posted = posted + 1
        WHERE guild_id = COALESCE($2, guild_id) AND (channel_id, day) IN
            (SELECT p.channel_id, day FROM posted_results p JOIN games ON id = game_id
            WHERE player_id = $1)""",
        *(player_id, guild_id),
    )


async def claim_due(database: Database, now: int, most: int) -> list[ResultMessage]:
    """Claim messages that are out of date. Nobody else can claim them until the claims lapse."""
    due = f"SELECT channel_id, day FROM result_messages WHERE {_IS_DUE} ORDER BY free_at LIMIT $2"
    claimed: list[Row] = []
    for row in await database.report(due, now, most):
        # Another process may have claimed it meanwhile.
        claimed += await database.write(
            f"""UPDATE result_messages SET free_at = $2
            WHERE {_IS_DUE} AND channel_id = $3 AND day = $4 RETURNING {_COLUMNS}""",
            *(now, now + CLAIM_MILLISECONDS, row["channel_id"], row["day"]),
        )
    return [ResultMessage(**row) for row in claimed]


async def finish_claim(database: Database, message: ResultMessage, free_at: int) -> None:
    """A result that was posted since the claim leaves the message out of date."""
    await database.write(
        """UPDATE result_messages SET message_id = $3, shown = $4, free_at = $5
        WHERE channel_id = $1 AND day = $2""",
        *(message.channel_id, message.day, message.message_id, message.posted, free_at),
    )


async def forget_before(database: Database, guild_id: int, day: int) -> None:
    query = "DELETE FROM result_messages WHERE guild_id = $1 AND day < $2"
    await database.write(query, guild_id, day, lock=Lock.server(guild_id))


async def latest_results(
    database: Database, message: ResultMessage, mode: str, most: int
) -> Latest:
    """Leave out banned players and voided results. An erased player's went with their games."""
    rows = await database.report(
        f"""SELECT games.*, p.name, p.squares, p.progress, COUNT(*) OVER () AS total
        FROM posted_results p JOIN games ON games.id = p.game_id
        WHERE p.channel_id = $1 AND p.day = $2 AND games.mode = $4 AND NOT {is_voided_in("$3")}
            AND NOT EXISTS (SELECT 1 FROM members WHERE members.player_id = games.player_id
                AND members.guild_id = $3 AND off_boards = 1)
        ORDER BY p.number DESC LIMIT $5""",
        *(message.channel_id, message.day, message.guild_id, mode, most),
    )
    earlier = rows[0]["total"] - len(rows) if rows else 0
    return Latest([_result(row) for row in reversed(rows)], earlier)


async def results_posted_by(database: Database, player_id: int) -> list[Row]:
    query = "SELECT p.* FROM posted_results p JOIN games ON id = game_id WHERE player_id = $1"
    return await database.report(query, player_id)


def _result(row: Row) -> PostedResult:
    name, squares, progress, _ = map(row.pop, ("name", "squares", "progress", "total"))
    return PostedResult(saved_game(row), name, squares, progress)
