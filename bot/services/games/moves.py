"""Moves in an open game. Each is saved before it returns, or raises Refusal or StaleRevision."""

from collections.abc import Sequence
from dataclasses import replace

from bot.aids.auto_draw import draws_to_a_useful_card
from bot.aids.autoplay import draws_to_next_playable, moves_home
from bot.aids.taps import is_a_real_alternative, why_no_move
from bot.engine.history import History
from bot.engine.moves import DRAW, Move, MoveRefusal, Refusal
from bot.notation.other_languages import in_english
from bot.notation.strict import notate, read_line, write_line
from bot.notation.typed_line import read_moves
from bot.notation.typed_move import split_moves
from bot.services.games.changes import (
    ALREADY_TRIED,
    abandoned,
    advanced,
    changed,
    with_a_miss,
    with_an_undo,
    with_step,
    without_last_step,
)
from bot.services.games.store import TableStore
from bot.services.games.table import Table
from bot.storage.games import StaleRevision
from bot.text import ENGLISH, Language, Plural, Text

MAX_TYPED = 2_000
# A clean game allows this many card moves in typed batches. More may be a solver's line.
BATCH_MOVES_PER_MINUTE = 5
_MINUTE = 60_000


class Moves:
    def __init__(self, store: TableStore) -> None:
        self._store = store

    async def move(
        self, table: Table, text: str, *, typed: bool = True, language: Language = ENGLISH
    ) -> Table:
        """Play one move or a batch, all or nothing. A button's moves are not `typed`.

        A batch that would end a clean game is not played, but saved as its `pending_batch`.
        """
        if len(text) > MAX_TYPED:
            raise Refusal(
                Plural(
                    "You typed {count} character, but the limit is {most}.",
                    "You typed {count} characters, but the limit is {most}.",
                    len(text),
                    most=MAX_TYPED,
                )
            )
        texts = split_moves(in_english(text, language))
        if not texts:
            raise Refusal(Text("Type a move, such as “7h 8s”, “as home” or “draw”."))
        # If a batch could name unseen cards, its refusals would tell where they are.
        position = table.history.view if table.is_secret else table.history.position
        try:
            moves = read_moves(table.game, position, texts)
        except MoveRefusal as refusal:
            raise (refusal.reason if refusal.is_only_move else refusal) from None
        if typed and len(moves) > 1:
            shared_table_reason = (
                Text("At a shared table, type one move at a time.") if table.is_shared else None
            )
            if reason := table.mode.allows.why_no_batches or shared_table_reason:
                raise Refusal(reason)
            return await self._batch(table, moves)
        return await self._step(table, moves, then_draws=not typed and moves[-1] is not DRAW)

    async def tap(self, table: Table, sign: str) -> Table | None:
        """Play the pile's natural move, or return None if the player must be asked which move.

        They are asked whenever they could not choose another move instead afterwards.
        """
        if not (offered := table.pad_moves.get(sign)):
            raise Refusal(why_no_move(table.game, table.history.view, sign))
        natural, *others = offered
        if others and not table.mode.allows.undo:
            return None
        history = with_step(table, [natural.move], then_draws=True)
        if history.steps[-1].revealed and any(is_a_real_alternative(o, natural) for o in others):
            return None
        return await self._save_step(table, history)

    async def instead(self, table: Table, notation: str) -> Table:
        """Replace the last move with another from the same pile. That is no undo."""
        for move in table.moves_instead:
            if notate(table.game, move) == notation:
                return await self._step(without_last_step(table), [move], then_draws=True)
        raise Refusal(Text("The last move can no longer be changed."))

    async def draw(self, table: Table) -> Table:
        draws = draws_to_a_useful_card(table.history) if table.draws_for_the_player else []
        return await self._step(table, draws or [DRAW], then_draws=bool(draws))

    async def play_pending_batch(self, table: Table) -> Table:
        """Play the batch that was asked about, which makes the game assisted."""
        moves = read_line(table.game, table.history.position, table.saved.pending_batch)
        if not moves:
            raise StaleRevision
        assisted = replace(table.saved, clean=False, typed=True)
        return await self._step(replace(table, saved=assisted), moves)

    async def skip(self, table: Table) -> Table:
        """Skip the part of a lesson that holds nothing new."""
        if not (table.guidance and table.guidance.skips):
            raise Refusal(Text("There is nothing to skip."))
        return await self._step(table, table.guidance.moves)

    async def next_playable(self, table: Table) -> Table:
        return await self._step(table, draws_to_next_playable(table.history))

    async def all_home(self, table: Table) -> Table:
        if not (moves := list(moves_home(table.game, table.history.view))):
            raise Refusal(Text("No card can go home now."))
        # A move that is already known to be wrong must not cost a second mistake.
        if any(notate(table.game, move) in table.known_wrong for move in moves):
            raise Refusal(ALREADY_TRIED)
        return await self._step(table, moves)

    async def undo(self, table: Table) -> Table:
        if reason := table.undo_refusal:
            raise Refusal(reason)
        saved = with_an_undo(table.saved)
        saved = replace(saved, clean=False) if table.undo_ends_clean_game else saved
        undone = changed(table, saved, table.history.undo(), table.history.position)
        return await self._store.save(undone)

    async def rewind(self, table: Table, cursor: int) -> Table:
        """Undo several steps at once, as the solver offers to."""
        if (
            table.saved.clean
            or not table.mode.allows.undo
            or not 0 <= cursor < table.history.cursor
        ):
            raise Refusal(Text("The game cannot go back there."))
        for step in table.history.steps[cursor : table.history.cursor]:
            if reason := table.mode.allows.why_not_undo(step):
                raise Refusal(reason)
        history = replace(table.history, cursor=cursor)
        return await self._store.save(
            changed(table, with_an_undo(table.saved), history, table.history.position)
        )

    async def redo(self, table: Table) -> Table:
        return await self._store.save(advanced(table, table.history.redo()))

    async def give_up(self, table: Table) -> Table:
        return await self._store.save(abandoned(table))

    async def _batch(self, table: Table, moves: Sequence[Move]) -> Table:
        saved, now = replace(table.saved, typed=True), self._store.clock()
        if saved.clean:
            times = [at for at in saved.batch_times.split() if now - int(at) < _MINUTE]
            times += [str(now) for move in moves if move is not DRAW]
            if len(times) > BATCH_MOVES_PER_MINUTE:
                waiting = replace(table.saved, pending_batch=write_line(table.game, moves))
                return await self._store.save(replace(table, saved=waiting))
            saved = replace(saved, batch_times=" ".join(times))
        return await self._step(replace(table, saved=saved), moves)

    async def _step(
        self, table: Table, moves: Sequence[Move], *, then_draws: bool = False
    ) -> Table:
        return await self._save_step(table, with_step(table, moves, then_draws=then_draws))

    async def _save_step(self, table: Table, history: History) -> Table:
        if table.mode.allows.is_a_miss(table.task, history):
            tried = write_line(table.game, history.steps[-1].chosen)
            return await self._store.save(with_a_miss(table, tried))
        return await self._store.save(advanced(table, history), with_step=True)
