"""Sprites placed on the felt, encoded as a PNG."""

from collections.abc import Callable, Hashable, Iterable
from functools import cache, lru_cache
from typing import NamedTuple, TypeVarTuple

from PIL import Image, ImageChops

from bot.render.palette import COLOURS, FELT_SHADES, PALETTE, Colour, indexed
from bot.render.png import encode

Args = TypeVarTuple("Args")


class Placement(NamedTuple):
    """The sprite `draw(*args)`, with the middle of its top edge at x, y."""

    x: int
    y: int
    draw: Callable[..., Image.Image]
    args: tuple[Hashable, ...]
    # The rows that later sprites leave showing. The rest need not be pasted.
    rows: int | None = None


class Block(NamedTuple):
    """A plain rectangle. It comes in too many sizes to be kept as a sprite."""

    x: float
    y: int
    width: int
    height: int
    colour: Colour


def place(x: float, y: float, draw: Callable[[*Args], Image.Image], *args: *Args) -> Placement:
    return Placement(round(x), round(y), draw, args)


def paint(size: tuple[int, int], parts: Iterable[Placement | Block]) -> bytes:
    canvas = felt(size).copy()
    for part in parts:
        if isinstance(part, Block):
            left = round(part.x - part.width / 2)
            box = (left, part.y, left + part.width, part.y + part.height)
            canvas.paste(COLOURS.index(part.colour), box)
        else:
            pixels, mask = _sprite(part.draw, part.args, part.rows)
            canvas.paste(pixels, (part.x - pixels.width // 2, part.y), mask)
    return encode(canvas)


@cache
def felt(size: tuple[int, int]) -> Image.Image:
    """Lit from above the middle of the table.

    Shading across and shading down are added, so each row differs from the last by a constant,
    which compresses to almost nothing.
    """

    def fading(length: int, lit: float) -> bytes:
        distances = ((n / length - lit) / (1 - lit) for n in range(length))
        return bytes(round(distance**2 * (FELT_SHADES // 2)) for distance in distances)

    width, height = size
    across = Image.frombytes("L", (width, 1), fading(width, 0.5))
    down = Image.frombytes("L", (1, height), fading(height, 0.38))
    shades = ImageChops.add(across.resize(size), down.resize(size))
    shades.putpalette(PALETTE)
    return shades


@lru_cache(maxsize=2048)
def _sprite(
    draw: Callable[..., Image.Image], args: tuple[Hashable, ...], rows: int | None
) -> tuple[Image.Image, Image.Image]:
    if rows is None:
        return indexed(draw(*args))
    pixels, mask = _sprite(draw, args, None)
    showing = (0, 0, pixels.width, min(rows, pixels.height))
    return pixels.crop(showing), mask.crop(showing)
