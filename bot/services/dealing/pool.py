"""Keeping a pool of proven deals, so that starting a game seldom waits for a search.

The pool follows demand. Each deal that is asked for earns its game a few searches, so a game that
is hard to prove cannot keep a worker for ever, and an idle bot comes to rest. Only the well-known
games are stocked before anyone asks.
"""

import random
from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial

from bot.boards.periods import Clock
from bot.boards.weekly_game import weekly_games_to_stock
from bot.engine.game import Game
from bot.engine.moves import Refusal
from bot.games import DEFAULT_VARIANT, VARIANTS
from bot.services.dealing.fair_share import FairShare
from bot.solver.difficulty import LEVELS
from bot.storage import proofs
from bot.storage.database import Database
from bot.text import Text
from bot.workers import jobs
from bot.workers.jobs import Proof
from bot.workers.pool import Workers

# A search is short, since a player may be waiting behind it.
SEARCH_SECONDS = 2
# In some games only one deal in twenty can be won, and the rest are proved lost at once.
_DEALS_PER_SEARCH = 200
# A level can be as rare as one deal in a thousand, but a deal is rated in a few milliseconds.
_DEALS_PER_SEARCH_AT_A_LEVEL = 1_000
_MOST_SEARCHES_AWAITED = 8
# A player waits for this many searches, and then gets a random deal.
_SEARCHES_FOR_A_PLAYER = 2
# A well-known game starts with this much demand. Any game gains as much when a deal is asked for.
_MORE_DEALS, _MORE_SEARCHES = 3, 5
_MOST_SEARCHES = 60
# The game of the week starts with more, since a crowd may ask for it at once.
_WEEKLY_DEALS, _WEEKLY_SEARCHES = 10, 15
# For every so many deals that a game keeps, one must be a deal that following hints wins.
_DEALS_PER_FIRST_DEAL, _SECONDS_OF_HINTS = 6, 8


@dataclass
class _Demand:
    deals: int = 0
    searches: int = 0

    def grow(self) -> None:
        self.deals = min(proofs.DEALS_KEPT, self.deals + _MORE_DEALS)
        self.searches = min(_MOST_SEARCHES, self.searches + _MORE_SEARCHES)


class DealPool:
    def __init__(
        self, database: Database, workers: Workers, clock: Clock, chance: random.Random
    ) -> None:
        self._database, self._workers, self._chance = database, workers, chance
        self._clock, self._fair_share = clock, FairShare(clock)
        self._demand = {
            game: _Demand(_MORE_DEALS, _MORE_SEARCHES)
            for game in VARIANTS.values()
            if game.about.is_well_known
        }
        # This game gives most players their first deal.
        self._demand[VARIANTS[DEFAULT_VARIANT]] = _Demand(proofs.DEALS_KEPT, _MOST_SEARCHES)

    async def take(self, game: Game, player_id: int, *, easiest: bool = False) -> Proof | None:
        """Take a deal. Return None if the pool is empty, or the player has had their share."""
        if not self._fair_share.claim(player_id, game):
            return None
        self._demand.setdefault(game, _Demand()).grow()
        return await proofs.take_proven_deal(self._database, game, player_id, easiest=easiest)

    async def search_briefly(self, game: Game, player_id: int) -> Proof | None:
        """Search for a player who got no deal from the pool, unless the workers are busy."""
        if self._workers.queued_seconds > 2 * SEARCH_SECONDS:
            return None
        with self._workers.reserve_for(player_id, SEARCH_SECONDS):
            return await _first_found(partial(self._search, game), _SEARCHES_FOR_A_PLAYER)

    async def search_at_level(self, game: Game, player_id: int, level: str) -> Proof:
        """Search for a deal of one level. Taking it from the pool would skew what is left."""

        async def search() -> Proof | None:
            numbers = self._numbers(game, _DEALS_PER_SEARCH_AT_A_LEVEL)
            job = partial(jobs.prove_at_level, game.key, numbers, LEVELS[level], SEARCH_SECONDS)
            return await self._workers.run(job)

        with self._workers.reserve_for(player_id, SEARCH_SECONDS):
            return await _found_or_refused(game, search)

    async def give_back(self, game: Game, proof: Proof) -> None:
        """Put back a deal that was taken and then not dealt. Somebody may have seen it."""
        await proofs.add_proven_deal(self._database, game, proof, seen=True)

    async def obtain(self, game: Game, player_id: int | None = None) -> Proof:
        """Take or find a deal for a contest, which cannot use a random one.

        The player is whoever asks for it, or None if the bot is preparing it by itself.
        """
        if player_id is None or self._fair_share.claim(player_id, game):
            self._demand.setdefault(game, _Demand()).grow()
            if proof := await proofs.take_proven_deal(self._database, game):
                return proof
        with self._workers.reserve_for(player_id, SEARCH_SECONDS) if player_id else nullcontext():
            return await _found_or_refused(game, partial(self._search, game))

    async def _search(self, game: Game) -> Proof | None:
        numbers = self._numbers(game, _DEALS_PER_SEARCH)
        job = partial(jobs.prove, game.key, numbers, SEARCH_SECONDS)
        return await self._workers.run(job)

    def _numbers(self, game: Game, count: int) -> list[int]:
        return [self._chance.randint(1, game.highest_deal) for _ in range(count)]

    async def expect_weekly_games(self) -> None:
        """Have the game of the week stocked, and the next one before its week begins."""
        for game in weekly_games_to_stock(self._clock()):
            self._demand.setdefault(game, _Demand(_WEEKLY_DEALS, _WEEKLY_SEARCHES))

    async def tick(self) -> bool:
        """Run one search if any game is short of deals, and say whether one was."""
        waiting = {game: demand for game, demand in self._demand.items() if demand.searches}
        if not waiting:
            return False
        stocked = await proofs.count_proven_deals(self._database)
        first_deals = await proofs.count_proven_deals(self._database, hints_win=True)
        for game, demand in waiting.items():
            key = game.key, game.rules_version
            wants_first_deal = first_deals.get(key, 0) < demand.deals // _DEALS_PER_FIRST_DEAL
            if stocked.get(key, 0) >= demand.deals and not wants_first_deal:
                # Its deals need not be counted again until somebody takes one.
                demand.searches = 0
            elif self._workers.has_spare:
                demand.searches -= 1
                # The games take turns, so that one whose deals are hard to prove starves no other.
                self._demand[game] = self._demand.pop(game)
                if proof := await self._search(game):
                    hints_win = wants_first_deal and await self._suits_a_beginner(game, proof)
                    await proofs.add_proven_deal(self._database, game, proof, hints_win=hints_win)
                return True
        return False

    async def _suits_a_beginner(self, game: Game, proof: Proof) -> bool:
        if game.has_easy_deals and proof.simple_wins not in LEVELS["easy"]:
            return False
        job = partial(jobs.hints_win, game.key, proof.deal_number, _SECONDS_OF_HINTS)
        return await self._workers.run(job)


async def _first_found(
    search: Callable[[], Awaitable[Proof | None]], searches: int
) -> Proof | None:
    for _ in range(searches):
        if proof := await search():
            return proof
    return None


async def _found_or_refused(game: Game, search: Callable[[], Awaitable[Proof | None]]) -> Proof:
    if proof := await _first_found(search, _MOST_SEARCHES_AWAITED):
        return proof
    raise Refusal(
        Text("I could not find a winnable deal of {game} in time. Try again soon.", game=game.title)
    )
