"""Keeping each race's public message current."""

import asyncio
import logging

import discord

from bot.services.races import MINUTE
from bot.storage.races import Race
from bot.ui.modes.race import race_message
from cogs.support.answers import DELIVERY_ERRORS
from cogs.support.editing import UNKNOWN_MESSAGE, is_passing
from cogs.support.feature import Feature, Toolkit
from cogs.support.waiting import afterwards

log = logging.getLogger(__name__)
_RETRY_MINUTES = 5


class RaceUpdates(Feature):
    tick_seconds = 1

    def __init__(self, toolkit: Toolkit) -> None:
        super().__init__(toolkit)
        self._races = self.services.races
        self._showing: dict[int, asyncio.Task[None]] = {}

    async def tick(self, now: int) -> bool:
        """An edit that must wait out a rate limit goes on by itself, and holds up no other race."""
        await self._races.hold_updates(list(self._showing), now)
        claimed = [
            race_id
            for race_id in await self._races.claim_updates(now)
            if race_id not in self._showing
        ]
        for race_id in claimed:
            self._showing[race_id] = asyncio.create_task(self._show(race_id))
        if claimed:
            await asyncio.wait([self._showing[race_id] for race_id in claimed], timeout=1)
        return False

    async def cog_unload(self) -> None:
        for task in self._showing.values():
            task.cancel()

    async def _show(self, race_id: int) -> None:
        try:
            await self._try_to_show(await self._races.find(race_id))
        except Exception:
            log.exception("Race %d could not be updated", race_id)
        finally:
            del self._showing[race_id]

    async def _try_to_show(self, race: Race) -> None:
        try:
            await self._edit_or_repost(race)
        except DELIVERY_ERRORS as error:
            log.warning("Race %d could not be shown: %r", race.id, error)
            if not is_passing(error):
                # Asking again would count towards a ban. Its buttons still refresh it.
                await self._races.note_message(race.id, None, race.message_id)
            elif self._races.clock() < race.ends_at + _RETRY_MINUTES * MINUTE:
                await asyncio.sleep(_retry_after(error))
                await self._races.show_again(race.id)

    async def _edit_or_repost(self, race: Race) -> None:
        content = race_message(race, self._races.clock())
        try:
            await self.editor.edit(race.channel_id, race.message_id, content)
        except discord.NotFound as error:
            # A lobby that was deleted is left to lapse.
            if error.code != UNKNOWN_MESSAGE or not race.channel_id or race.started_at is None:
                raise
            sent = await self.editor.post(race.channel_id, content)
            await afterwards(lambda: self._races.note_message(race.id, race.channel_id, sent))


def _retry_after(error: BaseException) -> float:
    """discord.py waits out most rate limits itself. This is for one that it has given up on."""
    if isinstance(error, discord.HTTPException) and error.status == 429:
        return float(error.response.headers.get("Retry-After", 60))
    return 0
