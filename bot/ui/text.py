"""Text as Discord should show it."""

import re
import unicodedata

# Left bare, the black suits can be drawn as dark emoji on a dark button, and vanish.
_SUITS = str.maketrans({"♠": "♠\ufe0e", "♣": "♣\ufe0e", "♥": "♥\ufe0f", "♦": "♦\ufe0f"})
_JOINER = "\u200d"  # holds an emoji sequence together


def suited(text: str) -> str:
    return re.sub("(?<=[♠♣♥♦])[\ufe0e\ufe0f]", "", text).translate(_SUITS)


def plain(text: str) -> str:
    """Text that may hold a user's words: no formatting, link, mention or change of direction."""
    visible = "".join(
        char
        for char in " ".join(text.split())
        if char == _JOINER or unicodedata.category(char) not in ("Cc", "Cf")
    )
    escaped = re.sub(r"[\\*_~`|<>\[\]]|^[#-]", r"\\\g<0>", visible)
    return re.sub("@|:(?=//)", "\\g<0>\u200b", escaped)


def name(text: str) -> str:
    """A display name. If it reads right to left, it is isolated from the words around it."""
    escaped = plain(text) or "Player"
    right_to_left = any(unicodedata.bidirectional(char) in ("R", "AL") for char in escaped)
    return f"\u2068{escaped}\u2069" if right_to_left else escaped


def duration(milliseconds: int) -> str:
    minutes, seconds = divmod(max(0, milliseconds) // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    days, hours = divmod(hours, 24)
    if days:
        return f"{days} d {hours} h"
    return f"{hours} h {minutes} min" if hours else f"{minutes}:{seconds:02}"
