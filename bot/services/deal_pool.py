"""Keeping a pool of proven deals, so that starting a game never waits for a search."""

import random
from functools import partial
from itertools import cycle, islice

from bot.engine.game import Game
from bot.engine.moves import Refusal
from bot.games import VARIANTS
from bot.solver.difficulty import LEVELS
from bot.storage import proofs
from bot.storage.database import Database
from bot.text import Text
from bot.workers import jobs
from bot.workers.jobs import Proof
from bot.workers.pool import Workers

# Short, since a player may be waiting behind it.
PIECE_SECONDS = 2
_DEALS_A_PIECE = 50
_PIECES_AWAITED = 8


class DealPool:
    def __init__(self, database: Database, workers: Workers, chance: random.Random) -> None:
        self._database, self._workers, self._chance = database, workers, chance
        # In turn, so that a game whose deals are hard to prove starves no other.
        self._turns = cycle(VARIANTS.values())

    async def take(self, game: Game, player_id: int, *, easiest: bool = False) -> Proof | None:
        return await proofs.take_proven_deal(self._database, game, player_id, easiest=easiest)

    async def search_at_level(self, game: Game, player_id: int, level: str) -> Proof:
        """Apart from the pool, which would otherwise be left with the other levels."""
        with self._workers.place_for(player_id, PIECE_SECONDS):
            for _ in range(_PIECES_AWAITED):
                numbers = self._numbers(game)
                job = partial(jobs.prove_at_level, game.key, numbers, LEVELS[level], PIECE_SECONDS)
                if proof := await self._workers.run(job):
                    return proof
        raise _none_found(game)

    async def give_back(self, game: Game, proof: Proof) -> None:
        """One that was taken and then not dealt. Somebody may have seen it before that."""
        await proofs.add_proven_deal(self._database, game, proof, seen=True)

    async def obtain(self, game: Game) -> Proof:
        """For a contest, which cannot do with a random deal, and so may wait for one."""
        for _ in range(_PIECES_AWAITED):
            if proof := await proofs.take_proven_deal(self._database, game) or await self._search(
                game
            ):
                return proof
        raise _none_found(game)

    async def _search(self, game: Game) -> Proof | None:
        job = partial(jobs.prove, game.key, self._numbers(game), PIECE_SECONDS)
        return await self._workers.run(job)

    def _numbers(self, game: Game) -> list[int]:
        return [self._chance.randint(1, game.highest_deal) for _ in range(_DEALS_A_PIECE)]

    async def tick(self) -> bool:
        """One piece of work. Returns whether there was any to do."""
        stocked = await proofs.count_proven_deals(self._database)
        for game in islice(self._turns, len(VARIANTS)):
            if (
                stocked.get((game.key, game.rules_version), 0) < proofs.DEALS_KEPT
                and self._workers.has_spare
            ):
                if proof := await self._search(game):
                    await proofs.add_proven_deal(self._database, game, proof)
                return True
        return False


def _none_found(game: Game) -> Refusal:
    return Refusal(
        Text("I could not find a winnable deal of {game} in time. Try again soon.", game=game.title)
    )
