"""A server's settings, and its members."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.boards.periods import Clock
from bot.boards.streak import Streak
from bot.storage import servers
from bot.storage.contests import morning_posts
from bot.storage.context import Context, read_context
from bot.storage.database import Database
from bot.storage.personal import memberships
from bot.storage.progress.profiles import server_streak
from bot.storage.servers import Server
from bot.text.languages import locale_named


class Member(NamedTuple):
    id: int
    name: str


class Servers:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock

    async def settings(self, guild_id: int | None) -> Server:
        """Read the settings. They are never cached, so a change holds at once in every process."""
        return await servers.read_server(self._database, guild_id)

    async def context(self, player_id: int, guild_id: int | None) -> Context:
        return await read_context(self._database, player_id, guild_id)

    async def member(self, guild_id: int | None, player_id: int) -> Member:
        known = await memberships(self._database, player_id)
        return Member(player_id, next((m["name"] for m in known if m["guild_id"] == guild_id), ""))

    async def has_played_here(self, guild_id: int | None, player_id: int) -> bool:
        return any(m["guild_id"] == guild_id for m in await memberships(self._database, player_id))

    async def streak(self, guild_id: int) -> Streak:
        return await server_streak(self._database, guild_id)

    async def set_public_channels(self, guild_id: int, channel_ids: Iterable[int]) -> None:
        chosen = " ".join(map(str, channel_ids))
        await servers.change_server(self._database, guild_id, public_channels=chosen)

    async def set_private_tables(self, guild_id: int, private: bool) -> None:
        """Turning it on forgets any public channels, which would override it."""
        no_channels = {"public_channels": ""} if private else {}
        await servers.change_server(self._database, guild_id, private_tables=private, **no_channels)

    async def set_zone(self, guild_id: int, zone: str) -> None:
        """Change the server's time zone, which its post and its players' dates then follow."""
        database, now = self._database, self._clock()
        if await servers.set_zone(database, guild_id, zone, now):
            post = await morning_posts.read_post(database.read, guild_id)
            await morning_posts.save_post(database, guild_id, post.restarted(now))

    async def set_language(self, guild_id: int, key: str) -> None:
        await servers.change_server(self._database, guild_id, language=locale_named(key))

    async def note_locale(self, guild_id: int, locale: str) -> None:
        await servers.change_server(self._database, guild_id, locale=locale)

    async def set_competes(self, guild_id: int, name: str | None) -> None:
        await servers.set_competes(self._database, guild_id, name)

    async def rename(self, guild_id: int, name: str) -> None:
        await servers.rename_server(self._database, guild_id, name)
