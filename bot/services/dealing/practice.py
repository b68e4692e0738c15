"""Lessons, and playing on from a lost game. Each has a private table beside the player's own."""

from contextlib import suppress
from functools import partial

from bot.engine.game import Game
from bot.engine.history import move_by_move
from bot.modes.practice import LESSON, PLAY_ON
from bot.services.dealing.dealer import Dealer
from bot.services.dealing.kinds import Deal
from bot.services.games.changes import abandoned
from bot.services.games.store import Damaged, TableStore
from bot.services.games.table import Table
from bot.storage.games import Origin, StaleRevision
from bot.storage.ids import Actor
from bot.storage.proofs import known_win
from bot.workers import jobs
from bot.workers.pool import Workers

_SEARCH_SECONDS = 2


class Practice:
    def __init__(self, store: TableStore, dealer: Dealer, workers: Workers) -> None:
        self._store, self._dealer, self._workers = store, dealer, workers
        self._lessons: dict[Game, tuple[int, str]] = {}

    async def lesson(self, actor: Actor, game: Game) -> Table:
        if game not in self._lessons:
            with self._workers.reserve_for(actor.player_id, _SEARCH_SECONDS):
                job = partial(jobs.find_a_lesson, game.key)
                self._lessons[game] = await self._workers.run(job)
        number, line = self._lessons[game]
        deal = Deal(number, Origin.CHOSEN, False, line, mode=LESSON.key)
        return await self._opened(actor, game, deal)

    async def play_on(self, actor: Actor, lost: Table, cursor: int) -> Table:
        """Start practice from a position of a lost game. `cursor` counts as a review does."""
        line = await known_win(self._store.database, lost.saved.id)
        deal = Deal(lost.revealed_deal(), Origin.CHOSEN, False, line, lost.saved.simple_wins)
        steps = move_by_move(lost.history).steps[:cursor]
        return await self._opened(actor, lost.game, deal._replace(mode=PLAY_ON.key, steps=steps))

    async def _opened(self, actor: Actor, game: Game, deal: Deal) -> Table:
        """Bring that game back if it is open, or else deal it in place of any other in its mode."""
        while True:
            # This is raised if the same player has just pressed the same button.
            with suppress(StaleRevision):
                try:
                    current = await self._store.find_open(actor.player_id, game.key, deal.mode)
                except Damaged as damaged:
                    await self._store.set_aside(damaged.saved)
                    continue
                if current and _is_the_same(current, deal):
                    return await self._dealer.resume(current)
                return await self._dealer.deal(
                    actor, game, deal, True, current and abandoned(current)
                )


def _is_the_same(table: Table, deal: Deal) -> bool:
    """Say whether the open table is the one that is asked for.

    A lesson goes on from wherever it has got to, but playing on starts again at its position.
    """
    opening = [move for step in deal.steps for move in step.moves]
    is_unmoved = table.history.moves_to(table.history.cursor) == opening
    return table.saved.deal_number == deal.number and (is_unmoved or bool(table.guidance))
