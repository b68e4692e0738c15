"""A scene as a picture."""

from collections.abc import Iterator

from PIL.Image import Image

from bot.engine.piles.cells import Cell, Reserve, cards_left
from bot.engine.piles.rows import RowPlace
from bot.engine.piles.stock import Stock
from bot.engine.position import FAN_STEP, Fan, Pile
from bot.render.art import palette, sprites
from bot.render.art.palette import palette_of
from bot.render.drawing.grid import CAPTION_ROOM, MARGIN, Grid, grid_for
from bot.render.drawing.labels import drawn
from bot.render.drawing.painter import Placement, paint, place
from bot.render.drawing.png import encode
from bot.render.table.celebration import YOU_WIN, celebration, plaque
from bot.render.table.columns import column
from bot.render.table.pointer import pointer
from bot.render.table.scene import Scene
from bot.text import ENGLISH, Language
from bot.text.picture_text import PictureText

_CAPTION_CAP = 21
_TAG_HEIGHT, _TAG_OVERLAP = 37, 14
_NOTE_CAP = 18
# A fully visible card that is narrower than this shows only a large rank and suit.
_NARROW_CARD = 90
# A card that is narrower than this leaves less room for a cell's brackets or a tray's edge.
_TINY_CARD = 78
_INSET = 13
# A sign has blank space above its letters, which then just keep clear of the margin.
_HIGHEST_SIGN = 2
_PLAQUE_DROP = 14
_TRAY_PADDING = 5


def picture(scene: Scene, language: Language = ENGLISH) -> bytes:
    return encode(_painted(scene, language), scene.theme.felt)


def canvas(scene: Scene, language: Language = ENGLISH) -> Image:
    image = _painted(scene, language)
    image.putpalette(palette_of(scene.theme.felt))
    return image


def _painted(scene: Scene, language: Language) -> Image:
    placements = list(arrange(scene, language))
    return paint(grid_for(scene.game).size, [*placements, *pointer(scene, placements)])


def arrange(scene: Scene, language: Language = ENGLISH) -> Iterator[Placement]:
    """Yield the placement of every sprite, from the felt upwards."""
    grid, view = grid_for(scene.game, scene.theme), scene.view
    if scene.game.is_won(view):
        width, height = grid.size
        yield place(width / 2, 0, celebration, width, height)
        yield place(width / 2, height / 2 + _PLAQUE_DROP, plaque, drawn(YOU_WIN, language))
        return
    yield from _tray(scene, grid)
    for pile in scene.game.piles:
        x, y = grid.top_centre(pile)
        if isinstance(pile, RowPlace) and not pile.left:
            top = y + grid.card.height / 2 - _CAPTION_CAP
            yield place(x - grid.pitch * 0.68, top, sprites.lettering, pile.token, _CAPTION_CAP)
        if view[pile] and isinstance(pile, Cell):
            yield from _in_a_cell(scene, grid, pile)
        elif view[pile]:
            yield from (column if pile.fan is Fan.DOWN else _top_cards)(scene, grid, pile)
        elif isinstance(pile, Stock):
            yield place(x, y, sprites.empty_stock, grid.card, pile.can_recycle(view))
        elif pile.leaves_slot:
            yield place(
                x,
                y,
                sprites.slot,
                grid.card,
                drawn(pile.placeholder(view), language),
                pile.placeholder_suit(view),
            )
        yield from _counts(scene, grid, pile, language)
    yield from _signs(scene, grid)


