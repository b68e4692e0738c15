"""Where the pad's buttons go. That depends on the game alone, so no button ever moves."""

import math
from collections.abc import Mapping
from functools import lru_cache
from itertools import chain, groupby
from typing import NamedTuple

from bot.engine.game import Game
from bot.render.art.theme import CLASSIC
from bot.render.drawing.grid import grid_for

_MOST_ROWS, _MOST_PER_ROW = 4, 5


class PadLayout(NamedTuple):
    # Each list holds the signs of one row of buttons, or of one menu.
    rows: list[list[str]]
    menus: list[list[str]]


@lru_cache(maxsize=256)
def pad_layout(game: Game, left_handed: bool = False) -> PadLayout:
    groups = _picture_rows(game, left_handed)
    menus: list[list[str]] = []
    in_tableau = {pile.sign for group in game.tableau for pile in group}
    kinds = {pile.sign: pile.kind for pile in game.piles}
    while len(rows := _button_rows(groups, kinds)) + len(menus) > _MOST_ROWS:
        # The tableau is tapped most, so it is the last to lose its buttons.
        first, *_ = max(groups, key=lambda group: (group[0] not in in_tableau, len(group)))
        menus.append([sign for sign in game.signs if kinds[sign] == kinds[first]])
        groups = [left for group in groups if (left := [s for s in group if s not in menus[-1]])]
    return PadLayout(rows, menus)


def _picture_rows(game: Game, left_handed: bool) -> list[list[str]]:
    """Return the signs as the picture shows them, row by row."""
    grid = grid_for(game, CLASSIC._replace(left_handed=left_handed))
    # Of the piles that share a sign, the last is the one in the front row. A gap has no set place.
    places = dict.fromkeys(game.signs, (0.0, 0.0)) | {
        pile.sign: grid.top_centre(pile)[::-1] for pile in game.piles if pile.sign
    }
    # The piles at the side follow the rest, so that they do not interrupt the columns' numbers.
    places |= {p.sign: (math.inf, index) for index, p in enumerate(game.piles) if p.at_side}
    in_order = sorted(game.signs, key=places.__getitem__)
    return [list(row) for _, row in groupby(in_order, key=lambda sign: places[sign][0])]


def _button_rows(groups: list[list[str]], kinds: Mapping[str, str]) -> list[list[str]]:
    """Keep kinds of pile apart, or else the picture's rows, unless that takes more rows."""
    by_kind = [list(signs) for group in groups for _, signs in groupby(group, kinds.get)]
    ways = (by_kind, groups, [list(chain(*groups))])
    return min(([row for signs in way for row in _split_evenly(signs)] for way in ways), key=len)


def _split_evenly(signs: list[str]) -> list[list[str]]:
    count = math.ceil(len(signs) / _MOST_PER_ROW)
    ends = [math.ceil(len(signs) * row / count) for row in range(1, count + 1)]
    return [signs[start:end] for start, end in zip([0, *ends], ends, strict=False)]
