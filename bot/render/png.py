"""An indexed image as a PNG file.

Pillow's own encoder spends 3 ms on a frame. ISA-L compresses it about as well in a fifth of that.
"""

import struct
from collections.abc import Iterator

from isal import isal_zlib
from PIL.Image import Image, frombuffer

from bot.render.palette import PALETTE

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BIT_DEPTH, _INDEXED_COLOUR, _FILTER_UP = 8, 3, 2
# This many stay in the processor's cache. Whole copies of a frame would take twice as long.
_ROWS_AT_ONCE = 64


def encode(image: Image) -> bytes:
    chunks = {
        b"IHDR": struct.pack(">IIBBxxx", *image.size, _BIT_DEPTH, _INDEXED_COLOUR),
        b"PLTE": bytes(PALETTE),
        b"IDAT": b"".join(_compressed(image)),
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(_chunk(kind, data) for kind, data in chunks.items())


def _compressed(image: Image) -> Iterator[bytes]:
    """Each row is stored as its difference from the one above, after a byte that says so."""
    (width, height), stride = image.size, image.width + 1
    buffer, compressor = bytearray([_FILTER_UP]) * stride * _ROWS_AT_ONCE, isal_zlib.compressobj(1)
    # Pillow's core images, since its own methods would copy each band twice more.
    pixels, band = image.im, frombuffer("L", (stride, _ROWS_AT_ONCE), buffer).im
    for top in range(0, height, _ROWS_AT_ONCE):
        count = min(_ROWS_AT_ONCE, height - top)
        rows, above = (pixels.crop((0, y, width, y + count)) for y in (top, top - 1))
        band.paste(rows.chop_subtract_modulo(above), (1, 0, stride, count))
        yield compressor.compress(memoryview(buffer)[: stride * count])
    yield compressor.flush()


def _chunk(kind: bytes, data: bytes) -> bytes:
    checksum = isal_zlib.crc32(kind + data)
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", checksum)
