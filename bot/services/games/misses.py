"""Working out what a puzzle's wrong move would have cost, without holding up the click."""

import asyncio
import logging
from dataclasses import replace
from functools import partial

from cachetools import LRUCache

from bot.engine.game import Game, Situation
from bot.engine.moves import Refusal
from bot.modes.puzzle import moves_left
from bot.services.games.table import Table
from bot.solver.par import Fewest
from bot.workers import jobs
from bot.workers.pool import Workers

log = logging.getLogger(__name__)
TIMEOUT_SECONDS = 0.7


class Misses:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        # Everyone plays the same daily puzzle, and many make the same mistakes.
        self._prices: LRUCache[tuple[Game, Situation, str], Fewest] = LRUCache(1_000)

    async def priced(self, table: Table) -> Table:
        """Add the price of the latest miss in this position, if it is found in time."""
        if not (table.puzzle and table.tried):
            return table
        miss = table.tried[-1]
        key = table.game, table.game.situation(table.history.position), miss
        if not (price := self._prices.get(key)):
            left = moves_left(table.puzzle, table.history)
            search = self._workers.run_quickly(
                partial(jobs.price_a_miss, table.transcript, miss, left)
            )
            try:
                price = self._prices[key] = await asyncio.wait_for(search, TIMEOUT_SECONDS)
            except (TimeoutError, Refusal) as error:
                log.info("The search after a puzzle's miss was given up: %r", error)
        return replace(table, task=table.puzzle._replace(price_of_miss=price))
