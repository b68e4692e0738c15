"""The refusal that a banned player gets."""

from bot.engine.moves import Refusal
from bot.storage import bans
from bot.storage.database import Query
from bot.text import Text


async def check_not_banned(query: Query, player_id: int, guild_id: int | None) -> None:
    if await bans.is_banned(query, player_id, guild_id):
        raise Refusal(
            Text(
                "A manager has barred you from this server's leaderboards, contests and posts. "
                "You can still play on your own."
            )
        )
