"""Keeping track of the message that announces each season's podium."""

from collections.abc import Callable

from bot.boards.periods import Clock
from bot.boards.seasons import Season
from bot.storage.database import Database
from bot.storage.progress import podium_posts
from bot.storage.progress.podium_posts import PodiumPost
from bot.storage.progress.podiums import Medallist, read_podium
from bot.storage.progress.seasons import find_season

_WAIT_FOR_A_CHANNEL = 10 * 60_000


class PodiumPosts:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock

    async def wanted_channel(self, season: Season) -> int | None:
        return await podium_posts.wanted_channel(self._database.read, season.guild_id, season.id)

    async def choose_channel(self, guild_id: int, channel_id: int) -> None:
        await podium_posts.choose_channel(self._database, guild_id, channel_id)

    async def lacks_a_channel(self, guild_id: int) -> bool:
        return await podium_posts.lacks_a_channel(self._database, guild_id)

    async def claim(self, now: int, is_ours: Callable[[int], bool]) -> PodiumPost | None:
        """Claim a post that has to be made or corrected in one of our servers."""
        for due in await podium_posts.due_posts(self._database, now):
            if is_ours(due.guild_id) and (
                post := await podium_posts.claim_post(self._database, due, now)
            ):
                return post
        return None

    async def content(self, post: PodiumPost) -> tuple[Season, list[Medallist]]:
        season = await find_season(self._database.read, post.guild_id, post.season)
        assert season
        return season, await read_podium(self._database.report, post.guild_id, post.season)

    async def renew(self, post: PodiumPost) -> None:
        await podium_posts.renew_claim(self._database, post, self._clock())

    async def note_try(self, post: PodiumPost, channel_id: int) -> None:
        await podium_posts.note_try(self._database, post, channel_id, self._clock())

    async def note_shown(self, post: PodiumPost, message_id: int) -> None:
        await podium_posts.note_shown(self._database, post, message_id)

    async def note_no_channel(self, post: PodiumPost) -> None:
        retry_at = self._clock() + _WAIT_FOR_A_CHANNEL
        await podium_posts.note_no_channel(self._database, post, retry_at)
