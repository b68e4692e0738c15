"""Fitting a column into the height that it has.

Short of room, the backs close up, the last card shortens and the strips shrink. Then runs
fold to their ends, and at last the deepest cards go two to a row. Nothing is ever left out.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from bot.engine.cards import Card, Cards
from bot.engine.piles import Pile
from bot.render import art
from bot.render.art import CardStyle
from bot.render.grid import MARGIN, Grid
from bot.render.painter import Placement, place
from bot.render.scene import Scene

_LOOSEST_BACK, _TIGHTEST_BACK = 16, 7
# The strips below which a column starts to fold, and to pair.
_FOLD_BELOW, _PAIR_BELOW = 32, 24
_LAST_EDGE = 4
_SUITS_A_FOLD = 4


class Row(NamedTuple):
    cards: Cards
    # The suits that stand for these cards, or for a run in one suit, DOTS.
    fold: str = ""


def column(scene: Scene, grid: Grid, pile: Pile) -> Sequence[Placement]:
    faces = pile.face_up(scene.view)
    backs = len(scene.view[pile]) - len(faces)
    return _remembered(grid, pile, backs, faces, scene.marked.intersection(faces))


# Most columns are as they were at the player's last click.
@lru_cache(maxsize=4096)
def _remembered(
    grid: Grid, pile: Pile, backs: int, faces: Cards, marked: frozenset[Card]
) -> Sequence[Placement]:
    return tuple(_laid_out(grid, pile, backs, faces, marked))


def _laid_out(
    grid: Grid, pile: Pile, backs: int, faces: Cards, marked: frozenset[Card]
) -> Iterator[Placement]:
    (x, y), style = grid.spot(pile), grid.card
    room = grid.size[1] - MARGIN - y
    rows = fitted_rows(faces, room - backs * _TIGHTEST_BACK - _LAST_EDGE)

    spare = room - (len(rows) - 1) * style.strip - style.height
    back_step = max(_TIGHTEST_BACK, min(_LOOSEST_BACK, int(spare / max(backs, 1))))
    for _ in range(backs):
        yield _covered(place(x, y, art.back, style), back_step, style)
        y += back_step

    room -= backs * back_step
    # Sizes move in steps, so that few sprites have to be drawn and kept.
    strip = min(style.strip, int((room - _LAST_EDGE) / len(rows)) // 2 * 2)
    for row in rows[:-1]:
        yield _covered(_row(marked, x, y, row, style._replace(strip=strip)), strip, style)
        y += strip
    height = int(room - (len(rows) - 1) * strip)
    height = style.height if height >= style.height else max(strip + _LAST_EDGE, height // 16 * 16)
    yield _row(marked, x, y, rows[-1], style._replace(height=height, strip=strip))


def fitted_rows(faces: Cards, room: float) -> list[Row]:
    rows: list[Row] = []
    excess = len(faces) - int(room / _FOLD_BELOW)
    for run in _runs(faces):
        if excess > 0 and len(run) > 3:
            folds = _folds(run)
            rows += [Row(run[:1]), *folds, Row(run[-1:])]
            excess -= len(run) - 2 - len(folds)
        else:
            rows += [Row((card,)) for card in run]
    for index in range(len(rows)):
        # The last card keeps a row of its own.
        if len(rows) * _PAIR_BELOW > room and index + 2 < len(rows):
            first, second = rows[index : index + 2]
            if not (first.fold or second.fold):
                rows[index : index + 2] = [Row(first.cards + second.cards)]
    return rows


def _folds(run: Cards) -> list[Row]:
    middle = run[1:-1]
    if len({card.suit for card in run}) == 1:
        return [Row(middle, art.DOTS)]
    parts = (
        middle[start : start + _SUITS_A_FOLD] for start in range(0, len(middle), _SUITS_A_FOLD)
    )
    return [Row(part, "".join(card.suit for card in part)) for part in parts]


def _runs(faces: Cards) -> Iterator[Cards]:
    """Stretches that go down by one, whose ends therefore tell the ranks between."""
    breaks = [
        index
        for index, (parent, card) in enumerate(pairwise(faces), 1)
        if parent.rank != card.rank + 1
    ]
    return (faces[start:end] for start, end in pairwise([0, *breaks, len(faces)]))


def _row(lit: frozenset[Card], x: float, y: float, row: Row, style: CardStyle) -> Placement:
    marked = not lit.isdisjoint(row.cards)
    first, *others = (card.face for card in row.cards)
    if row.fold:
        return place(x, y, art.fold, row.fold, style, marked, cards=row.cards)
    if others:
        return place(x, y, art.two_faces, first, others[0], style, marked, cards=row.cards)
    return place(x, y, art.face, first, style, marked, cards=row.cards)


def _covered(card: Placement, step: int, style: CardStyle) -> Placement:
    # The next card's round corners show a little more of this one.
    return card._replace(rows=step + style.radius)
