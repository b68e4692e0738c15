"""Sprites placed on the felt."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from typing import NamedTuple, TypeVarTuple

from PIL import Image, ImageChops, ImageDraw

from bot.engine.cards import Cards
from bot.render.art.palette import COLOURS, FELT_SHADES, INK, PALETTE, Colour, indexed
from bot.render.art.pen import Point, text_width
from bot.render.art.sprites import lettering
from bot.render.drawing.core_images import Sprite

Args = TypeVarTuple("Args")


class Placement(NamedTuple):
    """The sprite `draw(*args)`, with the middle of its top edge at x, y."""

    x: int
    y: int
    draw: Callable[..., Image.Image]
    args: tuple[Hashable, ...]
    # Later sprites cover all but this many rows of pixels, so the rest need not be pasted.
    rows: int | None = None
    # These are the face-up cards that the sprite shows.
    cards: Cards = ()


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    def overlaps(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


class Shape(NamedTuple):
    """A plain polygon, for things that come in too many sizes to cache as sprites."""

    points: Sequence[Point]
    colour: Colour
    outline: int = 0


class Stroke(NamedTuple):
    """A line through some points, with a dot at its end."""

    points: Sequence[Point]
    colour: Colour
    width: int


def block(x: float, y: float, width: float, height: float, colour: Colour) -> Shape:
    left, right, bottom = x - width / 2, x + width / 2 - 1, y + height - 1
    return Shape([(left, y), (right, y), (right, bottom), (left, bottom)], colour)


def place(
    x: float, y: float, draw: Callable[[*Args], Image.Image], *args: *Args, cards: Cards = ()
) -> Placement:
    return Placement(round(x), round(y), draw, args, None, cards)


def box_of(part: Placement) -> Box:
    sprite = _CACHES.get().sprite(part.draw, part.args, part.rows)
    left = part.x - sprite.width // 2
    return Box(left, part.y, left + sprite.width, part.y + sprite.height)


def place_number(x: float, y: float, text: str, cap: int, colour: Colour) -> Iterator[Placement]:
    """Place a number centred on x, y. Each character is a sprite, since numbers seldom recur."""
    widths = [text_width(char, cap) for char in text]
    x -= sum(widths) / 2
    for char, width in zip(text, widths, strict=True):
        yield place(x + width / 2, y - cap, lettering, char, cap, colour)
        x += width


def paint(size: tuple[int, int], parts: Iterable[Placement | Shape | Stroke]) -> Image.Image:
    caches = _CACHES.get()
    canvas = caches.felt(size).copy()
    for part in parts:
        if isinstance(part, Shape):
            draw = ImageDraw.Draw(canvas)
            if part.outline:
                round_trip = [*part.points, *part.points[:2]]
                draw.line(round_trip, COLOURS.index(INK), 2 * part.outline, "curve")
            draw.polygon(part.points, COLOURS.index(part.colour))
        elif isinstance(part, Stroke):
            draw = ImageDraw.Draw(canvas)
            draw.line(part.points, COLOURS.index(part.colour), part.width, "curve")
            draw.circle(part.points[-1], part.width / 2 + 9, COLOURS.index(part.colour))
        else:
            sprite = caches.sprite(part.draw, part.args, part.rows)
            sprite.paste_on(canvas, part.x - sprite.width // 2, part.y)
    return canvas


@cache
def felt(size: tuple[int, int]) -> Image.Image:
    """Draw the felt, lit from above the middle of the table.

    The horizontal and vertical shading are added together, so each row differs from the last by a
    constant, which compresses to almost nothing.
    """

    def fading(length: int, brightest: float) -> bytes:
        distances = ((n / length - brightest) / (1 - brightest) for n in range(length))
        return bytes(round(distance**2 * (FELT_SHADES // 2)) for distance in distances)

    width, height = size
    across = Image.frombytes("L", (width, 1), fading(width, 0.5))
    down = Image.frombytes("L", (1, height), fading(height, 0.38))
    shades = ImageChops.add(across.resize(size), down.resize(size))
    shades.putpalette(PALETTE)
    return shades


@lru_cache(maxsize=4096)
def _sprite(
    draw: Callable[..., Image.Image], args: tuple[Hashable, ...], rows: int | None
) -> Sprite:
    art = draw(*args)
    return Sprite.of(*indexed(art.crop((0, 0, art.width, min(rows or art.height, art.height)))))


class _Caches(NamedTuple):
    sprite: Callable[..., Sprite]
    felt: Callable[[tuple[int, int]], Image.Image]


_KEPT = _Caches(_sprite, felt)
_CACHES = ContextVar("caches", default=_KEPT)


@contextmanager
def keeping_no_sprites() -> Iterator[None]:
    """Drop whatever the block draws when it ends. Only the calling thread or task is affected.

    A game's sprites take a megabyte or two, which is too much to keep for one that is only seen.
    """
    token = _CACHES.set(_Caches(cache(_sprite.__wrapped__), felt.__wrapped__))
    try:
        yield
    finally:
        _CACHES.reset(token)
