"""Each match's public message, and when it is due an update."""

from collections.abc import Callable

from bot.storage.database import Database
from bot.storage.locks import Lock

_BETWEEN_UPDATES = 3_000
# A live match is updated this often even with no change, to find out if its message is deleted.
_BETWEEN_CHECKS = 30_000
# A match that starts in more than an hour is checked less often.
_FAR_OFF, _BETWEEN_EARLY_CHECKS = 60 * 60_000, 5 * 60_000
# This long after a match, no process can have a token from before its end, so any may settle it.
_TOKEN_LIFE = 15 * 60_000


async def note_message(
    database: Database, match_id: int, channel_id: int | None, message_id: int | None
) -> tuple[int | None, int | None]:
    """Note the match's message, and return the channel and message that it had before."""
    async with database.transaction(Lock.match(match_id)) as connection:
        old = await connection.run("SELECT * FROM matches WHERE id = $1", match_id)
        await connection.run(
            "UPDATE matches SET channel_id = $2, message_id = $3 WHERE id = $1",
            *(match_id, channel_id, message_id),
        )
    return (old[0]["channel_id"], old[0]["message_id"]) if old else (None, None)


async def hold_update(database: Database, match_id: int, now: int) -> None:
    """Keep every process from claiming the next update while this one is under way."""
    await database.write("UPDATE matches SET shown_at = $2 WHERE id = $1", match_id, now)


async def claim_updates(
    database: Database, now: int, holds_token: Callable[[int], bool]
) -> list[int]:
    """Claim the matches whose message is due an update. No other process gets the same ones.

    A message in a channel that the bot cannot reach is left for the process that holds its token.
    """
    due = f"""settled = 0 AND shown_at <= CAST($1 AS BIGINT) - {_BETWEEN_UPDATES}
        AND (changed = 1 OR ends_at <= $1 OR (is_live = 1 AND shown_at <= $1 - CASE
            WHEN next_start > $1 + {_FAR_OFF} THEN {_BETWEEN_EARLY_CHECKS}
            ELSE {_BETWEEN_CHECKS} END)
            OR (is_live = 1 AND EXISTS (SELECT 1 FROM matches r WHERE r.parent_id = matches.id
                AND r.ends_at BETWEEN matches.shown_at + 1 AND $1)))"""
    claim = f"""UPDATE matches SET changed = 0, shown_at = $1,
        settled = CASE WHEN ends_at <= $1 THEN 1 ELSE 0 END WHERE id = $2 AND {due} RETURNING 1"""
    claimed = []
    for match in await database.report(f"SELECT * FROM matches WHERE {due}", now):
        needs_token = match["message_id"] and not match["channel_id"]
        token_may_live = now < match["ends_at"] + _TOKEN_LIFE
        if needs_token and token_may_live and not holds_token(match["message_id"]):
            continue
        if await database.write(claim, now, match["id"]) and match["message_id"]:
            claimed.append(match["id"])
    return claimed
