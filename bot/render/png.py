"""An indexed image as a PNG file.

Pillow's own encoder spends 3 ms on a frame. ISA-L compresses it about as well in a fifth of that.
"""

import struct

from isal import isal_zlib
from PIL.Image import Image
from PIL.ImageChops import subtract_modulo

from bot.render.palette import PALETTE

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BIT_DEPTH, _INDEXED_COLOUR, _FILTER_UP = 8, 3, 2


def encode(image: Image) -> bytes:
    # Each row is stored as its difference from the one above, after a byte that says so.
    width, height = image.size
    rows = subtract_modulo(
        image.crop((-1, 0, width, height)), image.crop((-1, -1, width, height - 1))
    )
    rows.paste(_FILTER_UP, (0, 0, 1, height))
    chunks = {
        b"IHDR": struct.pack(">IIBBxxx", *image.size, _BIT_DEPTH, _INDEXED_COLOUR),
        b"PLTE": bytes(PALETTE),
        b"IDAT": isal_zlib.compress(rows.tobytes(), 2),
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(_chunk(kind, data) for kind, data in chunks.items())


def _chunk(kind: bytes, data: bytes) -> bytes:
    checksum = isal_zlib.crc32(kind + data)
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", checksum)
