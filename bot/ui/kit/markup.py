"""Escapes and formats text for Discord."""

import re
import unicodedata
from collections.abc import Sequence

from bot.notation.typed_move import parse_card
from bot.text import Assembled, Language, Plural, Text, framed
from bot.text.numbers import with_cents

# Without a variation selector, black suits can be drawn as dark emoji on a dark button.
_SUITS = {"♠": "♠\ufe0e", "♣": "♣\ufe0e", "♥": "♥\ufe0f", "♦": "♦\ufe0f"}
_SUIT = re.compile("([♠♣♥♦])[\ufe0e\ufe0f]?")
_CARD = re.compile("(?:10|[A2-9JQK])[♠♣♥♦][\ufe0e\ufe0f]?")
# These characters are invisible, but Persian, emoji sequences and regional flags need them.
_SPELLING = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")
_BLANK = re.compile("[ \u115f\u1160\u200c\u200d\u2800\u3164\uffa0]*")
_MARK_TOWER = re.compile("([\u0300-\u036f]{2})[\u0300-\u036f]+")
_SIGNS = {"→": Text("to"), "+": Text("and")}
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def suited(text: str) -> str:
    return text if text.isascii() else _SUIT.sub(lambda suit: _SUITS[suit[1]], text)


def plain(text: str) -> str:
    """Escape a user's text, so that it has no formatting, link, mention or change of direction."""
    visible = "".join(
        char
        for char in " ".join(text.split())
        if unicodedata.category(char) not in ("Cc", "Cf") or _SPELLING.match(char)
    ).strip()  # Bold cannot start or end with a space.
    safe = re.sub(r"[\\*_~`|<>\[\]]|^[#-]", r"\\\g<0>", visible)
    return re.sub(r"@|:(?=//)|\.(?=\w+/)", "\\g<0>\u200b", safe)


def name(text: str) -> str:
    """Escape a display name, and isolate a right-to-left one from the text around it."""
    safe = _MARK_TOWER.sub(r"\1", plain(text))
    if _BLANK.fullmatch(safe):
        return Text("Player")
    right_to_left = any(unicodedata.bidirectional(char) in ("R", "AL") for char in safe)
    return f"\u2068{safe}\u2069" if right_to_left else safe


def spelled(text: str, language: Language) -> str:
    """Spell out cards and arrows, because screen readers read their symbols badly."""
    text = _CARD.sub(lambda card: language.say(getattr(parse_card(card[0]), "name", card[0])), text)
    for sign, word in _SIGNS.items():
        text = text.replace(f" {sign} ", f" {language.say(word)} ")
    return text


def escaped(text: str) -> str:
    """Escape a Text that quotes a user's input, keeping it translatable."""
    return Assembled(plain, text)


def points(count: int) -> str:
    return Plural("{count} point", "{count} points", count)


def moves(count: int) -> str:
    return Plural("{count} move", "{count} moves", count)


def average(dollars: int, hands: int) -> str:
    return framed("{}${}", "−" if dollars < 0 else "+", with_cents(abs(dollars) / hands))


def ordinal(number: int) -> str:
    match 0 if number % 100 in (11, 12, 13) else number % 10:
        case 1:
            # Translators: these four are chosen as English needs, so give one form for them all.
            return Text("{number}st", number=number)
        case 2:
            return Text("{number}nd", number=number)
        case 3:
            return Text("{number}rd", number=number)
        case _:
            return Text("{number}th", number=number)


def duration(milliseconds: int) -> str:
    minutes, seconds = divmod(max(0, milliseconds) // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    days, hours = divmod(hours, 24)
    if days:
        return Text("{days} d {hours} h", days=days, hours=hours)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def bar(part: int, whole: int, length: int = 8) -> str:
    filled = length * part // whole
    return "▰" * filled + "▱" * (length - filled)


def mention(player_id: int) -> str:
    return f"<@{player_id}>"


def channels(channel_ids: Sequence[int], most: int = 3) -> str:
    shown = [f"<#{channel_id}>" for channel_id in channel_ids[:most]]
    return " ".join(shown + ["…"] * (len(channel_ids) > most))


def date(at: int) -> str:
    """Return a timestamp that Discord shows as a date, in each reader's language and zone."""
    return f"<t:{at // 1000}:D>"


def countdown(at: int) -> str:
    """Return a relative timestamp, which Discord keeps current in each reader's language."""
    return f"<t:{at // 1000}:R>"


def role(role_id: int) -> str:
    return f"<@&{role_id}>"


def clock_time(at: int) -> str:
    """Discord shows this as a time of day, in each reader's own zone."""
    return f"<t:{at // 1000}:t>"
