"""A scene as a picture."""

from collections.abc import Iterator

from bot.engine.piles import Fan, Pile
from bot.engine.stock import Stock
from bot.render import art
from bot.render.celebration import celebration
from bot.render.columns import column
from bot.render.grid import CAPTION_ROOM, Grid, grid_for
from bot.render.painter import Placement, paint, place
from bot.render.scene import Scene

_CAPTION_CAP = 21


def picture(scene: Scene) -> bytes:
    return paint(grid_for(scene.game).size, arrange(scene))


def arrange(scene: Scene) -> Iterator[Placement]:
    """Every sprite, from the felt upwards."""
    grid = grid_for(scene.game)
    if scene.game.is_won(scene.view):
        yield place(grid.size[0] / 2, 0, celebration, *grid.size)
        return
    for pile in scene.game.piles:
        x, y = grid.spot(pile)
        if caption := pile.caption(scene.view):
            top = y - CAPTION_ROOM * 0.44 - _CAPTION_CAP
            yield place(x, top, art.lettering, caption, _CAPTION_CAP)
        if isinstance(pile, Stock):
            yield from _stock(scene, grid, pile)
        elif not scene.view[pile]:
            yield place(x, y, art.slot, grid.card, pile.wanted_rank(scene.view), pile.suit)
        elif pile.fan is Fan.DOWN:
            yield from column(scene, grid, pile)
        else:
            yield from _top_cards(scene, grid, pile)


def _top_cards(scene: Scene, grid: Grid, pile: Pile) -> Iterator[Placement]:
    x, y = grid.spot(pile)
    showing = pile.face_up(scene.view)[-pile.fan_limit :]
    if not showing:
        yield place(x, y, art.back, grid.card)
    for card in showing:
        yield place(x, y, art.face, card, grid.card, card in scene.marked, card != showing[-1])
        x += grid.pitch * 0.48


def _stock(scene: Scene, grid: Grid, stock: Stock) -> Iterator[Placement]:
    x, y = grid.spot(stock)
    view, size = scene.view, grid.card
    if view[stock]:
        yield from _top_cards(scene, grid, stock)
        diameter = round(size.width * 0.6)
        yield place(x, y + (size.height - diameter) / 2, art.counter, len(view[stock]), diameter)
    else:
        yield place(x, y, art.empty_stock, size, stock.can_recycle(view))
    if stock.passes not in (None, 1):
        left = stock.recycles_left(view)
        cap = round(size.width * 0.16)
        text = f"{left + 1} passes" if left else "last pass"
        yield place(x, y + size.height - cap * 2.1, art.tag, text, cap)
