"""Working out what a puzzle's wrong move would have cost, without holding up the click."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from cachetools import LRUCache

from bot.engine.game import Game, Situation
from bot.engine.moves import Refusal
from bot.modes.puzzle import moves_left
from bot.services.games.table import Table
from bot.solver.puzzles.par import Fewest
from bot.workers import jobs
from bot.workers.pool import Workers
from bot.workers.shared_work import SharedWork

TIMEOUT_SECONDS = 0.7
_Key = tuple[Game, Situation, str]


class Misses:
    def __init__(self, workers: Workers) -> None:
        self._workers, self._searching = workers, SharedWork[None]()
        # Everyone plays the same daily puzzle, and many make the same mistakes.
        self._found: LRUCache[_Key, Fewest] = LRUCache(1_000)

    async def with_win_after_miss(self, table: Table) -> Table:
        """Add the shortest win after the latest miss in this position, if it is found in time."""
        if not (table.puzzle and table.tried):
            return table
        key = table.game, table.game.situation(table.history.position), table.tried[-1]
        if key not in self._found:
            left = moves_left(table.puzzle, table.history)
            job = partial(jobs.win_after_miss, table.transcript, table.tried[-1], left)
            # A search that is too slow for this click goes on, and serves the next.
            searching = self._searching.result(key, partial(self._search, key, job))
            with suppress(TimeoutError):
                await asyncio.wait_for(searching, TIMEOUT_SECONDS)
        return replace(table, win_after_miss=self._found.get(key))

    async def _search(self, key: _Key, job: Callable[[], Fewest]) -> None:
        with suppress(Refusal):  # The table then says only that the move does not keep par.
            self._found[key] = await self._workers.run_quickly(job)
