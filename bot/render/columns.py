"""Fitting a column into the height that it has."""

from collections.abc import Iterator

from bot.engine.piles import Pile
from bot.render import art
from bot.render.art import Size
from bot.render.grid import MARGIN, Grid
from bot.render.painter import Placement, place
from bot.render.scene import Scene

_LOOSEST_BACK, _TIGHTEST_BACK = 16, 7


def column(scene: Scene, grid: Grid, pile: Pile) -> Iterator[Placement]:
    """Short of room, the backs close up, then the last card shortens, then the strips shrink."""
    x, y = grid.spot(pile)
    size, faces = grid.card, pile.face_up(scene.view)
    backs = len(scene.view[pile]) - len(faces)
    room = grid.size[1] - MARGIN - y

    spare = room - (len(faces) - 1) * size.strip - size.height
    back_step = max(_TIGHTEST_BACK, min(_LOOSEST_BACK, int(spare / max(backs, 1))))
    for _ in range(backs):
        yield _covered(place(x, y, art.back, size), back_step, size)
        y += back_step

    room -= backs * back_step
    # Sizes move in steps, so that few sprites have to be drawn and kept.
    strip = min(size.strip, int((room - 4) / len(faces)) // 2 * 2)
    last_height = int(room - (len(faces) - 1) * strip)
    last_height = (
        size.height if last_height >= size.height else max(strip + 4, last_height // 16 * 16)
    )
    for card in faces[:-1]:
        face = place(x, y, art.face, card, size._replace(strip=strip), card in scene.marked)
        yield _covered(face, strip, size)
        y += strip
    last = Size(size.width, last_height, strip)
    yield place(x, y, art.face, faces[-1], last, faces[-1] in scene.marked)


def _covered(card: Placement, step: int, size: Size) -> Placement:
    # The next card's round corners show a little more of this one.
    return card._replace(rows=step + size.radius)
