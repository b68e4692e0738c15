"""Proving deals under house rules. Other players' work goes first, and the pool is not used."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from cachetools import LRUCache

from bot.engine.game import Game
from bot.engine.moves import Refusal
from bot.solver import cache
from bot.solver.solve import POSITIONS_A_SECOND
from bot.workers.house_jobs import prove_within
from bot.workers.jobs import Proof
from bot.workers.pool import BUSY, Workers
from bot.workers.shared_work import SharedWork

# These are the numbers of the deals in a sample.
SAMPLE = range(1, 11)
POSITIONS_PER_DEAL = POSITIONS_A_SECOND // 2
_DEALS_TRIED = 5
# Each takes about ten kilobytes.
_SAMPLES_KEPT = 200
_MOST_PLAYERS_WAITING = 8


class HouseDeals:
    def __init__(self, workers: Workers, chance: random.Random) -> None:
        self._workers, self._chance = workers, chance
        self._samples: LRUCache[tuple[str, bool], list[Proof]] = LRUCache(_SAMPLES_KEPT)
        self._searches = SharedWork[list[Proof]]()
        self._players_waiting = 0

    async def sample(self, game: Game, player_id: int) -> list[Proof]:
        """Return the deals of the sample that the solver proves winnable."""
        # Until it is compiled, the solver misses many wins. Such a sample is tried again later.
        key = game.key, cache.is_ready()
        if (proved := self._samples.get(key)) is None:
            # Each deal is a job of its own, so that another player can go ahead between two.
            batches = [[number] for number in SAMPLE]
            work = partial(self._prove, game, batches)
            with self._reserve_for(player_id):
                proved = self._samples[key] = await self._searches.result(key, work)
        return proved

    async def search(self, game: Game, player_id: int) -> Proof | None:
        """Prove a new deal, or else give one of the sample's. If it has none, return None."""
        if not (proved := await self.sample(game, player_id)):
            return None
        numbers = [self._chance.randint(1, game.highest_deal) for _ in range(_DEALS_TRIED)]
        with self._reserve_for(player_id):
            found = await self._prove(game, [numbers])
        return self._chance.choice(found or proved)

    def close(self) -> None:
        self._searches.close()

    async def _prove(self, game: Game, batches: list[list[int]]) -> list[Proof]:
        """Return the first proved deal of each batch that has one."""
        jobs = [partial(prove_within, game.key, batch, POSITIONS_PER_DEAL) for batch in batches]
        return [proof for proof in await self._workers.run_at_low_priority(jobs) if proof]

    @contextmanager
    def _reserve_for(self, player_id: int) -> Iterator[None]:
        """This work keeps nobody else waiting, so it adds no seconds to the workers' queue."""
        with self._workers.reserve_for(player_id, 0):
            if self._players_waiting >= _MOST_PLAYERS_WAITING:
                raise Refusal(BUSY)
            self._players_waiting += 1
            try:
                yield
            finally:
                self._players_waiting -= 1