def _signs(scene: Scene, grid: Grid) -> Iterator[Placement]:
    """Place the labels of the pad's buttons, each by the pile that it stands for."""
    for sign, pile in scene.game.signed_piles(scene.view).items():
        if isinstance(pile, Reserve) and not (scene.view[pile] or pile.leaves_slot):
            continue
        x, y = grid.top_centre(pile)
        if pile.has_sign_below:
            top = min(y + grid.card.height - _TAG_OVERLAP, grid.size[1] - MARGIN - _TAG_HEIGHT)
            yield place(x, top, sprites.tag, sign, _CAPTION_CAP, palette.GOLD, palette.INK)
        else:
            # In a sideways fan, the sign goes over the card that can be played.
            x += grid.pitch * FAN_STEP * len(pile.face_up(scene.view)[-pile.fan_limit : -1])
            top = max(y - CAPTION_ROOM * 0.44 - _CAPTION_CAP, _HIGHEST_SIGN)
            yield place(x, top, sprites.lettering, sign, _CAPTION_CAP, palette.PAPER)


def _tray(scene: Scene, grid: Grid) -> Iterator[Placement]:
    """Place a tray behind the piles at the side, which would otherwise look like a column."""
    if spots := [grid.top_centre(pile) for pile in scene.game.piles if pile.at_side]:
        xs, ys = zip(*spots, strict=True)
        x, top = (min(xs) + max(xs)) / 2, min(ys)
        padding = _TRAY_PADDING if grid.card.width >= _TINY_CARD else _TRAY_PADDING - 2
        width = round(max(xs) - min(xs)) + grid.card.width
        height = round(max(ys) - top) + grid.card.height
        yield place(x, top - padding, sprites.tray, width + 2 * padding, height + 2 * padding)


def _in_a_cell(scene: Scene, grid: Grid, pile: Pile) -> Iterator[Placement]:
    """Place a cell's card smaller and in brackets, so that nobody takes it for a foundation."""
    (x, y), style, [card] = grid.top_centre(pile), grid.card, scene.view[pile]
    inset = _INSET if style.width >= _TINY_CARD else _INSET // 2
    inner = style._replace(width=style.width - 2 * inset, height=style.height - 2 * inset)
    yield place(x, y, sprites.brackets, style)
    yield place(
        x, y + inset, sprites.jumbo_face, card.face, inner, card in scene.marked, cards=(card,)
    )


def _top_cards(scene: Scene, grid: Grid, pile: Pile) -> Iterator[Placement]:
    x, y = grid.top_centre(pile)
    style, showing = grid.card, pile.face_up(scene.view)[-pile.fan_limit :]
    if not showing:
        yield place(x, y, sprites.back, grid.back)
    for card in showing:
        marked, sideways = card in scene.marked, card != showing[-1]
        if pile.is_shaded or pile.is_covered(scene.view):
            yield place(x, y, sprites.covered_face, card.face, style)
        elif style.width < _NARROW_CARD and not sideways:
            yield place(x, y, sprites.jumbo_face, card.face, style, marked, cards=(card,))
        else:
            yield place(x, y, sprites.face, card.face, style, marked, sideways, cards=(card,))
        x += grid.pitch * FAN_STEP


def _counts(scene: Scene, grid: Grid, pile: Pile, language: Language) -> Iterator[Placement]:
    x, y = grid.top_centre(pile)
    style, count, notes = grid.card, len(scene.view[pile]), pile.notes(scene.view)
    if isinstance(pile, Stock) and count:
        if pile.face_up(scene.view):
            notes = [cards_left(count), *notes]
        else:
            diameter = round(style.width * 0.6)
            yield place(x, y + (style.height - diameter) / 2, sprites.counter, count, diameter)
    for line, note in enumerate(notes):
        top, words = y + style.height + (line - 0.9) * _NOTE_CAP * 2.3, drawn(note, language)
        if style.width < _NARROW_CARD and isinstance(pile, Reserve):
            # The note would hide a narrow card's suit.
            top += _NOTE_CAP * 2
        elif style.width < _NARROW_CARD and isinstance(pile, Stock):
            # Words would spill onto the waste, and out of the picture.
            top, words = (
                top + _NOTE_CAP / 2,
                note.symbol if isinstance(note, PictureText) else words,
            )
        yield place(x, top, sprites.tag, words, _NOTE_CAP)
