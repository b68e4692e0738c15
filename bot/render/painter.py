"""Sprites placed on the felt, encoded as a PNG."""

from collections.abc import Callable, Hashable, Iterable
from functools import cache, lru_cache
from typing import NamedTuple, TypeVarTuple

from PIL import Image

from bot.render.palette import FELT_SHADES, PALETTE, indexed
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


def place(x: float, y: float, draw: Callable[[*Args], Image.Image], *args: *Args) -> Placement:
    return Placement(round(x), round(y), draw, args)


def paint(size: tuple[int, int], placements: Iterable[Placement]) -> bytes:
    canvas = felt(size).copy()
    for x, y, draw, args, rows in placements:
        pixels, mask = _sprite(draw, args, rows)
        canvas.paste(pixels, (x - pixels.width // 2, y), mask)
    return encode(canvas)


@cache
def felt(size: tuple[int, int]) -> Image.Image:
    """Lit from above the middle of the table."""
    glow = Image.radial_gradient("L").resize(size, Image.Resampling.BILINEAR, (8, 48, 248, 256))
    shades = glow.point(lambda distance: min(FELT_SHADES - 1, FELT_SHADES * distance**2 // 230**2))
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
