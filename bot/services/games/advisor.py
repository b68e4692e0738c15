"""Hints and “Can I still win?”. They change a game only by marking it assisted."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot.aids.autoplay import may_draw_to_a_new_card
from bot.engine.moves import DRAW, Move, Refusal
from bot.notation.strict import read_line
from bot.services.games.store import TableStore
from bot.services.games.table import Table
from bot.solver.assess import Assessment
from bot.solver.hints import whole_click
from bot.storage import proofs
from bot.storage.games import note_hint
from bot.text import Text
from bot.workers import jobs
from bot.workers.pool import Workers

SEARCH_SECONDS = 6
# These are generous averages. Where a deal hides nothing, a hint looks for a whole win.
HINT_SECONDS, WHOLE_WIN_SECONDS = 0.1, 0.4


class Advice(NamedTuple):
    # The table shows the advised move, if there is one.
    table: Table
    reason: str = ""
    assessment: Assessment | None = None


class Advisor:
    def __init__(self, store: TableStore, workers: Workers) -> None:
        self._store, self._workers = store, workers

    @asynccontextmanager
    async def reserve_and_mark_assisted(
        self, table: Table, *, sees_all: bool
    ) -> AsyncIterator[Table]:
        """Reserve a place in the workers' queue, and yield the table, marked as assisted."""
        if sees_all and not table.mode.allows.solver:
            raise Refusal(Text("The solver is not allowed in this game."))
        if not sees_all and not table.mode.allows.hints:
            raise Refusal(Text("There are no hints in this game."))
        for_a_hint = WHOLE_WIN_SECONDS if table.history.hides_nothing else HINT_SECONDS
        seconds = SEARCH_SECONDS if sees_all else for_a_hint
        with self._workers.reserve_for(table.saved.player_id, seconds):
            assisted = await self._assisted(table)
            await note_hint(self._store.database, assisted.saved)
            yield assisted

    async def hint(self, table: Table) -> Advice:
        line, reason = await self._workers.run_quickly(partial(jobs.give_hint, table.transcript))
        moves = read_line(table.game, table.history.position, line)
        only_draws = set(moves) == {DRAW} and (table.has_pad or not moves[1:])
        looks = only_draws and may_draw_to_a_new_card(table.game, table.history.view)
        return Advice(replace(_advising(table, moves), advice_is_to_draw=looks), reason)

    async def can_still_win(self, table: Table) -> Advice:
        found = await self._examine(table)
        if found.last_winnable == table.history.cursor:
            table = _advising(table, whole_click(table.game, table.history.view, found.moves))
        return Advice(table, assessment=found)

    async def _assisted(self, table: Table) -> Table:
        """Mark the game assisted before any search, since even a search's length gives a clue."""
        if not table.saved.clean:
            return table
        return await self._store.save(replace(table, saved=replace(table.saved, clean=False)))

    async def _examine(self, table: Table) -> Assessment:
        database, game_id = self._store.database, table.saved.id
        known = await proofs.known_win(database, game_id)
        job = partial(jobs.examine, table.transcript, known, SEARCH_SECONDS)
        found, next_moves, whole_line = await self._workers.run(job)
        if whole_line not in ("", known):
            async with database.transaction() as connection:
                await proofs.note_win(connection, game_id, whole_line)
        position = table.history.position_at(found.last_winnable or 0)
        return found._replace(moves=read_line(table.game, position, next_moves))


def _advising(table: Table, moves: list[Move]) -> Table:
    # The pad plays a chain of cards one tap at a time.
    return replace(table, advised=moves[:1] if table.has_pad and DRAW not in moves else moves)
