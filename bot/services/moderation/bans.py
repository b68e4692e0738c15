"""Banning a player from a server's boards, contests and posts, and lifting the ban."""

from typing import NamedTuple

from bot.boards.periods import Clock
from bot.services.accounts.servers import Member
from bot.services.contests import corrections
from bot.services.progress import ladders
from bot.storage import bans, posted_results
from bot.storage.database import Database
from bot.storage.ids import Actor
from bot.storage.locks import WHOLE_DATABASE
from bot.storage.manager_log import Action, log_action
from bot.storage.progress.pairings import has_pairings, request_recount
from bot.storage.progress.podiums import correct_seasons
from bot.storage.progress.standings import place_server
from bot.storage.server_marks import Mark, count_marks


class Bans(NamedTuple):
    """The players whom a manager has banned in a server."""

    names: list[str]
    # This many more have since erased their data, and their names with it.
    nameless: int = 0


class Moderation:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock

    async def finish_corrections(self) -> None:
        """Do what bans and voids have left for later, as too much for one transaction."""
        await corrections.correct_due(self._database)
        await ladders.recount_due(self._database)

    async def bans(self, guild_id: int) -> Bans:
        named = await bans.banned_players(self._database, guild_id)
        return Bans(list(named.values()), await count_marks(self._database, guild_id, Mark.BAN))

    async def set_banned(self, manager: Actor, member: Member, banned: bool) -> bool:
        """Ban a member from the manager's server or lift the ban, and say if anything changed."""
        guild_id = manager.guild_id
        assert guild_id
        async with self._database.transaction(WHOLE_DATABASE) as connection:
            if await bans.is_banned(connection.run, member.id, guild_id) == banned:
                return False
            # Lifting the ban of a player who has erased their data must not store their name.
            is_named = banned or await bans.is_member(connection.run, member.id, guild_id)
            await bans.set_banned(connection, member.id, guild_id, member.name, banned)
            await corrections.set_banned(connection, member.id, guild_id, banned)
            await place_server(connection, guild_id)
            await posted_results.show_again(connection, member.id, guild_id)
            await correct_seasons(connection, guild_id)
            if await has_pairings(connection.run, member.id, guild_id, None):
                await request_recount(connection, guild_id)
            await log_action(
                *(connection, manager, Action.BAN if banned else Action.LIFT_BAN, self._clock()),
                player_id=member.id if is_named else None,
                player_name=member.name if is_named else "",
            )
        return True
