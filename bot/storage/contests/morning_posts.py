"""Each server's morning post."""

from typing import NamedTuple

from bot.boards.periods import day_of, start_of
from bot.storage.claims import CLAIM_MILLISECONDS
from bot.storage.database import Connection, Database, Query
from bot.storage.locks import Lock


class Claim(NamedTuple):
    guild_id: int
    channel_id: int
    day: int
    # An earlier try at this day's post began at this moment, if there was one.
    tried_at: int | None


class MorningPost(NamedTuple):
    channel_id: int | None = None
    hour: int = 8
    # These are the latest day that has had its post, and the latest whose hour had already passed
    # when the settings were changed.
    claimed_day: int = 0
    missed_day: int = 0
    failed: bool = False
    # The latest post was first tried at this moment.
    tried_at: int = 0
    # This is the server's own setting, and is not stored with the post.
    zone: str = "UTC"

    def moment_on(self, day: int) -> int:
        return start_of(day, self.zone, self.hour)

    def restarted(self, now: int) -> "MorningPost":
        """Return the post after a change of settings. It waits for its hour to come round."""
        today = day_of(now, self.zone)
        return self._replace(failed=False, missed_day=today - (now < self.moment_on(today)))

    def next_at(self, now: int) -> int:
        """Return when the next post is due. That is in the past while today's is still owed."""
        return self.moment_on(
            max(day_of(now, self.zone), self.claimed_day + 1, self.missed_day + 1)
        )


async def read_post(query: Query, guild_id: int) -> MorningPost:
    for row in await query(
        f"""SELECT {", ".join(MorningPost._fields)}
        FROM servers LEFT JOIN morning_posts USING (guild_id) WHERE guild_id = $1""",
        guild_id,
    ):
        return MorningPost(**{field: value for field, value in row.items() if value is not None})
    return MorningPost()


async def save_post(database: Database, guild_id: int, post: MorningPost) -> None:
    """Save the settings, and keep the record of what has been sent or tried."""
    async with database.transaction(Lock.server(guild_id)) as connection:
        await connection.run(
            "INSERT INTO servers (guild_id) VALUES ($1) ON CONFLICT DO NOTHING", guild_id
        )
        old = await read_post(connection.run, guild_id)
        post = post._replace(claimed_day=old.claimed_day, tried_at=old.tried_at)
        await _put(connection, guild_id, post, due_at=0)


async def claim_post(database: Database, now: int) -> Claim | None:
    """Claim one post that is due. Nobody else can claim it until this claim lapses."""
    due = "SELECT guild_id FROM morning_posts WHERE channel_id IS NOT NULL AND due_at <= $1"
    while found := await database.report(f"{due} ORDER BY due_at LIMIT 1", now):
        guild_id = found[0]["guild_id"]
        async with database.transaction(Lock.server(guild_id)) as connection:
            # Another process may have claimed it meanwhile.
            if not await connection.run(f"{due} AND guild_id = $2", now, guild_id):
                continue
            post = await read_post(connection.run, guild_id)
            if post.next_at(now) > now:
                await _put(connection, guild_id, post, due_at=post.next_at(now))
                continue
            today = day_of(now, post.zone)
            tried_at = post.tried_at if day_of(post.tried_at, post.zone) == today else None
            post = post._replace(tried_at=tried_at or now)
            await _put(connection, guild_id, post, due_at=now + CLAIM_MILLISECONDS)
        assert post.channel_id
        return Claim(guild_id, post.channel_id, today, tried_at)
    return None


async def renew_claim(database: Database, claim: Claim, now: int) -> None:
    query = "UPDATE morning_posts SET due_at = $2 WHERE guild_id = $1"
    await database.write(query, claim.guild_id, now + CLAIM_MILLISECONDS)


async def note_sent(database: Database, claim: Claim) -> None:
    query = "UPDATE morning_posts SET claimed_day = $2, due_at = 0 WHERE guild_id = $1"
    await database.write(query, claim.guild_id, claim.day, lock=Lock.server(claim.guild_id))


async def _put(connection: Connection, guild_id: int, post: MorningPost, due_at: int) -> None:
    row = {"guild_id": guild_id, **post._asdict(), "due_at": due_at}
    del row["zone"]
    await connection.put("morning_posts", [row], key=("guild_id",))
