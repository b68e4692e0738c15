"""Limits how many interactions are handled at once. The rest are quickly told that the bot is busy.

An interaction holds a slot only during the bot's own work. It frees the slot before waiting for
Discord or for a search, so a slow network turns nobody away.
"""

import asyncio
import time
from collections import Counter
from contextlib import ExitStack
from typing import Any

import discord
from prometheus_client import CollectorRegistry, Histogram
from prometheus_client import Counter as Tally

from bot.ui.kit import notices
from cogs.support.answers import DELIVERY_ERRORS, SLOT
from cogs.support.errors import note_undelivered
from cogs.support.languages import language_of

# This is enough to keep the processor busy, and few enough that no write queues for long.
SLOTS = 16
# Discord waits three seconds in all, and the work and the answer need some of them.
MAX_QUEUE_SECONDS = 1.5
# This counts a player's waiting and running interactions. It allows two double clicks.
MAX_PER_PLAYER = 4
SECONDS = (0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 0.75, 1, 1.5, 2, 3, 5, 10, 30)


class Gate:
    def __init__(self) -> None:
        self._slots = asyncio.Semaphore(SLOTS)
        self._unfinished: set[asyncio.Task[Any]] = set()
        self._by_player: Counter[int] = Counter()
        self._is_closing = False
        self.registry = CollectorRegistry()
        self.seconds = Histogram(
            "solitaire_interaction_seconds",
            "From an interaction's arrival until Discord has taken the last answer to it",
            buckets=SECONDS,
            registry=self.registry,
        )
        self.turned_away = Tally(
            "solitaire_turned_away",
            "Interactions told that the bot is busy",
            registry=self.registry,
        )

    async def admit(self, interaction: discord.Interaction, *, needs_slot: bool = True) -> bool:
        """Return whether the interaction may go ahead. If not, tell the player why."""
        if self._by_player[interaction.user.id] >= MAX_PER_PLAYER:
            notice = notices.TOO_FAST
        elif not self._is_closing and await self._take_slot(interaction, needs_slot):
            return True
        else:
            notice = notices.BUSY
        self.turned_away.inc()
        try:
            # The notice is plain text, which is cheaper to build than components.
            words = language_of(interaction).say(notice)
            await interaction.response.send_message(words, ephemeral=True)
        except DELIVERY_ERRORS as error:
            note_undelivered(interaction, error)
        return False

    async def drain(self, seconds: float) -> None:
        """Admit no more, and wait that long at most for the interactions that are under way."""
        self._is_closing = True
        if self._unfinished:
            await asyncio.wait(self._unfinished, timeout=seconds)

    async def _take_slot(self, interaction: discord.Interaction, needs_slot: bool) -> bool:
        task, player_id, start = asyncio.current_task(), interaction.user.id, time.perf_counter()
        assert task
        slot = interaction.extras[SLOT] = ExitStack()
        self._by_player[player_id] += 1
        slot.callback(self._release_player, player_id)
        self._unfinished.add(task)
        task.add_done_callback(self._unfinished.remove)
        task.add_done_callback(lambda _: slot.close())
        if needs_slot:
            try:
                async with asyncio.timeout(MAX_QUEUE_SECONDS):
                    await self._slots.acquire()
            except TimeoutError:
                slot.close()
                return False
            slot.callback(self._slots.release)
        task.add_done_callback(lambda _: self.seconds.observe(time.perf_counter() - start))
        return True

    def _release_player(self, player_id: int) -> None:
        self._by_player[player_id] -= 1
        if not self._by_player[player_id]:
            del self._by_player[player_id]
