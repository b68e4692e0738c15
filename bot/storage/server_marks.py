"""What a server still has to know of a player who has erased their data.

A mark is a hash of the player's id under a random key. It can be checked against an id that comes
back, and it links to nothing else.
"""

import hmac
import secrets
from enum import StrEnum

from bot.boards.ladder import DAYS_OFF_AFTER_ERASING
from bot.boards.periods import DAY
from bot.boards.standing import EVERYWHERE
from bot.storage.database import Connection, Database, Query, Row
from bot.storage.locks import CLEANUP


class Mark(StrEnum):
    # A manager has banned the player in the server.
    BAN = "ban"
    # The player had a ladder rating, and could otherwise be beaten afresh as a newcomer.
    OFF_LADDER = "off-ladder"


def hashed_id(key: str, player_id: int) -> str:
    return hmac.digest(key.encode(), b"%d" % player_id, "sha256").hex()


async def leave_marks(connection: Connection, player_id: int, now: int) -> None:
    """Store the marks. Call it just before the player's memberships and ratings are deleted."""
    banned = await connection.run(
        "SELECT guild_id FROM members WHERE player_id = $1 AND off_boards = 1", player_id
    )
    rated = await connection.run(
        "SELECT guild_id FROM ratings WHERE player_id = $1 AND guild_id <> $2",
        *(player_id, EVERYWHERE),
    )
    back_on_ladder = now + DAYS_OFF_AFTER_ERASING * DAY
    rows = [_row(player_id, row["guild_id"], Mark.BAN, None) for row in banned]
    rows += [_row(player_id, row["guild_id"], Mark.OFF_LADDER, back_on_ladder) for row in rated]
    await connection.put("server_marks", rows)


async def is_marked(query: Query, player_id: int, guild_id: int, kind: Mark) -> bool:
    return bool(await _find(query, player_id, guild_id, kind))


async def remove_mark(connection: Connection, player_id: int, guild_id: int, kind: Mark) -> bool:
    """Remove a mark, and say whether the player had one."""
    for row in (found := await _find(connection.run, player_id, guild_id, kind)):
        await connection.run(
            "DELETE FROM server_marks WHERE guild_id = $1 AND kind = $2 AND mark = $3",
            *(guild_id, kind, row["mark"]),
        )
    return bool(found)


async def count_marks(database: Database, guild_id: int, kind: Mark) -> int:
    query = "SELECT COUNT(*) AS marks FROM server_marks WHERE guild_id = $1 AND kind = $2"
    [row] = await database.report(query, guild_id, kind)
    return int(row["marks"])


async def marks_of(database: Database, player_id: int) -> list[Row]:
    return _of_player(await database.report("SELECT * FROM server_marks"), player_id)


async def forget_ended_marks(database: Database, now: int) -> None:
    await database.write("DELETE FROM server_marks WHERE ends_at <= $1", now, lock=CLEANUP)


def _row(player_id: int, guild_id: int, kind: Mark, ends_at: int | None) -> Row:
    key = secrets.token_hex()
    mark = hashed_id(key, player_id)
    return {"guild_id": guild_id, "kind": kind, "mark": mark, "mark_key": key, "ends_at": ends_at}


async def _find(query: Query, player_id: int, guild_id: int, kind: Mark) -> list[Row]:
    rows = await query(
        "SELECT * FROM server_marks WHERE guild_id = $1 AND kind = $2", guild_id, kind
    )
    return _of_player(rows, player_id)


def _of_player(rows: list[Row], player_id: int) -> list[Row]:
    return [row for row in rows if row["mark"] == hashed_id(row["mark_key"], player_id)]
