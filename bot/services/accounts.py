"""A player's settings and figures, and a server's settings."""

from typing import NamedTuple

from bot.boards.standing import Standing
from bot.engine.moves import Refusal
from bot.games import find_variant
from bot.storage import servers
from bot.storage.database import Database
from bot.storage.personal import memberships
from bot.storage.preferences import Preferences, change_preference, read_preferences
from bot.storage.servers import Server
from bot.storage.standings import all_time_standings


class Member(NamedTuple):
    id: int
    name: str


class Players:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def preferences(self, player_id: int) -> Preferences:
        return await read_preferences(self._database, player_id)

    async def prefer(self, player_id: int, name: str, value: str) -> None:
        """`value` is a variant's key, or “on” or “off”."""
        if name not in Preferences._fields:
            raise Refusal("There is no such setting.")
        chosen = find_variant(value).key if name == "default_variant" else value == "on"
        await change_preference(self._database, player_id, name, chosen)

    async def standings(self, player_id: int, guild_id: int) -> list[Standing]:
        return await all_time_standings(self._database, player_id, guild_id)


class Servers:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def settings(self, guild_id: int | None) -> Server:
        return await servers.read_server(self._database, guild_id)

    async def member(self, guild_id: int | None, player_id: int) -> Member:
        known = await memberships(self._database, player_id)
        return Member(player_id, next((m["name"] for m in known if m["guild_id"] == guild_id), ""))

    async def off_boards(self, guild_id: int) -> dict[int, str]:
        return await servers.off_boards(self._database, guild_id)

    async def set_private_tables(self, guild_id: int, private: bool) -> None:
        await servers.set_private_tables(self._database, guild_id, private)

    async def set_competes(self, guild_id: int, name: str | None) -> None:
        await servers.set_competes(self._database, guild_id, name)

    async def rename(self, guild_id: int, name: str) -> None:
        await servers.rename_server(self._database, guild_id, name)

    async def set_off_boards(self, guild_id: int, member: Member, off: bool) -> None:
        await servers.set_off_boards(self._database, member.id, guild_id, member.name, off)
