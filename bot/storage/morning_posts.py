"""Each server's morning post."""

from typing import NamedTuple

from bot.boards.periods import DAY, HOUR, day_of
from bot.storage.database import Database


class MorningPost(NamedTuple):
    channel_id: int | None = None
    hour: int = 8
    # The latest day that has had its post, and the latest whose hour had gone when this was set.
    claimed_day: int = 0
    missed_day: int = 0
    failed: bool = False

    def next_at(self, now: int) -> int:
        day = max(day_of(now), self.claimed_day + 1, self.missed_day + 1)
        return day * DAY + self.hour * HOUR


async def read_post(database: Database, guild_id: int) -> MorningPost:
    query = f"SELECT {', '.join(MorningPost._fields)} FROM morning_posts WHERE guild_id = $1"
    return next((MorningPost(**row) for row in await database.read(query, guild_id)), MorningPost())


async def save_post(database: Database, guild_id: int, post: MorningPost) -> None:
    """A day that has been claimed stays claimed."""
    async with database.transaction() as connection:
        await connection.run(
            "INSERT INTO servers (guild_id) VALUES ($1) ON CONFLICT DO NOTHING", guild_id
        )
        row = {"guild_id": guild_id, **post._asdict()}
        changing = ("channel_id", "hour", "missed_day", "failed")
        await connection.put("morning_posts", [row], key=("guild_id",), changing=changing)


async def claim_post(database: Database, day: int, hour: int) -> tuple[int, int] | None:
    """The server and channel of one post that is due. Nobody else can claim it."""
    due = "channel_id IS NOT NULL AND claimed_day < $1 AND missed_day < $1 AND hour <= $2"
    while found := await database.report(
        f"SELECT guild_id FROM morning_posts WHERE {due} LIMIT 1", day, hour
    ):
        for row in await database.write(
            f"""UPDATE morning_posts SET claimed_day = $1 WHERE {due} AND guild_id = $3
            RETURNING guild_id, channel_id""",
            *(day, hour, found[0]["guild_id"]),
        ):
            return row["guild_id"], row["channel_id"]
    return None
