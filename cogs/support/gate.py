"""Every interaction passes here first. Past capacity, a quick “busy” beats a late answer."""

import asyncio
import time
from array import array
from collections import Counter
from collections.abc import Sequence
from typing import Any

import discord

from bot.ui import notices
from cogs.support.answers import DELIVERY_ERRORS, language_of, note_undelivered

# Half a second's work or so. Discord waits three, and saying “busy” takes time too.
MOST_AT_ONCE = 96
# Enough for a search and a double click beside it.
MOST_A_PLAYER = 4
_CLOSING_SECONDS = 15


class Gate:
    def __init__(self) -> None:
        self._inside: set[asyncio.Task[Any]] = set()
        self._by_player: Counter[int] = Counter()
        self._seconds, self._turned_away = array("f"), 0
        self._is_closing = False

    async def admit(self, interaction: discord.Interaction) -> bool:
        """It is inside until the task that asks has ended. If it is not let in, it is answered."""
        task, player_id, start = asyncio.current_task(), interaction.user.id, time.perf_counter()
        assert task
        is_hammering = self._by_player[player_id] >= MOST_A_PLAYER
        if is_hammering or self._is_closing or len(self._inside) >= MOST_AT_ONCE:
            self._turned_away += 1
            try:
                # As plain text, which costs less than components.
                notice = notices.TOO_FAST if is_hammering else notices.BUSY
                await interaction.response.send_message(
                    language_of(interaction).say(notice), ephemeral=True
                )
            except DELIVERY_ERRORS as error:
                note_undelivered(interaction, error)
            return False

        def leave(_: object) -> None:
            self._inside.remove(task)
            self._by_player[player_id] -= 1
            if not self._by_player[player_id]:
                del self._by_player[player_id]
            self._seconds.append(time.perf_counter() - start)

        self._inside.add(task)
        self._by_player[player_id] += 1
        task.add_done_callback(leave)
        return True

    def take_counts(self) -> tuple[Sequence[float], int]:
        """Since they were last taken: each interaction's seconds, and how many were turned away."""
        counts = self._seconds, self._turned_away
        self._seconds, self._turned_away = array("f"), 0
        return counts

    async def drain(self) -> None:
        self._is_closing = True
        if self._inside:
            await asyncio.wait(self._inside, timeout=_CLOSING_SECONDS)
