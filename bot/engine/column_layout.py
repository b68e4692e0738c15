"""Where the piles of a game of columns go, so that its cards can be read on a phone."""

import math
from collections.abc import Sequence

from bot.engine.column_rules import MAX_IN_A_ROW, MAX_IN_A_TIGHT_ROW, Lifts, Rules
from bot.engine.piles.cells import Cell
from bot.engine.position import Pile

# With fewer piles in a row, the cards would be too tall to leave room for the columns.
_MIN_IN_A_ROW = 7
_MAX_DOWN_THE_SIDE = 4
# Piles at the top of the picture start at this `y`, which leaves room for their signs.
_UNDER_SIGNS = 0.16
# This is the gap between the columns and the piles beside them, in card columns.
SIDE_GAP = 0.3
# A sideways fan of this many cards starts in line with a column.
_LONG_FAN = 8
# Columns that are dealt more cards than this need the picture's whole height.
_SHORT_COLUMN = 5
# A row of the reserve takes this share of a row of cards, and this much for each further card.
_RESERVE_ROW, _RESERVE_CARD = 0.66, 0.24


def lay_out(
    rules: Rules,
    others: Sequence[Pile],
    homes: Sequence[Pile],
    reserves: Sequence[Pile],
    columns: Sequence[Pile],
) -> list[Pile]:
    """Set each pile's place, and return all the piles in reading order.

    `others` has any stock, waste and cells.
    """
    is_lone = len(reserves) == 1
    # A lone reserve takes two places in the columns' row: its own, and a gap.
    has_room = len(columns) + 2 <= MAX_IN_A_ROW and not rules.cells
    if (is_lone and has_room) or rules.has_deep_reserve:
        return _reserve_beside(others, homes, reserves, columns, gap=1 if is_lone else SIDE_GAP)
    fits_at_side = len([*others, *reserves, *homes]) <= _MAX_DOWN_THE_SIDE
    if reserves[1:] and not (fits_at_side and rules.reserve_depth == 1):
        return _reserve_above(others, homes, reserves, columns, rules.reserve_depth)

    others = [*others, *reserves]
    lifts_anything = rules.lifts is Lifts.ANYTHING
    grow_long = lifts_anything or rules.draws.deals_on_columns or max(rules.dealt) > _SHORT_COLUMN
    if len(columns) > (MAX_IN_A_TIGHT_ROW if grow_long else MAX_IN_A_ROW):
        across: float = in_two_rows(columns, _second_row(len(columns)))
        return [*columns, *_beside_columns(others, homes, columns, across)]
    if lifts_anything and len(others) <= _MAX_DOWN_THE_SIDE:
        in_a_row(columns, 0, _UNDER_SIGNS)
        return [*columns, *_beside_columns(others, homes, columns, len(columns))]
    if len(others) + len(homes) > max(MAX_IN_A_ROW, len(columns)):
        across = max(len(columns), _width(others), _MIN_IN_A_ROW)
        _in_turn(others, 1)
        in_a_row(columns, (across - len(columns)) / 2, 1)
        return [*others, *columns, *_down_the_side([], homes, across, top=0)]
    across = _top_row(others, homes, len(columns))
    in_a_row(columns, (across - len(columns)) / 2, 1)
    return [*others, *homes, *columns]


def _reserve_beside(
    others: Sequence[Pile],
    homes: Sequence[Pile],
    reserves: Sequence[Pile],
    columns: Sequence[Pile],
    gap: float,
) -> list[Pile]:
    below = len(reserves) + gap + len(columns)
    across = _top_row(others, homes, below)
    in_a_row(reserves, across - below, 1)
    in_a_row(columns, across - len(columns), 1)
    return [*others, *homes, *reserves, *columns]


def _reserve_above(
    others: Sequence[Pile],
    homes: Sequence[Pile],
    reserves: Sequence[Pile],
    columns: Sequence[Pile],
    depth: int,
) -> list[Pile]:
    """Place the reserve in one row or two, whose cards are cut short to leave room for columns."""
    rows = 1 if len(reserves) <= MAX_IN_A_ROW else 2
    per_row, height = math.ceil(len(reserves) / rows), _RESERVE_ROW + _RESERVE_CARD * (depth - 1)
    across = max(per_row, len(columns), _MIN_IN_A_ROW)
    for row in range(rows):
        piles = reserves[row * per_row : (row + 1) * per_row]
        in_a_row(piles, (across - per_row) / 2, row * height)
        for pile in piles:
            pile.floor = (row + 1) * height
    in_a_row(columns, (across - len(columns)) / 2, rows * height)
    return [*reserves, *columns, *_down_the_side(others, homes, across, top=0)]


def _top_row(others: Sequence[Pile], homes: Sequence[Pile], below: float) -> float:
    """Place the homes at the right and the others at the left, and return the table's width."""
    across = max(below, _width(others) + _width(homes), _MIN_IN_A_ROW)
    # Narrower steps leave a gap between cells and foundations.
    step = Cell.pitch if others and isinstance(others[0], Cell) else 1
    _in_turn(others, step)
    left = across - 1 - step * (len(homes) - 1) - homes[0].fan_width
    in_a_row(homes, math.floor(left) if homes[0].fan_limit >= _LONG_FAN else left, 0, step)
    return across


def _width(piles: Sequence[Pile]) -> int:
    return sum(1 + math.ceil(pile.fan_width) for pile in piles)


def _in_turn(piles: Sequence[Pile], step: float) -> None:
    """Place piles along the top from the left, each clear of the last one's fan."""
    for index, pile in enumerate(piles):
        pile.x, pile.y = _width(piles[:index]) * step, 0


def _beside_columns(
    others: Sequence[Pile], homes: Sequence[Pile], columns: Sequence[Pile], across: float
) -> list[Pile]:
    """Place the tray after the columns, which spread out if the table would be too narrow."""
    width = max(across, _MIN_IN_A_ROW + 1 - len(_stacks(others, homes)))
    for column in columns:
        column.x *= (width - 1) / max(across - 1, 1)
    return _down_the_side(others, homes, width)


def _second_row(columns: int) -> float:
    """Return the `y` that is halfway down the picture. Narrower cards fit more rows."""
    return 1.33 + columns * 0.07


def in_two_rows(columns: Sequence[Pile], y: float) -> int:
    """Place the columns in two rows, the lower at `y`, and return the upper row's length."""
    across = math.ceil(len(columns) / 2)
    in_a_row(columns[:across], 0, _UNDER_SIGNS)
    in_a_row(columns[across:], (2 * across - len(columns)) / 2, y)
    for column in columns[:across]:
        column.floor = y
    return across


def in_a_row(piles: Sequence[Pile], left: float, y: float, step: float = 1) -> None:
    for index, pile in enumerate(piles):
        pile.x, pile.y = left + index * step, y


def _down_the_side(
    others: Sequence[Pile], homes: Sequence[Pile], x: float, top: float = _UNDER_SIGNS
) -> list[Pile]:
    for across, stack in enumerate(_stacks(others, homes)):
        for down, pile in enumerate(stack):
            pile.x, pile.y = x + SIDE_GAP + across, top + down
            pile.fan_limit, pile.at_side = 1, True
    return [*others, *homes]


def _stacks(others: Sequence[Pile], homes: Sequence[Pile]) -> list[Sequence[Pile]]:
    """Share the piles among a tray's columns. If it needs several, the homes have their own."""
    most = _MAX_DOWN_THE_SIDE
    groups = [[*others, *homes]] if len(others) + len(homes) <= most else [others, homes]
    return [group[start : start + most] for group in groups for start in range(0, len(group), most)]
