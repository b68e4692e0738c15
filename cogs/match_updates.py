"""Keeps each match's public message up to date."""

import asyncio
import logging

import discord

from bot.services.contests.races import MINUTE
from bot.storage.contests.matches import Match
from cogs.support.answers import DELIVERY_ERRORS
from cogs.support.editing import UNKNOWN_MESSAGE, is_temporary
from cogs.support.feature import Toolkit
from cogs.support.match_messages import MatchFeature
from cogs.support.waiting import retry_write

log = logging.getLogger(__name__)
_RETRY_MINUTES = 5


class MatchUpdates(MatchFeature):
    tick_seconds = 1

    def __init__(self, toolkit: Toolkit) -> None:
        super().__init__(toolkit)
        self._matches = self.services.matches
        self._showing: dict[int, asyncio.Task[None]] = {}

    async def tick(self, now: int) -> bool:
        """Run each edit as its own task, so that a rate limit on one does not delay the others."""
        await self._matches.hold_updates(list(self._showing), now)
        claimed = [
            match_id
            for match_id in await self._matches.claim_updates(now, self.editor.holds_token)
            if match_id not in self._showing
        ]
        for match_id in claimed:
            self._showing[match_id] = asyncio.create_task(self._show(match_id))
        if claimed:
            await asyncio.wait([self._showing[match_id] for match_id in claimed], timeout=1)
        return False

    async def cog_unload(self) -> None:
        for task in self._showing.values():
            task.cancel()

    async def _show(self, match_id: int) -> None:
        try:
            await self._try_to_show(await self._matches.find(match_id))
        except Exception:
            log.exception("Match %d could not be updated", match_id)
        finally:
            del self._showing[match_id]

    async def _try_to_show(self, match: Match) -> None:
        try:
            await self._edit_or_repost(match)
        except DELIVERY_ERRORS as error:
            log.warning("Match %d could not be shown: %r", match.id, error)
            if not is_temporary(error):
                # Retries would count towards a ban by Discord. The message's buttons still work.
                await self._matches.note_message(match.id, None, match.message_id)
            elif self._matches.clock() < match.ends_at + _RETRY_MINUTES * MINUTE:
                await asyncio.sleep(_retry_after(error))
                await self._matches.show_again(match.id)

    async def _edit_or_repost(self, match: Match) -> None:
        content = await self.match_message(match.id)
        try:
            await self.editor.edit(match.channel_id, match.message_id, content)
        except discord.NotFound as error:
            # A race's lobby is not posted again. It simply expires.
            is_needed = match.is_live or match.started_at is not None
            if error.code != UNKNOWN_MESSAGE or not match.channel_id or not is_needed:
                raise
            if await self.editor.is_quiet(match.guild_id, match.channel_id):
                raise
            sent = await self.editor.post(match.channel_id, content)
            await retry_write(lambda: self._matches.note_message(match.id, match.channel_id, sent))


def _retry_after(error: BaseException) -> float:
    """Return how long to wait after a rate limit that discord.py did not wait out itself."""
    if isinstance(error, discord.HTTPException) and error.status == 429:
        return float(error.response.headers.get("Retry-After", 60))
    return 0
