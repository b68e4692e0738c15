"""A contest of any kind: its deal, and entering it."""

import asyncio
from contextlib import suppress
from functools import partial

from bot.boards.standing import EVERYWHERE
from bot.engine.moves import Refusal
from bot.modes import usual_mode
from bot.modes.contest import Contest
from bot.services.dealing.dealer import Dealer
from bot.services.dealing.kinds import Deal
from bot.services.dealing.pool import DealPool
from bot.services.games.store import TableStore
from bot.services.games.table import Table
from bot.storage.contests.deals import find_deal, offer_deal
from bot.storage.contests.try_marks import marked_contests
from bot.storage.games import Origin, StaleRevision
from bot.storage.ids import Actor
from bot.storage.locks import Lock
from bot.storage.proofs import add_proven_deal
from bot.storage.servers import note_player
from bot.text import Text
from bot.workers.jobs import Proof
from bot.workers.shared_work import SharedWork

# The rest of a rush waits here, and not in line for the database, where it would time out.
_ENTERING_AT_ONCE = 4


class AlreadyTried(Refusal):
    def __init__(self) -> None:
        super().__init__(
            Text("You get only one try at this deal, and you used it before erasing your data.")
        )


class Contests:
    def __init__(self, store: TableStore, dealer: Dealer, deal_pool: DealPool) -> None:
        self._store, self._dealer, self._deal_pool = store, dealer, deal_pool
        self._database = store.database
        self._finding = SharedWork[Proof]()
        self._entering = asyncio.Semaphore(_ENTERING_AT_ONCE)

    async def proof(self, contest: Contest, asker_id: int | None = None) -> Proof:
        """Return the contest's deal. If it has none yet, everyone who asks waits for one search."""
        find = partial(self._find, contest, asker_id)
        return await self._finding.result((contest.mode, contest.id), find)

    async def enter(self, actor: Actor, contest: Contest) -> Table:
        """Return the player's entry, whether it is new, open or finished. Its table is private."""
        if contest.guild_id != EVERYWHERE:
            actor = actor._replace(guild_id=contest.guild_id)
        proof = await self.proof(contest, actor.player_id)
        async with self._entering:
            return await self._enter(actor, contest, proof)

    async def check_first_try(self, player_id: int, contest: Contest) -> None:
        if (contest.mode.key, contest.id) in await marked_contests(self._database, player_id):
            raise AlreadyTried

    def close(self) -> None:
        self._finding.close()

    async def _find(self, contest: Contest, asker_id: int | None) -> Proof:
        key = contest.mode.key, contest.id
        while not (proof := await find_deal(self._database, *key)):
            found = await self._deal_pool.obtain(contest.game, asker_id)
            if not await offer_deal(self._database, *key, found, contest.ends_at):
                # Another process was first.
                await add_proven_deal(self._database, contest.game, found)
        return proof

    async def _enter(self, actor: Actor, contest: Contest, proof: Proof) -> Table:
        while not (
            table := await self._store.find_entry(actor.player_id, contest.mode, contest.id)
        ):
            await self.check_first_try(actor.player_id, contest)
            # This is raised if the same player has just entered from another message.
            with suppress(StaleRevision):
                return await self._dealer.deal(
                    actor, contest.game, _deal(contest, proof), private=True
                )
        # Opening the entry in a server makes the player a member, so the result counts there.
        if actor.guild_id:
            async with self._database.transaction(Lock.player(actor.player_id)) as connection:
                await note_player(
                    connection, actor.player_id, actor.guild_id, actor.name, self._store.clock()
                )
        return await self._dealer.resume(table) if table.is_open else table


def _deal(contest: Contest, proof: Proof) -> Deal:
    return Deal(
        proof.deal_number,
        origin=contest.mode.key,
        mode=contest.mode.key,
        ranked=Origin.WINNABLE in usual_mode(contest.game).results.ranked_deals,
        known_win=proof.line,
        simple_wins=proof.simple_wins,
        contest=contest.id,
        contest_ends_at=contest.ends_at,
        started_at=contest.started_at,
        opening=contest.opening,
    )
