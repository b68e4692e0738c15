"""Proving, from what the player has seen, that no move leads anywhere."""

from bot.engine.cards import UNSEEN
from bot.engine.game import Game
from bot.engine.moves import DRAW, Transfer, distinct
from bot.engine.piles import Column
from bot.engine.position import Position

# The proof runs on the event loop. Past this many arrangements it claims nothing.
MAX_ARRANGEMENTS = 64


def is_dead_end(game: Game, view: Position) -> bool:
    """True if all that is left is turning the stock and moves that can be taken straight back.

    Such moves never touch the stock, so it is enough to visit each arrangement of the table and
    run through the stock from there.
    """
    if game.is_won(view):
        return False
    most_home = game.cards_home(view)
    visited = {_arrangement(game, view)}
    waiting = [view]
    while waiting:
        position = waiting.pop()
        for move in distinct(game.transfers(position)):
            if only_changes_column(position, move):
                continue
            after = game.play(position, move)
            if game.cards_home(after) > most_home or not _leads_back(game, position, move, after):
                return False
            if (arrangement := _arrangement(game, after)) not in visited:
                visited.add(arrangement)
                waiting.append(after)
        if len(visited) > MAX_ARRANGEMENTS or _stock_may_help(game, position):
            return False
    return True


def only_changes_column(position: Position, move: Transfer) -> bool:
    """A whole column moving to an empty one: legal, and never of any use."""
    return (
        isinstance(move.source, Column)
        and isinstance(move.target, Column)
        and move.onto is None
        and position[move.source][0] == move.card
    )


def _leads_back(game: Game, before: Position, move: Transfer, after: Position) -> bool:
    if after.face_down != before.face_down:
        return False
    return any(
        _arrangement(game, game.play(after, back)) == _arrangement(game, before)
        for back in game.transfers(after, sources=[move.target])
        if back.card == move.card
    )


def _stock_may_help(game: Game, position: Position) -> bool:
    table = [pile for pile in game.piles if pile not in game.talon]
    turned_to = set()
    while game.can_draw(position):
        after = game.play(position, DRAW)
        talon = tuple(after[pile] for pile in game.talon)
        if talon in turned_to:
            break
        turned_to.add(talon)
        if (
            any(after[pile] != position[pile] for pile in table)
            or any(UNSEEN in cards for cards in talon)
            or any(game.talon_transfers(after))
        ):
            return True
        position = after
    return False


def _arrangement(game: Game, position: Position) -> frozenset[object]:
    """The position, whichever of several like piles each stack of cards is in."""
    return frozenset((type(pile), position[pile]) for pile in game.piles)
