"""Reading text as people's editors save it."""

import math

from charset_normalizer import from_bytes

# Left to choose among all that it knows, it misreads a short file of settings. Latin-1 takes any
# bytes, so that a comment in some other code page spoils nothing.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]


def decode_text(data: bytes) -> str:
    text = str(from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf).best())
    # Files joined end to end keep their marks; Ctrl-Z is how DOS tools end a file.
    text = text.replace("\ufeff", "").rstrip("\x1a")
    return text.replace("\r\n", "\n").replace("\r", "\n")
