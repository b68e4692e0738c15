"""A win as a low strip, which leaves room on a phone for what the player has earned."""

from bot.render.art.theme import Theme
from bot.render.drawing.grid import WIDTH
from bot.render.drawing.labels import drawn
from bot.render.drawing.painter import paint, place
from bot.render.drawing.png import encode
from bot.render.table.celebration import YOU_WIN, celebration, plaque
from bot.text import Language

_HEIGHT, _PLAQUE_TOP = 240, 32


def banner(theme: Theme, language: Language) -> bytes:
    parts = [
        place(WIDTH / 2, 0, celebration, WIDTH, _HEIGHT),
        place(WIDTH / 2, _PLAQUE_TOP, plaque, drawn(YOU_WIN, language)),
    ]
    return encode(paint((WIDTH, _HEIGHT), parts), theme.felt)
