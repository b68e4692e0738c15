"""Every sprite on the table, as RGBA. Arguments are hashable, so that the painter can cache."""

from typing import NamedTuple

from PIL.Image import Image

from bot.engine.cards import ACE, JACK, QUEEN, Card, rank_label
from bot.render.art import palette
from bot.render.art.backs import MOTIFS
from bot.render.art.courts import draw_court
from bot.render.art.icons import ICONS
from bot.render.art.palette import Colour
from bot.render.art.pen import Pen, text_width
from bot.render.art.suits import draw_suit
from bot.render.art.theme import CLASSIC, Theme

SHADOW_DEPTH = 4
DOTS = "..."
_KERNING = 0.88


class CardStyle(NamedTuple):
    width: int
    height: int
    # This is the height of the band at the top of a face, which holds its rank and suit.
    strip: int
    theme: Theme = CLASSIC

    @property
    def radius(self) -> int:
        return self.width // 11

    def ink(self, suit: str) -> Colour:
        return self.theme.ink(suit)


def face(card: Card, style: CardStyle, marked: bool = False, sideways: bool = False) -> Image:
    """Draw a card's face. A `sideways` one has its right half covered, so its suit goes lower."""
    pen = _blank(style, marked)
    _index(pen, card, style, sideways)
    width, height, strip, _ = style
    room = min(height - strip - width * 0.035, width * 0.86)
    if sideways or room < strip * 0.7:
        return pen.finish()
    if card.rank >= JACK:
        robe = style.ink(card.suit) if card.red else palette.NAVY
        draw_court(pen.at(width / 2, height - 1.5, room / 100), card.rank, robe)
    else:
        pip = room * (0.84 if card.rank == ACE else 0.72)
        draw_suit(pen, card.suit, width / 2, (strip + height) / 2 - 2, pip, style.ink(card.suit))
    return pen.finish()


def covered_face(card: Card, style: CardStyle) -> Image:
    """Draw a shaded face with no picture, which would show between the cards that cover it."""
    pen = _blank(style, paper=palette.SILVER)
    _index(pen, card, style)
    return pen.finish()


def jumbo_face(card: Card, style: CardStyle, marked: bool) -> Image:
    pen, ink = _blank(style, marked), style.ink(card.suit)
    width, height = style.width, style.height
    cap = height * 0.38
    _rank(pen.at((width - _rank_width(card.rank) * cap) / 2, height * 0.28, cap), card.rank, ink)
    draw_suit(pen, card.suit, width / 2, height * 0.74, cap, ink)
    return pen.finish()


def two_faces(first: Card, second: Card, style: CardStyle, marked: bool) -> Image:
    """Draw two cards in one strip, to be read from left to right."""
    pen, half = _blank(style, marked), style.width / 2
    cap, middle = min(style.strip * 0.75, half * 0.44), style.strip / 2 + 1
    pen.line([(half, 2), (half, style.height - 2)], 1.2, palette.EDGE)
    for left, card in ((1, first), (half, second)):
        ink, room = style.ink(card.suit), half - cap - 3
        narrowed = min(cap, room / _rank_width(card.rank))
        _rank(
            pen.at(left + 1 + (room - _rank_width(card.rank) * narrowed) / 2, middle, narrowed),
            card.rank,
            ink,
        )
        draw_suit(pen, card.suit, left + half - 2.5 - cap / 2, middle, cap * 0.95, ink)
    return pen.finish()


def fold(suits: str, style: CardStyle, marked: bool) -> Image:
    """Draw a strip that stands for cards in the middle of a run, as their suits or as DOTS."""
    pen, pitch = _blank(style, marked, palette.SILVER), style.width * 0.225
    for index, suit in enumerate(suits):
        x, y = style.width / 2 + (index - (len(suits) - 1) / 2) * pitch, style.strip / 2 + 1
        if suits == DOTS:
            pen.disc(x, y, style.width * 0.055, palette.INK)
        else:
            draw_suit(pen, suit, x, y, min(pitch, style.strip * 0.75), style.ink(suit))
    return pen.finish()


def back(style: CardStyle) -> Image:
    pen = _blank(style)
    width, height, _, theme = style
    rim = width * 0.024
    pen.box(rim, rim, width - rim, height - rim, style.radius - rim, theme.back)
    draw_motif, emblem = MOTIFS[theme.back_motif]
    cell = (width - 7 * rim) / 6
    rows = int((height - 7 * rim) / cell)
    for row in range(rows):
        for column in range(6):
            x, y = width / 2 + (column - 2.5) * cell, height / 2 + (row - (rows - 1) / 2) * cell
            draw_motif(pen.at(x, y, cell), theme.back_pattern, row, column)
    centre = pen.at(width / 2, height / 2, width / 100)
    for radius, colour in ((29, theme.back), (26, palette.GOLD), (23, theme.back)):
        centre.disc(0, 0, radius, colour)
    ICONS[emblem](centre.at(0, -1, 0.3), palette.GOLD)
    return pen.finish()


