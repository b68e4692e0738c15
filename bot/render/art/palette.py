"""The palette that every picture shares.

Most of a frame's time goes on encoding, and indexed pixels encode many times faster than RGBA.
"""

from functools import cache
from typing import NamedTuple

from PIL import Image

Colour = tuple[int, int, int]

PAPER = (255, 253, 246)
INK = (24, 28, 40)
RED = (216, 36, 48)
ORANGE = (228, 112, 0)
COBALT = (10, 44, 176)
GOLD = (255, 200, 56)
BRONZE = (196, 134, 28)
SKIN = (250, 214, 178)
NAVY = (32, 62, 124)
BLUE = (74, 116, 196)
SILVER = (206, 211, 222)
EDGE = (104, 112, 110)
HIGHLIGHT = (255, 238, 164)
FELT_LIGHT = (26, 124, 84)
FELT = (19, 104, 72)
FELT_DARK = (12, 80, 58)
SHADOW = (7, 56, 42)
CHALK = (156, 212, 182)
SLOT_RIM = (66, 150, 114)


class Felt(NamedTuple):
    """The colours of a felt. Pictures are drawn on GREEN, and other felts only swap the palette."""

    light: Colour
    middle: Colour
    dark: Colour
    shadow: Colour
    chalk: Colour
    slot_rim: Colour


GREEN = Felt(FELT_LIGHT, FELT, FELT_DARK, SHADOW, CHALK, SLOT_RIM)

FELT_SHADES = 45
_EDGE_SHADES = 3
# These colours touch in the art, so they need shades between them for a smooth edge.
_NEIGHBOURS = {
    PAPER: (INK, RED, NAVY, GOLD, EDGE, SHADOW, SILVER),
    HIGHLIGHT: (INK, RED, GOLD, NAVY),
    GOLD: (INK, RED, NAVY, BRONZE, SHADOW),
    SKIN: (INK, RED, BRONZE, SILVER),
    NAVY: (BLUE, RED, INK),
    SILVER: (INK, RED, EDGE),
    ORANGE: (PAPER, HIGHLIGHT, SILVER),
    COBALT: (PAPER, HIGHLIGHT, SILVER),
    CHALK: (FELT_DARK,),
    FELT: (PAPER, GOLD),
    SLOT_RIM: (FELT_DARK,),
    SHADOW: (FELT, EDGE),
}


def _ramp(first: Colour, last: Colour, count: int) -> list[Colour]:
    def channel(index: int, step: int) -> int:
        return round(first[index] + (last[index] - first[index]) * step / (count - 1))

    return [(channel(0, step), channel(1, step), channel(2, step)) for step in range(count)]


def _shades(felt: Felt) -> list[Colour]:
    recoloured = dict(zip(GREEN, felt, strict=True))
    # The felt's shades come first, so that a shade's number is its index.
    colours = _ramp(felt.light, felt.dark, FELT_SHADES)
    for colour, neighbours in _NEIGHBOURS.items():
        for other in neighbours:
            colours += _ramp(
                recoloured.get(colour, colour), recoloured.get(other, other), _EDGE_SHADES + 2
            )
    return colours


COLOURS = list(dict.fromkeys(_shades(GREEN)))
PALETTE = [channel for colour in COLOURS for channel in colour]
_IS_OPAQUE = [255 * (alpha > 48) for alpha in range(256)]


@cache
def palette_of(felt: Felt) -> bytes:
    recoloured = dict(zip(_shades(GREEN), _shades(felt), strict=True))
    return bytes(channel for colour in COLOURS for channel in recoloured[colour])


def indexed(art: Image.Image) -> tuple[Image.Image, Image.Image]:
    """Convert RGBA art to palette indexes, and return it with a one-bit mask for pasting."""
    on_felt = Image.new("RGB", art.size, FELT)
    on_felt.paste(art, mask=art)
    mask = art.getchannel("A").point(_IS_OPAQUE, "1")
    return on_felt.quantize(palette=_palette_image(), dither=Image.Dither.NONE), mask


@cache
def _palette_image() -> Image.Image:
    """Pillow keeps its table of nearest colours with this image, so one serves every sprite."""
    image = Image.new("P", (1, 1))
    image.putpalette(PALETTE)
    return image
