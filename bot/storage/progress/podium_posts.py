"""The message that announces a season's podium. It is due whenever the podium has changed."""

from typing import NamedTuple

from bot.storage.claims import CLAIM_MILLISECONDS
from bot.storage.database import Connection, Database, Query

_WHICH = "guild_id = $1 AND season = $2"
_IS_OWED = "shown_revision < revision"


class PodiumPost(NamedTuple):
    guild_id: int
    season: int
    channel_id: int | None
    message_id: int | None
    revision: int
    # A try that began at this moment may have reached that channel.
    tried_at: int | None


_COLUMNS = ", ".join(PodiumPost._fields)


async def plan_post(
    connection: Connection, guild_id: int, season_id: int, channel_id: int | None
) -> None:
    row = {"guild_id": guild_id, "season": season_id, "channel_id": channel_id}
    await connection.put("podium_posts", [row])


async def note_podium_changed(connection: Connection, guild_id: int, season_id: int) -> None:
    query = f"UPDATE podium_posts SET revision = revision + 1 WHERE {_WHICH}"
    await connection.run(query, guild_id, season_id)


async def wanted_channel(query: Query, guild_id: int, season_id: int) -> int | None:
    rows = await query(f"SELECT channel_id FROM podium_posts WHERE {_WHICH}", guild_id, season_id)
    return rows[0]["channel_id"] if rows else None


async def choose_channel(database: Database, guild_id: int, channel_id: int) -> None:
    """Move every post that has not been made. One that was waiting for a channel is due at once."""
    await database.write(
        """UPDATE podium_posts SET channel_id = $2, has_no_channel = 0,
            retry_at = CASE has_no_channel WHEN 1 THEN 0 ELSE retry_at END
        WHERE guild_id = $1 AND tried_at IS NULL""",
        *(guild_id, channel_id),
    )


async def lacks_a_channel(database: Database, guild_id: int) -> bool:
    query = "SELECT 1 FROM podium_posts WHERE guild_id = $1 AND has_no_channel = 1"
    return bool(await database.read(query, guild_id))


async def due_posts(database: Database, now: int) -> list[PodiumPost]:
    query = f"SELECT {_COLUMNS} FROM podium_posts WHERE {_IS_OWED} AND retry_at <= $1"
    return [PodiumPost(**row) for row in await database.report(query, now)]


async def claim_post(database: Database, post: PodiumPost, now: int) -> PodiumPost | None:
    """Return the post as it now is, or None if another process was first."""
    rows = await database.write(
        f"""UPDATE podium_posts SET retry_at = $4, has_no_channel = 0
        WHERE {_WHICH} AND {_IS_OWED} AND retry_at <= $3 RETURNING {_COLUMNS}""",
        *(post.guild_id, post.season, now, now + CLAIM_MILLISECONDS),
    )
    return PodiumPost(**rows[0]) if rows else None


async def renew_claim(database: Database, post: PodiumPost, now: int) -> None:
    await _change(database, post, retry_at=now + CLAIM_MILLISECONDS)


async def note_try(database: Database, post: PodiumPost, channel_id: int, now: int) -> None:
    await _change(database, post, channel_id=channel_id, tried_at=now)


async def note_shown(database: Database, post: PodiumPost, message_id: int) -> None:
    await _change(database, post, message_id=message_id, shown_revision=post.revision, retry_at=0)


async def note_no_channel(database: Database, post: PodiumPost, retry_at: int) -> None:
    await _change(database, post, has_no_channel=1, tried_at=None, retry_at=retry_at)


async def _change(database: Database, post: PodiumPost, **columns: int | None) -> None:
    changes = ", ".join(f"{column} = ${number}" for number, column in enumerate(columns, 3))
    await database.write(
        f"UPDATE podium_posts SET {changes} WHERE {_WHICH}",
        *(post.guild_id, post.season, *columns.values()),
    )
