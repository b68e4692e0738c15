"""Text as Discord should show it."""

import re
import unicodedata

from bot.engine.notation import parse_card

# Left bare, the black suits can be drawn as dark emoji on a dark button, and vanish.
_SUITS = {"♠": "♠\ufe0e", "♣": "♣\ufe0e", "♥": "♥\ufe0f", "♦": "♦\ufe0f"}
_SUIT = re.compile("([♠♣♥♦])[\ufe0e\ufe0f]?")
_CARD = re.compile("(?:10|[A2-9JQK])[♠♣♥♦][\ufe0e\ufe0f]?")
# Invisible, but part of the spelling of Persian, of emoji sequences and of regional flags.
_SPELLING = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")
_BLANK = re.compile("[ \u115f\u1160\u200c\u200d\u2800\u3164\uffa0]*")
_MARK_TOWER = re.compile("([\u0300-\u036f]{2})[\u0300-\u036f]+")
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def suited(text: str) -> str:
    return text if text.isascii() else _SUIT.sub(lambda suit: _SUITS[suit[1]], text)


def plain(text: str) -> str:
    """Text that may hold a user's words: no formatting, link, mention or change of direction."""
    visible = "".join(
        char
        for char in " ".join(text.split())
        if unicodedata.category(char) not in ("Cc", "Cf") or _SPELLING.match(char)
    )
    escaped = re.sub(r"[\\*_~`|<>\[\]]|^[#-]", r"\\\g<0>", visible)
    return re.sub(r"@|:(?=//)|\.(?=\w+/)", "\\g<0>\u200b", escaped)


def name(text: str) -> str:
    """A display name. If it reads right to left, it is isolated from the words around it."""
    escaped = _MARK_TOWER.sub(r"\1", plain(text))
    if _BLANK.fullmatch(escaped):
        return "Player"
    right_to_left = any(unicodedata.bidirectional(char) in ("R", "AL") for char in escaped)
    return f"\u2068{escaped}\u2069" if right_to_left else escaped


def spelled(text: str) -> str:
    """For a screen reader, which makes a poor job of suit signs and arrows."""
    text = _CARD.sub(lambda card: str(getattr(parse_card(card[0]), "name", card[0])), text)
    return text.replace(" → ", " to ").replace(" + ", " and ")


def percent(part: int, whole: int) -> str:
    return f"{part / whole:.1%}".replace(".0%", "%") if whole else "–"


def average(dollars: int, hands: int) -> str:
    return f"{'−' if dollars < 0 else '+'}${abs(dollars) / hands:.2f}"


def ordinal(number: int) -> str:
    ending = {1: "st", 2: "nd", 3: "rd"}.get(
        0 if number % 100 in (11, 12, 13) else number % 10, "th"
    )
    return f"{number:,}{ending}"


def duration(milliseconds: int) -> str:
    minutes, seconds = divmod(max(0, milliseconds) // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    days, hours = divmod(hours, 24)
    if days:
        return f"{days} d {hours} h"
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def countdown(at: int) -> str:
    """Discord keeps it current, in each reader's language."""
    return f"<t:{at // 1000}:R>"
