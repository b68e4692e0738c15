"""The daily deal, and when each server hears of it."""

from contextlib import suppress

from bot.boards.daily import DAILY_GAME, streak
from bot.boards.periods import DAY, HOUR, day_of
from bot.services.deal_pool import DealPool
from bot.services.dealer import Deal, Dealer, Seat
from bot.services.table import Table
from bot.services.table_store import TableStore
from bot.storage import dailies
from bot.storage.dailies import MorningPost
from bot.storage.games import Origin, Stale
from bot.storage.results import daily_results


class Daily:
    def __init__(self, store: TableStore, dealer: Dealer, deal_pool: DealPool) -> None:
        self._store, self._dealer, self._deal_pool = store, dealer, deal_pool
        self._database = store.database

    async def table(self, seat: Seat) -> Table:
        """Today's, whether it is new, open or finished."""
        while True:
            day = day_of(self._store.clock())
            if table := await self._store.find_entry(seat.player_id, Origin.DAILY, day):
                return await self._dealer.rejoin(seat, table)
            if proof := await dailies.find_daily(self._database, day):
                deal = Deal.proven(proof, Origin.DAILY, True, day, (day + 1) * DAY)
                with suppress(Stale):
                    return await self._dealer.deal(seat, DAILY_GAME, deal, private=True)
            else:
                proof = await self._deal_pool.obtain(DAILY_GAME, seat.player_id)
                await dailies.offer_daily(self._database, day, proof)

    async def left_over(self, player_id: int) -> Table | None:
        """Yesterday's, if midnight came in the middle of it and today's is not begun."""
        day = day_of(self._store.clock())
        if await self._store.find_entry(player_id, Origin.DAILY, day):
            return None
        table = await self._store.find_entry(player_id, Origin.DAILY, day - 1)
        return table if table and table.is_open and table.saved.moves else None

    async def streak_at(self, table: Table) -> int:
        """As it stood when that daily ended."""
        results = await daily_results(self._database.report, table.saved.player_id)
        until = [r for r in results if r.finished_at <= table.saved.played_at]
        return streak(until) if table.saved.ranked else 0


class MorningPosts:
    def __init__(self, store: TableStore) -> None:
        self._database, self._clock = store.database, store.clock

    async def settings(self, guild_id: int) -> MorningPost:
        return await dailies.read_post(self._database, guild_id)

    async def schedule(self, guild_id: int, channel_id: int | None, hour: int) -> None:
        """The first post is at the next such hour, and not at once."""
        latest_missed = day_of(self._clock() - hour * HOUR)
        await dailies.save_post(
            self._database, guild_id, MorningPost(channel_id, hour, latest_missed)
        )

    async def claim(self, now: int) -> tuple[int, int] | None:
        return await dailies.claim_post(self._database, day_of(now), now % DAY // HOUR)

    async def give_up(self, guild_id: int) -> None:
        post = (await self.settings(guild_id))._replace(channel_id=None, failed=True)
        await dailies.save_post(self._database, guild_id, post)
