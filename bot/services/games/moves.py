"""Moves in an open game. Each is saved before it returns, or raises Refusal or StaleRevision."""

from collections.abc import Sequence
from dataclasses import replace

from bot.aids.auto_draw import with_auto_draws
from bot.aids.autoplay import draws_to_next_playable, moves_home, play_with_automatic
from bot.engine.history import MAX_MOVES, History
from bot.engine.moves import DRAW, Move, MoveRefusal, Refusal
from bot.engine.position import Position
from bot.notation.other_languages import in_english
from bot.notation.strict import read_line, write_line
from bot.notation.typed_line import read_moves
from bot.notation.typed_move import split_moves
from bot.services.games.store import TableStore
from bot.services.games.table import Table
from bot.storage.games import FROM_THE_POOL, Outcome, SavedGame, StaleRevision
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
        return await self._step(table, moves, auto_draws=not typed and table.draws_for_the_player)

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
        return await self._step(table, moves)

    async def undo(self, table: Table) -> Table:
        if reason := table.undo_refusal:
            raise Refusal(reason)
        saved = _undone(table.saved)
        saved = replace(saved, clean=False) if table.undo_ends_clean_game else saved
        undone = _changed(table, saved, table.history.undo(), table.history.position)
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
            _changed(table, _undone(table.saved), history, table.history.position)
        )

    async def redo(self, table: Table) -> Table:
        return await self._store.save(_advanced(table, table.history.redo()))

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
        self, table: Table, moves: Sequence[Move], *, auto_draws: bool = False
    ) -> Table:
        automatic_moves = table.mode.allows.automatic_moves
        safe_cards = automatic_moves and table.preferences.autoplay
        history = play_with_automatic(table.history, moves, safe_cards=safe_cards)
        if table.mode.allows.is_a_miss(table.task, history):
            return await self._store.save(_missed(table, write_line(table.game, moves)))
        if automatic_moves and auto_draws:
            drawn = with_auto_draws(table.history, history, safe_cards=safe_cards)
            # The table never draws if a new card would take away an undo that the player still has.
            if table.mode.allows.why_not_undo(drawn.steps[-1]) == table.mode.allows.why_not_undo(
                history.steps[-1]
            ):
                history = drawn
        return await self._store.save(_advanced(table, history), with_step=True)


def abandoned(table: Table, *, to_restart: bool = False) -> Table:
    outcome = Outcome.LOST if table.is_begun else Outcome.UNPLAYED
    is_untouched = table.saved.origin in FROM_THE_POOL and not table.saved.revision
    # A shared deal is never put back, since anyone in the channel may have seen it.
    put_back = is_untouched and not to_restart and table.saved.shared_in is None
    saved = replace(table.saved, outcome=outcome, put_back=put_back)
    return replace(_changed(table, saved, table.history), at_dead_end=table.at_dead_end)


def _changed(
    table: Table, saved: SavedGame, history: History, undone: Position | None = None
) -> Table:
    saved = replace(saved, pending_batch="")
    return Table(
        saved,
        history,
        table.preferences,
        undone,
        participants=table.participants,
        actor=table.actor,
    )


def _missed(table: Table, move: str) -> Table:
    if move in table.tried:
        raise Refusal(Text("You already tried that move, and it was wrong."))
    misses = ";".join(filter(None, (table.saved.misses, f"{table.history.cursor}:{move}")))
    is_last = len(table.saved.missed) + 1 == table.mode.allows.misses
    saved = replace(table.saved, misses=misses, outcome=Outcome.LOST if is_last else None)
    return replace(table, saved=saved)


def _undone(saved: SavedGame) -> SavedGame:
    return saved if saved.undos is None else replace(saved, undos=saved.undos + 1)


def _advanced(table: Table, history: History) -> Table:
    assert history.last_step
    moves = table.saved.moves + len(history.last_step.moves)
    if moves > MAX_MOVES:
        raise Refusal(
            Text(
                "A game can have at most {most} moves. Restart it, or take a new deal.",
                most=MAX_MOVES,
            )
        )
    outcome = Outcome.WON if history.game.is_won(history.position) else None
    return _changed(table, replace(table.saved, moves=moves, outcome=outcome), history)
