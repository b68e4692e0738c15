"""The tableau of a removal game, and where its other piles go."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.engine.column_layout import in_a_row, in_two_rows
from bot.engine.column_rules import MAX_IN_A_ROW
from bot.engine.game import Game
from bot.engine.piles.chains import ChainColumn, ChainSpot
from bot.engine.piles.pairs import PairingSpot
from bot.engine.piles.spots import overlapping_rows
from bot.engine.position import Pile
from bot.engine.removal_rules import RemovalRules, Shape, Takes
from bot.text import Text

# These give each card's `x`, from the top row down.
_PYRAMID = [[3 - row / 2 + n for n in range(row + 1)] for row in range(7)]
_PEAKS = [(1.5, 4.5, 7.5), (1, 2, 4, 5, 7, 8), [x + 0.5 for x in range(9)], range(10)]


class Layout(NamedTuple):
    # This lists every pile in reading order.
    piles: Sequence[Pile]
    aspect: float
    card_shape: float = Game.card_shape


def tableau_of(rules: RemovalRules) -> Sequence[Sequence[Pile]]:
    spot = ChainSpot if rules.takes is Takes.CHAIN else PairingSpot
    match rules.shape:
        case Shape.COLUMNS:
            return [[ChainColumn(n, dealt=size)] for n, size in enumerate(rules.dealt, 1)]
        case Shape.PYRAMID:
            return overlapping_rows(spot, Text("Pyramid"), _PYRAMID, step=0.4)
        case Shape.PEAKS:
            return overlapping_rows(spot, Text("Peaks"), _PEAKS, step=0.5, hidden=3)


def lay_out(
    shape: Shape, tableau: Sequence[Pile], talon: Sequence[Pile], discards: Sequence[Pile]
) -> Layout:
    """Set the place of each pile that `tableau_of` has not placed."""
    if shape is Shape.PYRAMID:
        # The corners beside the summit are free.
        in_a_row(talon, 0, 0)
        in_a_row(discards, 5.5, 0)
        return Layout([*talon, *discards, *tableau], aspect=4 / 3)
    piles = [*tableau, *talon]
    if shape is Shape.PEAKS:
        _centred(talon, len(_PEAKS[-1]), 2.42, step=1.4)
        return Layout(piles, aspect=11 / 7, card_shape=1.6)
    columns = [pile for pile in tableau if isinstance(pile, ChainColumn)]
    if len(columns) > MAX_IN_A_ROW:
        _centred(talon, in_two_rows(columns, 1.8), 3.24)
        return Layout(piles, aspect=4 / 3)
    in_a_row(columns, 0, 0.15)
    _centred(talon, len(columns), 2.15)
    return Layout(piles, aspect=3 / 2)


def _centred(piles: Sequence[Pile], across: int, y: float, step: float = 1) -> None:
    in_a_row(piles, (across - 1 - step * (len(piles) - 1)) / 2, y, step)
