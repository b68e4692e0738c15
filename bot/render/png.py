"""An indexed image as a PNG file.

Pillow's own encoder spends 3 ms on a frame. ISA-L compresses it as well in a fifth of that.
"""

import struct

from isal import isal_zlib
from PIL.Image import Image

from bot.render.palette import PALETTE

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BIT_DEPTH, _INDEXED_COLOUR = 8, 3


def encode(image: Image) -> bytes:
    # Each row starts with its filter type. Cropping past the left edge adds that: 0, no filter.
    rows = image.crop((-1, 0, image.width, image.height)).tobytes()
    chunks = {
        b"IHDR": struct.pack(">IIBBxxx", *image.size, _BIT_DEPTH, _INDEXED_COLOUR),
        b"PLTE": bytes(PALETTE),
        b"IDAT": isal_zlib.compress(rows, 2),
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(_chunk(kind, data) for kind, data in chunks.items())


def _chunk(kind: bytes, data: bytes) -> bytes:
    checksum = isal_zlib.crc32(kind + data)
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", checksum)
