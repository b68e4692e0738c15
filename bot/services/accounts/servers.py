"""A server's settings, and its members."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.boards.periods import Clock, day_of
from bot.boards.streak import Streak
from bot.boards.weekly_game import game_of_the_week
from bot.engine.game import Game
from bot.storage import servers
from bot.storage.contests import morning_posts
from bot.storage.context import Context, read_context
from bot.storage.database import Database
from bot.storage.ids import Actor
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

    async def game_of_the_week(self, guild_id: int | None) -> Game:
        """It changes when the server's weekly boards do. Outside a server, weeks are in UTC."""
        zone = await servers.zone_of(self._database.read, guild_id)
        return game_of_the_week(day_of(self._clock(), zone))

    async def streak(self, guild_id: int) -> Streak:
        return await server_streak(self._database, guild_id)

    async def set_public_channels(self, manager: Actor, channel_ids: Iterable[int]) -> None:
        old = await self.settings(manager.guild_id)
        if (new := old._replace(public_channels=tuple(channel_ids))) != old:
            await servers.set_channels(self._database, manager, new, self._clock())

    async def set_private_tables(self, manager: Actor, private: bool) -> None:
        """Turning it on forgets any public channels, which would override it."""
        old = await self.settings(manager.guild_id)
        channels = () if private else old.public_channels
        if (new := old._replace(private_tables=private, public_channels=channels)) != old:
            await servers.set_channels(self._database, manager, new, self._clock())

    async def set_zone(self, manager: Actor, zone: str) -> None:
        """Change the server's time zone, which its post and its players' dates then follow."""
        database, guild_id, now = self._database, manager.guild_id, self._clock()
        assert guild_id
        if await servers.set_zone(database, manager, zone, now):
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
