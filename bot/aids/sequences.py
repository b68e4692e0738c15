"""Card moves that go together, so that one click can make them all."""

from bot.engine.game import Game, turned_up
from bot.engine.moves import DRAW, Move, Transfer
from bot.engine.piles.columns import Column
from bot.engine.position import Position

# A button on a phone has room to name this many cards.
LONGEST_CHAIN = 8
# A control's id has room for the moves that fill this many columns.
_MAX_SPACES = 7


def chain_from(game: Game, view: Position, first: Transfer) -> list[Transfer]:
    """Return `first` and the forced moves that follow it, stopping when a card turns up."""
    chain = [first]
    while first.target.takes_chains and len(chain) < LONGEST_CHAIN:
        before, view = view, game.play(view, chain[-1])
        following = list(game.transfers(view))
        if turned_up(before, view) or [move.target for move in following] != [first.target]:
            break
        chain += following
    return chain


def fill_and_deal(game: Game, view: Position) -> list[Move]:
    """Return the least harmful moves that fill the empty columns, followed by the deal.

    The list is empty if no empty column blocks the deal, or if they cannot all be filled.
    """
    moves: list[Move] = []
    while game.stock and view[game.stock] and not game.can_draw(view):
        fillers = game.transfers(view, view.piles(Column), view.empty(Column)[:1])
        # A move that turns a card up is left to the player, who will want to see the card.
        quiet = [move for move in fillers if move.source.face_up(view)[0] != move.card]
        if not quiet:
            return []
        moves.append(min(quiet, key=lambda move: _harm(view, move)))
        view = game.play(view, moves[-1])
    return [*moves, DRAW] if 0 < len(moves) <= _MAX_SPACES else []


def _harm(view: Position, move: Transfer) -> tuple[bool, int]:
    """Return whether the move breaks a run, and how many cards the deal will then bury."""
    assert isinstance(move.source, Column)
    cards = view[move.source]
    depth = cards.index(move.card)
    return move.source.joins(cards[depth - 1], move.card), len(cards) - depth
