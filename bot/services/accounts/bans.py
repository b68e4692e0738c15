"""Taking a player off a server's boards, and putting them back."""

from typing import NamedTuple

from bot.engine.moves import Refusal
from bot.services.accounts.servers import Member
from bot.storage import bans
from bot.storage.database import Database, Query
from bot.storage.server_marks import Mark, count_marks
from bot.text import Text


class Bans(NamedTuple):
    """The players whom a manager has taken off a server's boards."""

    names: list[str]
    # This many more have since erased their data, and their names with it.
    nameless: int = 0


class Moderation:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def bans(self, guild_id: int) -> Bans:
        named = await bans.off_boards(self._database, guild_id)
        return Bans(list(named.values()), await count_marks(self._database, guild_id, Mark.BAN))

    async def set_off_boards(self, guild_id: int, member: Member, off: bool) -> bool:
        """Ban a member from the boards or lift the ban, and say whether anything changed."""
        return await bans.set_off_boards(self._database, member.id, guild_id, member.name, off)


async def check_not_banned(query: Query, player_id: int, guild_id: int | None) -> None:
    if await bans.is_off_boards(query, player_id, guild_id):
        raise Refusal(
            Text(
                "A manager has removed you from this server's leaderboards, so you cannot join "
                "its matches or post results here. You can still play on your own."
            )
        )
