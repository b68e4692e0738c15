"""Where the piles of a game of columns go, so that its cards can be read on a phone."""

import math
from collections.abc import Sequence

from bot.engine.piles.cells import Cell
from bot.engine.piles.columns import Column
from bot.engine.piles.homes import Home
from bot.engine.position import Pile

# With more columns in a row, the cards would be too narrow to read.
MAX_IN_A_ROW = 10
_UNDER_NUMBERS = 0.16
# This is the gap between the columns and the piles beside them, in card columns.
_SIDE_GAP = 0.3
# The reserve and the gap after it take this many card columns.
_RESERVE_ROOM = 2
_LONG_FAN = 8


def lay_out(
    others: Sequence[Pile],
    homes: Sequence[Home],
    reserve: Pile | None,
    columns: Sequence[Column],
    long_columns: bool,
) -> list[Pile]:
    """Set each pile's place, and return all the piles in reading order."""
    if reserve:
        across = _top_row(others, homes, len(columns) + _RESERVE_ROOM)
        in_a_row([reserve], across - len(columns) - _RESERVE_ROOM, 1)
        in_a_row(columns, across - len(columns), 1)
        return [*others, *homes, reserve, *columns]
    if len(columns) > MAX_IN_A_ROW:
        across = in_two_rows(columns, _second_row(len(columns)))
        return [*columns, *_down_the_side([*others, *homes], across)]
    if long_columns:
        in_a_row(columns, 0, _UNDER_NUMBERS)
        return [*columns, *_down_the_side([*others, *homes], len(columns))]
    if len(others) + len(homes) > MAX_IN_A_ROW:
        in_a_row(others, 0, 0)
        in_a_row(columns, 0, 1)
        return [*others, *columns, *_down_the_side(homes, len(columns), top=0)]
    across = _top_row(others, homes, len(columns))
    in_a_row(columns, (across - len(columns)) / 2, 1)
    return [*others, *homes, *columns]


def _top_row(others: Sequence[Pile], homes: Sequence[Home], below: int) -> int:
    """Place the homes at the right and the others at the left, and return the table's width."""
    across = max(below, sum(1 + math.ceil(pile.fan_width) for pile in others) + len(homes))
    # Narrower steps leave a gap between cells and foundations.
    step = Cell.pitch if others and isinstance(others[0], Cell) else 1
    in_a_row(others, 0, 0, step)
    left = across - 1 - step * (len(homes) - 1) - homes[0].fan_width
    # A long fan starts in line with a column.
    in_a_row(homes, math.floor(left) if homes[0].fan_limit >= _LONG_FAN else left, 0, step)
    return across


def _second_row(columns: int) -> float:
    """Return the `y` that is halfway down the picture. Narrower cards fit more rows."""
    return 1.33 + columns * 0.07


def in_two_rows(columns: Sequence[Column], y: float) -> int:
    """Place the columns in two rows, the lower at `y`, and return the upper row's length."""
    across = -(-len(columns) // 2)
    in_a_row(columns[:across], 0, _UNDER_NUMBERS)
    in_a_row(columns[across:], (2 * across - len(columns)) / 2, y)
    for column in columns[:across]:
        column.floor = y
    return across


def in_a_row(piles: Sequence[Pile], left: float, y: float, step: float = 1) -> None:
    for index, pile in enumerate(piles):
        pile.x, pile.y = left + index * step, y


def _down_the_side(piles: Sequence[Pile], x: float, top: float = _UNDER_NUMBERS) -> Sequence[Pile]:
    for index, pile in enumerate(piles):
        pile.x, pile.y, pile.fan_limit, pile.at_side = x + _SIDE_GAP, top + index, 1, True
    return piles
