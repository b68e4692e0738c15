"""The daily deal."""

import random

from bot.boards.periods import over_everywhere_at
from bot.games import VARIANTS
from bot.modes.contest import Contest
from bot.modes.daily import DAILY
from bot.services.contests.daily_search import choose_daily
from bot.services.contests.dates import Dates
from bot.services.contests.days import DailyContests
from bot.services.contests.entries import Contests
from bot.services.games.store import TableStore
from bot.services.games.table import Table
from bot.storage.contests.deals import DailyDeal, find_daily, offer_daily
from bot.storage.ids import Actor
from bot.workers.pool import Workers


class Dailies:
    def __init__(
        self,
        store: TableStore,
        contests: Contests,
        dates: Dates,
        workers: Workers,
        chance: random.Random,
    ) -> None:
        self._store, self._dates, self._workers, self._chance = store, dates, workers, chance
        self._days = DailyContests(contests, dates, store.clock, self._find)

    async def table(self, actor: Actor) -> Table:
        return await self._days.enter(actor)

    async def prepare(self) -> None:
        await self._days.prepare()

    def close(self) -> None:
        self._days.close()

    async def _find(self, day: int) -> Contest:
        database = self._store.database
        if not (daily := await find_daily(database, day)):
            await offer_daily(database, day, await self._choose(day))
            # Another process may have been first.
            daily = await find_daily(database, day)
        assert daily
        return Contest(DAILY, day, VARIANTS[daily.variant], over_everywhere_at(day))

    async def _choose(self, day: int) -> DailyDeal:
        return await choose_daily(day, self._chance, self._workers.run)

    async def unfinished_yesterday(self, actor: Actor) -> Table | None:
        """Return yesterday's game, if midnight cut it short and today's is not begun."""
        player_id, day = actor.player_id, (await self._dates.today(actor)).day
        if await self._store.find_entry(player_id, DAILY, day):
            return None
        table = await self._store.find_entry(player_id, DAILY, day - 1)
        return table if table and table.is_open and table.saved.moves else None
