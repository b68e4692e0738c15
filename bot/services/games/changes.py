"""The table as a move, an undo or giving up leaves it. Nothing here saves it."""

from collections.abc import Sequence
from dataclasses import replace

from bot.aids.auto_draw import with_auto_draws
from bot.aids.autoplay import play_with_automatic
from bot.engine.history import MAX_MOVES, History
from bot.engine.moves import Move, Refusal
from bot.engine.position import Position
from bot.services.games.table import Table
from bot.storage.games import FROM_THE_POOL, Outcome, SavedGame
from bot.text import Text

ALREADY_TRIED = Text("You already tried that move, and it was wrong.")


def with_step(table: Table, moves: Sequence[Move], *, then_draws: bool) -> History:
    """Play the moves, and whatever the mode and the player's settings make follow them."""
    allows = table.mode.allows
    safe_cards = allows.automatic_moves and table.preferences.autoplay
    history = play_with_automatic(table.history, moves, safe_cards=safe_cards)
    if not (then_draws and table.draws_for_the_player):
        return history
    drawn = with_auto_draws(
        table.history, history, safe_cards=safe_cards, to_seen_cards=table.has_pad
    )
    # The table never draws if a new card would take away an undo that the player still has.
    keeps_undo = allows.why_not_undo(drawn.steps[-1]) == allows.why_not_undo(history.steps[-1])
    return drawn if keeps_undo else history


def without_last_step(table: Table) -> Table:
    """Take the last step back as if it had never been made, so that it is not counted."""
    assert table.history.last_step
    moves = table.saved.moves - len(table.history.last_step.moves)
    return replace(table, saved=replace(table.saved, moves=moves), history=table.history.undo())


def abandoned(table: Table, *, to_restart: bool = False) -> Table:
    outcome = Outcome.LOST if table.is_begun else Outcome.UNPLAYED
    is_untouched = table.saved.origin in FROM_THE_POOL and not table.saved.revision
    # A shared deal is never put back, since anyone in the channel may have seen it.
    put_back = is_untouched and not to_restart and table.saved.shared_in is None
    saved = replace(table.saved, outcome=outcome, put_back=put_back)
    return replace(changed(table, saved, table.history), at_dead_end=table.at_dead_end)


def changed(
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


def with_a_miss(table: Table, move: str) -> Table:
    if move in table.known_wrong:
        raise Refusal(ALREADY_TRIED)
    misses = ";".join(filter(None, (table.saved.misses, f"{table.history.cursor}:{move}")))
    is_last = len(table.saved.missed) + 1 == table.mode.allows.misses
    saved = replace(table.saved, misses=misses, outcome=Outcome.LOST if is_last else None)
    return replace(table, saved=saved)


def with_an_undo(saved: SavedGame) -> SavedGame:
    return saved if saved.undos is None else replace(saved, undos=saved.undos + 1)


def advanced(table: Table, history: History) -> Table:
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
    return changed(table, replace(table.saved, moves=moves, outcome=outcome), history)
