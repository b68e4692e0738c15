"""Moves in an open game. Each is saved before it returns, or raises Refusal or Stale."""

from collections.abc import Sequence
from dataclasses import replace

from bot.engine.autoplay import draws_to_next_playable, play_with_automatic
from bot.engine.history import MAX_MOVES, History, MoveRefusal, read_moves
from bot.engine.moves import DRAW, Move, Refusal
from bot.engine.notation import split_moves
from bot.services.table import Table
from bot.services.table_store import TableStore
from bot.storage.games import Origin, Outcome

MAX_TYPED = 2_000


class Play:
    def __init__(self, store: TableStore) -> None:
        self._store = store

    async def move(self, table: Table, text: str) -> Table:
        """One move or a batch, all or nothing."""
        if len(text) > MAX_TYPED:
            raise Refusal(f"That is {len(text):,} characters, and {MAX_TYPED:,} is the most.")
        texts = split_moves(text)
        if not texts:
            raise Refusal("Type a move, such as “7h 8s”, “as home” or “draw”.")
        if texts[1:] and table.saved.origin == Origin.RACE:
            raise Refusal("In a race, type one move at a time.")
        # If a batch could name unseen cards, its refusals would tell where they are.
        position = table.history.view if table.is_secret else table.history.position
        try:
            moves = read_moves(table.game, position, texts)
        except MoveRefusal as refusal:
            raise (refusal if len(texts) > 1 else refusal.reason) from None
        # An advised run of draws is one button, and saves no more time than Next playable.
        if len(moves) > 1 and (table.saved.clean or set(moves) != {DRAW}):
            table = replace(table, saved=replace(table.saved, typed=True))
        return await self._step(table, moves)

    async def next_playable(self, table: Table) -> Table:
        return await self._step(table, draws_to_next_playable(table.history))

    async def undo(self, table: Table) -> Table:
        saved = table.saved
        if table.undo_would_peek:
            if table.has_stakes:
                raise Refusal("That move showed a new card, so in ranked Vegas it stands.")
            saved = replace(saved, clean=False)
        undone = Table(saved, table.history.undo(), table.preferences, table.history.position)
        return await self._store.save(undone)

    async def rewind(self, table: Table, cursor: int) -> Table:
        """Undo several steps at once, as the solver offers to."""
        if table.saved.clean or not 0 <= cursor < table.history.cursor:
            raise Refusal("The game cannot go back there.")
        history = replace(table.history, cursor=cursor)
        return await self._store.save(
            Table(table.saved, history, table.preferences, table.history.position)
        )

    async def redo(self, table: Table) -> Table:
        return await self._store.save(_advanced(table, table.history.redo()))

    async def give_up(self, table: Table) -> Table:
        return await self._store.save(abandoned(table))

    async def _step(self, table: Table, moves: Sequence[Move]) -> Table:
        history = play_with_automatic(table.history, moves, safe_cards=table.preferences.autoplay)
        return await self._store.save(_advanced(table, history), with_step=True)


def abandoned(table: Table) -> Table:
    outcome = Outcome.LOST if table.is_begun else Outcome.UNPLAYED
    return Table(replace(table.saved, outcome=outcome), table.history, table.preferences)


def _advanced(table: Table, history: History) -> Table:
    assert history.last_step
    moves = table.saved.moves + len(history.last_step.moves)
    if moves > MAX_MOVES:
        raise Refusal(f"A game holds {MAX_MOVES:,} moves at most. Restart it, or take a new deal.")
    outcome = Outcome.WON if history.game.is_won(history.position) else None
    return Table(replace(table.saved, moves=moves, outcome=outcome), history, table.preferences)
