"""The daily deal."""

import random
from contextlib import suppress
from functools import partial

from bot.boards.periods import DAY, day_of
from bot.engine.moves import Refusal
from bot.games import VARIANTS
from bot.modes.contest import Contest
from bot.modes.daily import DAILY
from bot.services.contests.daily_search import choose_daily
from bot.services.contests.entries import Contests
from bot.services.contests.shared_work import SharedWork
from bot.services.games.store import TableStore
from bot.services.games.table import Table
from bot.storage.contests.deals import DailyDeal, find_daily, offer_daily
from bot.storage.ids import Actor
from bot.workers.pool import Workers


class Dailies:
    def __init__(
        self, store: TableStore, contests: Contests, workers: Workers, chance: random.Random
    ) -> None:
        self._store, self._contests, self._workers, self._chance = store, contests, workers, chance
        self._finding = SharedWork[Contest]()

    async def table(self, actor: Actor) -> Table:
        """Return the player's table for today, whether it is new, open or finished."""
        await self._contest()
        # Midnight may have come during a search.
        return await self._contests.enter(actor, await self._contest())

    async def prepare(self) -> None:
        """Find today's deal and tomorrow's, so that nobody waits for one at midnight."""
        for days_ahead in (0, 1):
            with suppress(Refusal):  # None was found in time, and the next tick tries again.
                await self._contest(days_ahead)

    def close(self) -> None:
        self._finding.close()

    async def _contest(self, days_ahead: int = 0) -> Contest:
        day = day_of(self._store.clock()) + days_ahead
        return await self._finding.result(day, partial(self._find, day))

    async def _find(self, day: int) -> Contest:
        database = self._store.database
        if not (daily := await find_daily(database, day)):
            await offer_daily(database, day, await self._choose(day))
            # Another process may have been first.
            daily = await find_daily(database, day)
        assert daily
        return Contest(DAILY, day, VARIANTS[daily.variant], ends_at=(day + 1) * DAY)

    async def _choose(self, day: int) -> DailyDeal:
        return await choose_daily(day, self._chance, self._workers.run)

    async def unfinished_yesterday(self, player_id: int) -> Table | None:
        """Return yesterday's game, if midnight cut it short and today's is not begun."""
        day = day_of(self._store.clock())
        if await self._store.find_entry(player_id, DAILY, day):
            return None
        table = await self._store.find_entry(player_id, DAILY, day - 1)
        return table if table and table.is_open and table.saved.moves else None