def slot(style: CardStyle, text: str = "", suit: str = "") -> Image:
    """Draw an empty pile, showing what it takes."""
    pen = _empty_slot(style)
    x, height = style.width / 2, style.height
    if text:
        cap = min(height * 0.27, style.width * 0.64 / text_width(text, 1))
        pen.text(x, height * (0.3 if suit else 0.5), text, cap, palette.CHALK)
    if suit:
        draw_suit(pen, suit, x, height * 0.68, height * 0.3, palette.CHALK)
    return pen.finish()


def tray(width: int, height: int) -> Image:
    pen = Pen(width, height)
    pen.box(0, 0, width, height, 14, palette.BRONZE)
    pen.box(3, 3, width - 3, height - 3, 11, palette.SHADOW)
    return pen.finish()


def brackets(style: CardStyle) -> Image:
    """Draw the brackets around a card in a cell, like those on the button that puts it there."""
    pen = _empty_slot(style)
    side, height, serif = style.width / 2 - 4, style.height, style.width * 0.2
    bracket = [(side - serif, 4), (side, 4), (side, height - 4), (side - serif, height - 4)]
    pen.at(style.width / 2, 0, 1).line(bracket, 6, palette.CHALK, mirrored=True)
    return pen.finish()


def empty_stock(style: CardStyle, can_recycle: bool) -> Image:
    pen = _empty_slot(style)
    sign = pen.at(style.width / 2, style.height * 0.45, style.width / 100)
    if can_recycle:
        ring = [(24, 0), (24, 13, 13, 24, 0, 24), (-13, 24, -24, 13, -24, 0)]
        sign.line([*ring, (-24, -13, -13, -24, 0, -24)], 8, palette.CHALK)
        sign.shape([(0, -38), (20, -24), (0, -10)], palette.CHALK)
    else:
        sign.line([(-17, -17), (17, 17)], 8, palette.CHALK, mirrored=True)
    return pen.finish()


def counter(count: int, diameter: int) -> Image:
    pen = Pen(diameter, diameter)
    middle = diameter / 2
    pen.disc(middle, middle, middle - 0.5, palette.GOLD)
    pen.disc(middle, middle, middle * 0.89, palette.NAVY)
    pen.text(middle, middle, str(count), diameter * 0.46, palette.PAPER)
    return pen.finish()


def tag(text: str, cap: int, paper: Colour = palette.SHADOW, ink: Colour = palette.PAPER) -> Image:
    width, height = round(text_width(text, cap) + cap * 0.8), round(cap * 1.75)
    pen = Pen(width, height)
    pen.box(0, 0, width, height, cap / 2, paper)
    pen.text(width / 2, height * 0.46, text, cap, ink)
    return pen.finish()


def lettering(text: str, cap: int, colour: Colour = palette.CHALK) -> Image:
    width = round(text_width(text, cap)) + 4
    pen = Pen(width, cap * 2)
    pen.text(width / 2, cap, text, cap, colour)
    return pen.finish()


def _index(pen: Pen, card: Card, style: CardStyle, sideways: bool = False) -> None:
    ink, cap, middle = style.ink(card.suit), style.strip * 0.75, style.strip / 2 + 1.5
    # On a narrow card, the margins shrink so that a ten keeps clear of its suit.
    pad = min(style.width * 0.07, (style.width - cap * (_rank_width(10) + 1.05)) / 2)
    _rank(pen.at(pad, middle, cap), card.rank, ink)
    if sideways:
        draw_suit(pen, card.suit, pad + cap * 0.55, style.strip + cap * 0.62, cap, ink)
    else:
        draw_suit(pen, card.suit, style.width - pad - cap * 0.48, middle, cap * 0.98, ink)


def _rank_width(rank: int) -> float:
    *first, last = list(rank_label(rank))
    return sum(text_width(char, 1) * _KERNING for char in first) + text_width(last, 1)


def _rank(pen: Pen, rank: int, ink: Colour) -> None:
    """Draw a rank one unit high, to the right of the origin."""
    x = 0.0
    # The font's Q hangs its tail below the strip, where the next card would hide it.
    for char in rank_label(rank).replace("Q", "O"):
        pen.text(x, 0, char, 1, ink, centred=False)
        x += text_width(char, 1) * _KERNING
    if rank == QUEEN:
        pen.line([(0.42, 0.16), (0.76, 0.47)], 0.17, ink)


def _blank(style: CardStyle, marked: bool = False, paper: Colour = palette.PAPER) -> Pen:
    width, height = style.width, style.height
    pen = Pen(width, height + SHADOW_DEPTH)
    pen.box(0, SHADOW_DEPTH, width, height + SHADOW_DEPTH, style.radius + 1, palette.SHADOW)
    edge, rim = palette.EDGE, 1.0
    if marked:
        edge, paper = palette.GOLD, style.theme.marked_paper
        # Without a highlight colour inside it, the rim must be thicker to stand out.
        rim = 6.5 if paper == palette.PAPER else 4.0
    pen.box(0, 0, width, height, style.radius, edge)
    pen.box(rim, rim, width - rim, height - rim, max(1, style.radius - rim), paper)
    return pen


def _empty_slot(style: CardStyle) -> Pen:
    width, height = style.width, style.height
    pen = Pen(width, height)
    pen.box(0, 0, width, height, style.radius, palette.SLOT_RIM)
    pen.box(3, 3, width - 3, height - 3, style.radius - 3, palette.FELT_DARK)
    return pen
