"""Reading text as people's editors save it."""

from charset_normalizer import from_bytes

# Left to choose among all that it knows, it misreads a short file of settings.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def decode_text(data: bytes) -> str:
    """Raises UnicodeError if it is not text."""
    best = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1).best()
    if best is None:
        raise UnicodeError("it is not text in UTF-8, UTF-16 or Windows-1252")
    # Files joined end to end keep their marks; Ctrl-Z is how DOS tools end a file.
    text = str(best).replace("\ufeff", "").rstrip("\x1a")
    return text.replace("\r\n", "\n").replace("\r", "\n")
