"""A podium. It has no words but the winners' names."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PIL.Image import Image

from bot.render.art import palette, sprites
from bot.render.art.icons import ICONS
from bot.render.art.palette import Colour
from bot.render.art.pen import Pen, can_draw, text_width
from bot.render.drawing.grid import WIDTH
from bot.render.drawing.painter import Placement, paint, place, place_number
from bot.render.drawing.png import encode

_HEIGHT, _FLOOR, _STEP_WIDTH, _CUP = 576, 546, 270, 130
_LARGEST_NAME, _SMALLEST_NAME = 34, 20
_SPACING = _STEP_WIDTH + 8
_STEPS = {1: (300, palette.GOLD), 2: (230, palette.SILVER), 3: (180, palette.BRONZE)}


class Winner(NamedTuple):
    # It is 1, 2 or 3. Winners who share a place get steps of the same height.
    place: int
    name: str
    # This is a figure with no words, such as “27”.
    score: str


def podium_picture(winners: Sequence[Winner]) -> bytes:
    """Draw the first three winners.

    A name that the font cannot draw is left out, so the message must give the names too.
    """
    parts = (part for x, one in positions(winners) for part in _winner(x, one))
    return encode(paint((WIDTH, _HEIGHT), parts))


def positions(winners: Sequence[Winner]) -> list[tuple[float, Winner]]:
    """Centre the steps. The second stands left of the first, but a tie keeps its order."""
    row = list(winners[:3])
    if len(row) > 1 and row[0].place != row[1].place:
        row[0], row[1] = row[1], row[0]
    left = (WIDTH - _SPACING * (len(row) - 1)) / 2
    return [(left + _SPACING * number, one) for number, one in enumerate(row)]


def _winner(x: float, winner: Winner) -> Iterator[Placement]:
    height, colour = _STEPS[winner.place]
    top = _FLOOR - height
    yield place(x, top, _step, winner.place)
    yield from place_number(x, top + 142, winner.score, 32, palette.PAPER)
    if (name := " ".join(winner.name.split())) and can_draw(name):
        name, cap = _fitted(name)
        yield place(x, top - 34 - cap, sprites.lettering, name, cap, palette.PAPER)
        top -= 66
    yield place(x, top - _CUP - 4, _cup, colour)


def _fitted(name: str) -> tuple[str, int]:
    """Return the name, shortened if it must be, and the height of its capitals."""
    room = _STEP_WIDTH - 10
    while text_width(name, _SMALLEST_NAME) > room:
        name = name.removesuffix("…")[:-1] + "…"
    return name, min(_LARGEST_NAME, int(room / max(text_width(name, 1), 1)))


def _step(number: int) -> Image:
    height, colour = _STEPS[number]
    pen = Pen(_STEP_WIDTH, height)
    pen.box(0, 0, _STEP_WIDTH, height, 14, colour)
    pen.box(6, 6, _STEP_WIDTH - 6, height - 6, 9, palette.NAVY)
    pen.text(_STEP_WIDTH / 2, 62, str(number), 68, colour)
    return pen.finish()


def _cup(colour: Colour) -> Image:
    pen = Pen(_CUP, _CUP)
    ICONS["cup"](pen.at(_CUP / 2, _CUP / 2, 1.2), colour)
    return pen.finish()
