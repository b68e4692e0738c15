"""The sizes and places of a game's piles, in pixels."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from bot.engine.game import Game
from bot.engine.position import Pile
from bot.render.art.sprites import CardStyle
from bot.render.art.theme import CLASSIC, Theme

# A phone shows about 350 px of width and a desktop about 550 by 350.
WIDTH = 900
MARGIN = 18
# Half the gap between two piles makes up the rest of the margin at each side.
_SIDE = MARGIN - 4
# This space between rows of piles holds the columns' numbers.
CAPTION_ROOM = 40
# The table starts this much lower if piles in its top row have signs over them.
_TOP_SIGNS = 28
# A smaller rank is hard to read on a phone, so a narrow card gives its rank and suit more room.
_READABLE_STRIP = 36


@dataclass(frozen=True, eq=False)
class Grid:
    size: tuple[int, int]
    card: CardStyle
    pitch: float
    # This gives a pile's card column where it differs from the pile's `x`.
    moved: Mapping[Pile, float] = field(default_factory=dict)
    theme: Theme = CLASSIC
    top: int = MARGIN

    @cached_property
    def back(self) -> CardStyle:
        """The style for card backs. It leaves out the rest of the theme, so sprites are shared."""
        back, pattern, motif = self.theme.back, self.theme.back_pattern, self.theme.back_motif
        return self.card._replace(theme=Theme(back=back, back_pattern=pattern, back_motif=motif))

    def top_centre(self, pile: Pile) -> tuple[float, float]:
        """Return the middle of the pile's top edge."""
        x = _SIDE + (self.moved.get(pile, pile.x) + 0.5) * self.pitch
        return x, self.row_top(pile.y)

    def row_top(self, y: float) -> float:
        return self.top + y * (self.card.height + CAPTION_ROOM)


@lru_cache(maxsize=256)
def grid_for(game: Game, theme: Theme = CLASSIC) -> Grid:
    pitch = (WIDTH - 2 * _SIDE) / (max(pile.x for pile in game.piles) + 1)
    width = round(pitch * 0.92 / 2) * 2
    # Faces do not depend on the hand, back or felt, so leaving those out lets themes share sprites.
    look = Theme(
        theme.clubs, theme.diamonds, theme.hearts, theme.spades, marked_paper=theme.marked_paper
    )
    strip = max(round(width * 0.45), min(_READABLE_STRIP, round(width * 0.55)))
    card = CardStyle(width, round(width * game.card_shape), strip, look)
    size = WIDTH, math.ceil(WIDTH / game.aspect)
    has_top_signs = any(p.sign and not p.y and not p.has_sign_below for p in game.piles)
    moved = _mirrored(game) if theme.left_handed else {}
    return Grid(size, card, pitch, moved, theme, MARGIN + _TOP_SIGNS * has_top_signs)


def _mirrored(game: Game) -> dict[Pile, float]:
    """Return each pile's `x` on a left-handed table.

    The tableau changes sides as a whole, so that its columns still count from the left.
    """
    across = max(pile.x for pile in game.piles) + min(pile.x for pile in game.piles)
    tableau = {pile: pile.x for group in game.tableau for pile in group}
    shift = across - max(tableau.values()) - min(tableau.values())
    others = {pile: across - pile.x - pile.fan_width for pile in game.piles}
    return others | {pile: x + shift for pile, x in tableau.items()}
