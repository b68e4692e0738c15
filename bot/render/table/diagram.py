"""A game's layout, with each kind of pile named."""

import math
from functools import lru_cache
from itertools import groupby, product
from statistics import fmean

from bot.engine.game import Game
from bot.engine.history import History
from bot.engine.moves import DRAW
from bot.engine.position import Fan, Pile
from bot.render.art import palette, sprites
from bot.render.drawing.grid import MARGIN, WIDTH, Grid, grid_for
from bot.render.drawing.labels import drawn_labels
from bot.render.drawing.painter import Box, Placement, box_of, paint, place
from bot.render.drawing.png import encode
from bot.render.table.columns import column
from bot.render.table.picture import arrange
from bot.render.table.scene import Scene
from bot.text import ENGLISH, Language

# At this size a label just fits in the gap between two rows of piles.
_NAME_CAP = 22
_GAP = 6


def layout_scene(game: Game) -> Scene:
    """Return the scene of deal 1, with a card on the waste if the game has one."""
    history = History.begin(game, game.deal(1))
    if game.stock and game.stock.waste and not history.position[game.stock.waste]:
        history = history.play([DRAW])
    return Scene.of(history)


def kinds_of_pile(game: Game) -> list[str]:
    return [kind for kind, _ in groupby(pile.kind for pile in game.piles)]


@lru_cache(maxsize=128)
def diagram(game: Game, language: Language = ENGLISH) -> bytes:
    placements = arrange_diagram(game, language)
    # No column will grow here, so the room for that is left out.
    lowest = max(box_of(sprite).bottom for sprite in placements) + MARGIN
    return encode(paint((WIDTH, max(lowest, math.ceil(WIDTH * 7 / 11))), placements))


def arrange_diagram(game: Game, language: Language) -> list[Placement]:
    """Place the table, and a label under each kind of pile where it covers nothing."""
    grid, scene = grid_for(game), layout_scene(game)
    # The labels take the place of the counts and of the columns' numbers.
    placements = [
        s for s in arrange(scene, language) if s.draw not in (sprites.tag, sprites.lettering)
    ]
    taken = [box_of(sprite) for sprite in placements if sprite.draw is not sprites.tray]
    # A label may lie on a card's shadow.
    taken = [box._replace(bottom=box.bottom - sprites.SHADOW_DEPTH) for box in taken]
    groups = groupby(game.piles, key=lambda pile: pile.kind)
    for (_, group), kind in zip(groups, drawn_labels(kinds_of_pile(game), language), strict=True):
        spots = [_foot(scene, grid, pile) for pile in group]
        x, y = fmean(x for x, _ in spots), max(y for _, y in spots)
        label = _avoid_overlap(
            place(x, y, sprites.tag, kind, _NAME_CAP, palette.GOLD, palette.INK), taken
        )
        placements.append(label)
        taken.append(box_of(label))
    return placements


def _avoid_overlap(label: Placement, taken: list[Box]) -> Placement:
    """Move a label sideways or down just enough to stay in the picture and cover nothing."""
    left, top, right, bottom = box_of(label)
    edges = [Box(0, 0, 0, 0), Box(WIDTH, 0, WIDTH, 0), *taken]
    across = {0, *(box.right + _GAP - left for box in edges)}
    across |= {box.left - _GAP - right for box in edges}
    down = {0, *(box.bottom - top for box in taken if box.bottom > top)}

    def is_clear(shift: tuple[int, int]) -> bool:
        dx, dy = shift
        box = Box(left + dx - _GAP, top + dy, right + dx + _GAP, bottom + dy)
        return box.left >= 0 and box.right <= WIDTH and not any(map(box.overlaps, taken))

    # Moving down counts for more, since it soon puts the label under some other pile.
    shifts = sorted(product(across, down), key=lambda shift: abs(shift[0]) + 3 * shift[1])
    dx, dy = next(filter(is_clear, shifts))
    return label._replace(x=label.x + dx, y=label.y + dy)


def _foot(scene: Scene, grid: Grid, pile: Pile) -> tuple[float, float]:
    """Return the middle of the lower edge of the pile's last card."""
    if pile.fan is Fan.DOWN and scene.view[pile]:
        last = column(scene, grid, pile)[-1]
        return last.x, box_of(last).bottom - sprites.SHADOW_DEPTH
    x, y = grid.top_centre(pile)
    return x, y + grid.card.height
