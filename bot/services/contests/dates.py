"""Which date it is for a player, and so which puzzle and deal they get."""

import asyncio

from bot.boards.periods import Clock
from bot.boards.player_date import PlayerDate, Today
from bot.storage.contests.reminders import renew_reminder
from bot.storage.database import Database
from bot.storage.ids import Actor
from bot.storage.locks import Lock
from bot.storage.player_dates import StoredDate, last_server, read_player_date, save_player_date
from bot.storage.servers import zone_of

# The rest of a rush waits here, and not in line for the database, where it would time out.
_SAVING_AT_ONCE = 4


class Dates:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock
        self._saving = asyncio.Semaphore(_SAVING_AT_ONCE)

    async def today(self, actor: Actor) -> Today:
        """Return the player's date, and change nothing."""
        return (await self._stored(actor)).date.today(self._clock())

    async def play_here(self, actor: Actor) -> None:
        """Store the player's date, and make it follow this server's zone from tomorrow on."""
        stored = await self._stored(actor)
        if actor.guild_id and actor.guild_id != stored.guild_id:
            zone = await zone_of(self._database.read, actor.guild_id)
            stored = StoredDate(actor.guild_id, stored.date.moved_to(zone, self._clock()))
        async with (
            self._saving,
            self._database.transaction(Lock.player(actor.player_id)) as connection,
        ):
            await save_player_date(connection, actor.player_id, stored)
            await renew_reminder(connection, actor.player_id, actor.guild_id, self._clock())

    async def _stored(self, actor: Actor) -> StoredDate:
        if stored := await read_player_date(self._database.read, actor.player_id):
            return stored
        guild_id = actor.guild_id or await last_server(self._database, actor.player_id)
        return StoredDate(guild_id, PlayerDate(await zone_of(self._database.read, guild_id)))
