"""Knowing that an erased player has had their try at a contest, without keeping who they are.

A mark is a hash of their id under a random key of that contest's. Both go when the contest ends.
"""

import secrets

from bot.storage.database import Connection, Database, Row
from bot.storage.locks import CLEANUP
from bot.storage.server_marks import hashed_id


async def mark_entries(connection: Connection, player_id: int, now: int) -> None:
    # The deal's own deadline is used, since a daily entry's is only its player's midnight.
    for contest in await connection.run(
        "SELECT mode, contest FROM contest_deals WHERE ends_at > $2 AND (mode, contest) IN"
        " (SELECT mode, contest FROM games WHERE player_id = $1)",
        *(player_id, now),
    ):
        [keyed] = await connection.run(
            """UPDATE contest_deals SET mark_key = COALESCE(mark_key, $3)
            WHERE mode = $1 AND contest = $2 RETURNING mark_key, ends_at""",
            *(contest["mode"], contest["contest"], secrets.token_hex()),
        )
        await connection.run(
            "INSERT INTO try_marks VALUES ($1, $2) ON CONFLICT DO NOTHING",
            *(_mark(keyed, player_id), keyed["ends_at"]),
        )


async def marked_contests(database: Database, player_id: int) -> list[tuple[str, int]]:
    """Return the mode and id of each contest that the player tried before an erasure."""
    return [
        (contest["mode"], contest["contest"])
        for contest in await database.read("SELECT * FROM contest_deals WHERE mark_key IS NOT NULL")
        if await database.read("SELECT 1 FROM try_marks WHERE mark = $1", _mark(contest, player_id))
    ]


async def forget_marks(database: Database, now: int) -> None:
    async with database.transaction(CLEANUP) as connection:
        await connection.run("DELETE FROM try_marks WHERE ends_at <= $1", now)
        await connection.run(
            "UPDATE contest_deals SET mark_key = NULL WHERE mark_key IS NOT NULL AND ends_at <= $1",
            now,
        )


def _mark(contest: Row, player_id: int) -> str:
    return hashed_id(contest["mark_key"], player_id)
