"""The tableau of a removal game, and where its other piles go."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.engine.column_layout import SIDE_GAP, in_a_row, in_two_rows
from bot.engine.column_rules import MAX_IN_A_ROW
from bot.engine.game import Game
from bot.engine.piles.chains import ChainColumn, ChainSpot
from bot.engine.piles.columns import Column
from bot.engine.piles.grid import SIDE, grid_rows
from bot.engine.piles.homes import Home
from bot.engine.piles.pairs import PairingColumn, PairingSpot
from bot.engine.piles.spots import overlapping_rows
from bot.engine.position import Pile
from bot.engine.removal_rules import RemovalRules, Shape
from bot.text import Text

# These give each card's `x`, from the top row down.
_PYRAMID = [[3 - row / 2 + n for n in range(row + 1)] for row in range(7)]
_PEAKS = [(1.5, 4.5, 7.5), (1, 2, 4, 5, 7, 8), [x + 0.5 for x in range(9)], range(10)]
# With more columns than this, the cards are small enough for a third row of piles.
_MOST_WITH_A_SIDE = 16


class Layout(NamedTuple):
    # This lists every pile in reading order.
    piles: Sequence[Pile]
    aspect: float
    card_shape: float = Game.card_shape


def tableau_of(rules: RemovalRules) -> Sequence[Sequence[Pile]]:
    spot, column = (PairingSpot, PairingColumn) if rules.pairs else (ChainSpot, ChainColumn)
    match rules.shape:
        case Shape.COLUMNS:
            return [[column(n, dealt=size)] for n, size in enumerate(rules.dealt, 1)]
        case Shape.PYRAMID:
            return overlapping_rows(spot, Text("Pyramid"), _PYRAMID, step=0.4)
        case Shape.GRID:
            return grid_rows()
        case Shape.PEAKS:
            return overlapping_rows(spot, Text("Peaks"), _PEAKS, step=0.5, hidden=3)


def lay_out(
    rules: RemovalRules, tableau: Sequence[Pile], reserve: Sequence[Pile], others: Sequence[Pile]
) -> Layout:
    """Set the piles' places. `others` has any stock, waste, cells and discards, in that order."""
    match rules.shape:
        case Shape.COLUMNS:
            return _columns([p for p in tableau if isinstance(p, Column)], [*reserve, *others])
        case Shape.PYRAMID:
            return _pyramid(tableau, reserve, others)
        case Shape.GRID:
            return _grid(tableau, others)
        case Shape.PEAKS:
            _centred(others, len(_PEAKS[-1]), 2.42, step=1.4)
            return Layout([*tableau, *others], aspect=11 / 7, card_shape=1.6)


def _columns(columns: Sequence[Column], others: Sequence[Pile]) -> Layout:
    piles = [*columns, *others]
    if len(columns) > _MOST_WITH_A_SIDE:
        _centred(others, in_two_rows(columns, 1.8), 3.24)
        return Layout(piles, aspect=4 / 3)
    if len(columns) > MAX_IN_A_ROW:
        _at_the_side(others, in_two_rows(columns, 2.15) + SIDE_GAP, columns[0].y)
        return Layout(piles, aspect=5 / 4)
    in_a_row(columns, 0, 0.15)
    is_long = max(column.dealt for column in columns) > 5
    y = 2.6 if is_long else 2.15
    for column in columns if is_long else ():
        column.floor = y
    in_play, discards = _split_off_discards(others)
    _centred(in_play, len(columns), y)
    _at_the_side(discards, len(columns) - 1, y)
    return Layout(piles, aspect=4 / 3 if is_long else 3 / 2)


def _pyramid(spots: Sequence[Pile], reserve: Sequence[Pile], others: Sequence[Pile]) -> Layout:
    # The corners beside the summit are free.
    talon, discards = _split_off_discards(others)
    # A fanned waste needs a wider corner, and the reserve is a card wider than the pyramid.
    shift = 0.5 if reserve or talon[-1].fan_width else 0
    for spot in spots:
        spot.x += shift
    in_a_row(talon, 0, 0)
    in_a_row(discards, 5.5 + shift, 0)
    if not reserve:
        return Layout([*others, *spots], aspect=4 / 3)
    for spot in spots:
        spot.y *= 0.75
    in_a_row(reserve, 0, 2.96)
    return Layout([*others, *spots, *reserve], aspect=5 / 4, card_shape=1.2)


def _grid(places: Sequence[Pile], others: Sequence[Pile]) -> Layout:
    for place in places:
        # The rows need no room for signs between them.
        place.x, place.y = place.x + 1 + SIDE_GAP, place.y * 0.8
    stock, discards = _split_off_discards(others)
    in_a_row(stock, 0, 0)
    _at_the_side(discards, SIDE + 1 + 2 * SIDE_GAP, 0.05)
    return Layout([*stock, *places, *discards], aspect=5 / 4, card_shape=1.24)


def _split_off_discards(piles: Sequence[Pile]) -> tuple[list[Pile], list[Pile]]:
    in_play = [pile for pile in piles if not isinstance(pile, Home)]
    return in_play, [pile for pile in piles if pile not in in_play]


def _at_the_side(piles: Sequence[Pile], x: float, top: float) -> None:
    for index, pile in enumerate(piles):
        pile.x, pile.y, pile.fan_limit, pile.at_side = x, top + index, 1, True
        pile.is_shaded = isinstance(pile, Home)


def _centred(piles: Sequence[Pile], across: int, y: float, step: float = 1) -> None:
    in_a_row(piles, (across - 1 - step * (len(piles) - 1)) / 2, y, step)
