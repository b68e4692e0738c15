"""A contest of any kind: its deal, and entering it."""

from contextlib import suppress

from bot.modes import usual_mode
from bot.modes.contest import Contest
from bot.services.deal_pool import DealPool
from bot.services.dealer import Deal, Dealer, Seat
from bot.services.table import Table
from bot.services.table_store import TableStore
from bot.storage.contests import find_deal, offer_deal
from bot.storage.games import Origin, Stale
from bot.storage.servers import note_member
from bot.workers.jobs import Proof


class Contests:
    def __init__(self, store: TableStore, dealer: Dealer, deal_pool: DealPool) -> None:
        self._store, self._dealer, self._deal_pool = store, dealer, deal_pool
        self._database = store.database

    async def proof(self, contest: Contest, player_id: int) -> Proof:
        """Its deal. If it has none yet, that player's request finds it one."""
        key = contest.mode.key, contest.id
        while not (proof := await find_deal(self._database, *key)):
            found = await self._deal_pool.obtain(contest.game, player_id)
            async with self._database.transaction() as connection:
                await offer_deal(connection, *key, found, contest.ends_at)
        return proof

    async def enter(self, seat: Seat, contest: Contest) -> Table:
        """The player's one entry, whether it is new, open or finished. Its table is private."""
        while not (table := await self._store.find_entry(seat.player_id, contest.mode, contest.id)):
            deal = _deal(contest, await self.proof(contest, seat.player_id))
            # Stale: the same player has just entered from another message.
            with suppress(Stale):
                return await self._dealer.deal(seat, contest.game, deal, private=True)
        # Asking for it in a server is playing there, so it then counts there.
        if seat.guild_id:
            async with self._database.transaction() as connection:
                await note_member(connection, seat.player_id, seat.guild_id, seat.name)
        return await self._dealer.resume(table, True) if table.is_open else table


def _deal(contest: Contest, proof: Proof) -> Deal:
    return Deal(
        proof.deal_number,
        origin=contest.mode.key,
        mode=contest.mode.key,
        ranked=usual_mode(contest.game).ranks(Origin.WINNABLE),
        known_win=proof.line,
        simple_wins=proof.simple_wins,
        contest=contest.id,
        contest_ends_at=contest.ends_at,
        at=contest.started_at,
    )
