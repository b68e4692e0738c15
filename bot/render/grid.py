"""A game's table in pixels."""

import math
from dataclasses import dataclass
from functools import cache

from bot.engine.game import Game
from bot.engine.position import Pile
from bot.render.art import CardStyle
from bot.render.four_colour_flag import takes_four_colour
from bot.render.theme import CLASSIC, Theme

# A phone shows about 350 px of width and a desktop about 550 by 350.
WIDTH = 900
MARGIN = 18
# Half the gap between two piles makes up the rest of a side's margin.
_SIDE = MARGIN - 4
# Between rows of piles, where the columns' numbers go.
CAPTION_ROOM = 40


@dataclass(frozen=True, eq=False)
class Grid:
    size: tuple[int, int]
    card: CardStyle
    pitch: float

    def spot(self, pile: Pile) -> tuple[float, float]:
        """The middle of the pile's top edge."""
        x = _SIDE + (pile.x + 0.5) * self.pitch
        return x, MARGIN + pile.y * (self.card.height + CAPTION_ROOM)


@cache
@takes_four_colour
def grid_for(game: Game, theme: Theme = CLASSIC) -> Grid:
    pitch = (WIDTH - 2 * _SIDE) / (max(pile.x for pile in game.piles) + 1)
    width = round(pitch * 0.92 / 2) * 2
    card = CardStyle(width, round(width * 1.32), round(width * 0.45), theme)
    return Grid((WIDTH, math.ceil(WIDTH / game.aspect)), card, pitch)
