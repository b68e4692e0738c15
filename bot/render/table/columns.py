"""Fitting a column into the height that it has.

When room is short, the face-down cards close up, the last card shortens and the strips shrink.
Next, buried runs are folded so that only their ends show. As a last resort, the deepest cards go
two to a row. A card that can be picked up always shows its rank and suit.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, repeat
from typing import NamedTuple

from bot.engine.cards import Card, Cards
from bot.engine.position import Pile, Position
from bot.render.art import sprites
from bot.render.art.sprites import CardStyle
from bot.render.drawing.grid import CAPTION_ROOM, MARGIN, Grid
from bot.render.drawing.painter import Placement, place
from bot.render.table.scene import Scene

_LOOSEST_BACK, _TIGHTEST_BACK = 22, 7
# A column starts to fold runs, and then to pair cards, when its strips are thinner than these.
_FOLD_BELOW, _PAIR_BELOW = 32, 24
_LAST_EDGE = 4
_SUITS_PER_FOLD = 4


class Row(NamedTuple):
    cards: Cards
    # A folded row shows these suits in place of its cards, or DOTS for a run in one suit.
    fold: str = ""


class _Slot(NamedTuple):
    """Where a row goes, and how much of it shows."""

    x: int
    y: int
    style: CardStyle
    showing: int | None = None


def column(scene: Scene, grid: Grid, pile: Pile) -> Sequence[Placement]:
    faces = pile.face_up(scene.view)
    backs = len(scene.view[pile]) - len(faces)
    room = _room(grid, pile) - backs * _TIGHTEST_BACK - _LAST_EDGE
    rows = _fitted_rows(scene.view, pile, room)
    placed, slots = _spaced(grid, pile, backs, len(rows))
    return [*placed, *map(_row, repeat(scene.marked), slots, rows)]


def _room(grid: Grid, pile: Pile) -> float:
    floor = pile.floor
    bottom = grid.row_top(floor) - CAPTION_ROOM - 4 if floor else grid.size[1] - MARGIN
    return bottom - grid.top_centre(pile)[1]


@lru_cache(maxsize=2048)
def _spaced(grid: Grid, pile: Pile, backs: int, rows: int) -> tuple[list[Placement], list[_Slot]]:
    """Return the placed face-down cards, and a slot for each face-up row."""
    (x, y), style, room = grid.top_centre(pile), grid.card, _room(grid, pile)
    spare = room - (rows - 1) * style.strip - style.height
    step = max(_TIGHTEST_BACK, min(_LOOSEST_BACK, int(spare / max(backs, 1))))
    # A little more of each back shows behind the next card's round corners.
    placed = [
        place(x, y + n * step, sprites.back, grid.back)._replace(rows=step + style.radius)
        for n in range(backs)
    ]

    y, room = y + backs * step, room - backs * step
    # Sizes move in steps, so that few sprites have to be drawn and kept.
    strip = min(style.strip, int((room - _LAST_EDGE) / rows) // 2 * 2)
    height = int(room - (rows - 1) * strip)
    height = style.height if height >= style.height else max(strip + _LAST_EDGE, height // 16 * 16)
    style = style._replace(strip=strip)
    *tops, last = (round(y + n * strip) for n in range(rows))
    covered = (_Slot(round(x), top, style, strip + style.radius) for top in tops)
    return placed, [*covered, _Slot(round(x), last, style._replace(height=height))]


def _fitted_rows(view: Position, pile: Pile, room: float) -> list[Row]:
    faces = pile.face_up(view)
    excess = len(faces) - int(room / _FOLD_BELOW)
    if excess <= 0:
        return [Row((card,)) for card in faces]
    rows: list[Row] = []
    buried = sum(bool(pile.refuse_take(view, faces[index:])) for index in range(len(faces)))
    for run in _runs(faces[:buried]):
        if excess > 0 and len(run) > 3:
            folds = _folds(run)
            rows += [Row(run[:1]), *folds, Row(run[-1:])]
            excess -= len(run) - 2 - len(folds)
        else:
            rows += [Row((card,)) for card in run]
    rows += [Row((card,)) for card in faces[buried:]]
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
        return [Row(middle, sprites.DOTS)]
    parts = (
        middle[start : start + _SUITS_PER_FOLD] for start in range(0, len(middle), _SUITS_PER_FOLD)
    )
    return [Row(part, "".join(card.suit for card in part)) for part in parts]


def _runs(faces: Cards) -> Iterator[Cards]:
    """Split the cards into runs that go down by one, whose ends imply the ranks between them."""
    breaks = [
        index
        for index, (parent, card) in enumerate(pairwise(faces), 1)
        if parent.rank != card.rank + 1
    ]
    return (faces[start:end] for start, end in pairwise([0, *breaks, len(faces)]))


def _row(highlighted: frozenset[Card], slot: _Slot, row: Row) -> Placement:
    (x, y, style, showing), (cards, fold) = slot, row
    marked = not highlighted.isdisjoint(cards)
    if fold:
        return Placement(x, y, sprites.fold, (fold, style, marked), showing, cards)
    if len(cards) > 1:
        pair = (cards[0].face, cards[1].face, style, marked)
        return Placement(x, y, sprites.two_faces, pair, showing, cards)
    return Placement(x, y, sprites.face, (cards[0].face, style, marked), showing, cards)
