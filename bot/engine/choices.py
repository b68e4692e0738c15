"""The card moves to offer a player: equivalent ones merged, the rarely useful set apart."""

from typing import NamedTuple

from bot.engine.game import Game
from bot.engine.moves import Transfer, distinct
from bot.engine.notation import notate
from bot.engine.piles import Column, Home
from bot.engine.position import Position


class Choice(NamedTuple):
    move: Transfer
    notation: str
    label: str
    rarely_helps: bool


def choices(game: Game, view: Position) -> list[Choice]:
    """In table order, so that the order says nothing about merit."""
    return [
        Choice(move, notate(game, move), _label(move), _rarely_helps(view, move))
        for move in distinct(game.transfers(view))
    ]


def _label(move: Transfer) -> str:
    onto_card = move.onto and not isinstance(move.target, Home)
    return f"{move.card} → {move.onto if onto_card else move.target.label}"


def _rarely_helps(view: Position, move: Transfer) -> bool:
    source = move.source
    if isinstance(source, Home):
        return True
    if not (isinstance(source, Column) and isinstance(move.target, Column)):
        return False
    if move.onto is None and view[source][0] == move.card:
        return True  # A whole column only changes places.
    showing = source.face_up(view)
    depth = showing.index(move.card)
    # It already sits on a parent that is as good as any other.
    return depth > 0 and source.joins(showing[depth - 1], move.card)
