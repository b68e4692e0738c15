"""Reducing the many ways that people write a move to the few that the parser reads."""

import re
import unicodedata
from collections.abc import Callable

_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤–—−", "CDHSCDHS---", "\ufe0e\ufe0f")
_NUMBERS = "ONE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN"
_NUMBER_OF = {word: str(number) for number, word in enumerate(_NUMBERS.split(), 1)}
_RANK_OF = _NUMBER_OF | {
    "ONE": "A",
    "ACE": "A",
    "DEUCE": "2",
    "JACK": "J",
    "QUEEN": "Q",
    "KING": "K",
}
_RANK = "(?:10|[A2-9TJQK])"
_RANK_WORD = f"(?:{'|'.join(_RANK_OF)})"
_SUIT_WORD = "(?:CLUB|DIAMOND|HEART|SPADE)S?"
# This matches cards as the text table spells them out.
_SPELLED = re.compile(r"\b(?:(10|[2-9])|(ACE|JACK|QUEEN|KING)) OF (CLUB|DIAMOND|HEART|SPADE)S?\b")
# Phone keyboards offer these symbols first for suits and arrows.
_LOOKALIKES = str.maketrans(
    dict.fromkeys("❤❣💗💖", "♥")
    | dict.fromkeys("🔶🔸💎◆◇", "♦")
    | dict.fromkeys("☘🍀", "♣")
    | dict.fromkeys("➡➔➜⇒⟶▶👉", "→")
    | {"×": "X", "✖": "X"}
)
# Quotation marks, Markdown and the hint's light bulb are ignored.
_DECORATION = str.maketrans(dict.fromkeys("“”„«»\u2018\u2019\"'`*_💡!?。", " "))
# This stands for the suit of a card that is named only by its rank.
ANY_SUIT = "*"
# These rewrites are applied in turn to the tidied text.
_REWRITES: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    # A card always goes to the first free cell, so a cell's letter adds nothing.
    (r"\bCELL [A-Z]$", "CELL"),
    (r"^(?:DISCARDED|REMOVED) (\w+)$", r"\1 HOME"),
    (r"\b(?:MOVED?|PUT|PLAY|PLAYED|PLACE|SEND|SENT|PAIR|PAIRED|REMOVE|THE|AN)\b", ""),
    # Before a rank, “a” is the article and not an ace.
    (rf"(?:^|(?<=ON )|(?<=TO ))A (?=(?:{_RANK_WORD}|[JQK])\b|(?:10|[2-9])(?:$| ON| TO))", ""),
    (r"^\[(.*)\]$", r"\1 CELL"),
    (rf"^({_RANK}[CDHS]) (\w\d{{0,2}}) ?→ ?(\d+)$", r"\2:\1 \3"),
    (r"\bON ?TO\b", "ON"),
    (r"\b(?:INTO|IN|OVER|ON TOP OF|=>|WITH)\b|=>|&", " → "),
    (r"\bCOL\.", "COL "),
    (rf"^([CDHS])({_RANK})([CDHS])({_RANK})$", r"\2\1 \4\3"),
    (
        rf"\b(COL(?:UMN)?|PILE|CELL) ({_NUMBERS.replace(' ', '|')})\b",
        lambda m: f"{m[1]} {_NUMBER_OF[m[2]]}",
    ),
    (
        rf"\b({_RANK_WORD}|{_RANK}) ?(?:OF )?({_SUIT_WORD})\b",
        lambda m: _RANK_OF.get(m[1], m[1]) + m[2][0],
    ),
    (rf"\b({_SUIT_WORD}) ?({_RANK_WORD}|{_RANK})\b", lambda m: _RANK_OF.get(m[2], m[2]) + m[1][0]),
    (rf"^([CDHS]) ({_RANK})(.* )([CDHS]) ({_RANK})$", r"\2\1\3\5\4"),
    (rf"\b({_RANK_WORD}|{_RANK}) (?:OF )?([CDHS])\b", lambda m: _RANK_OF.get(m[1], m[1]) + m[2]),
    (rf"\b([CDHS]) ?({_RANK})\b", r"\2\1"),
    (r"\b(?:A )?(?:EMPTY|FREE|OPEN|BLANK) (?:COL(?:UMN)?|SPACE|SPOT|SLOT|PILE)\b", "EMPTY"),
    (
        r"\b(?:A )?(?:SPACE|GAP)\b",
        "EMPTY",
    ),
    (r"\b(?:A )?(?:FREE ?|EMPTY )?CELL\b", "CELL"),
    (
        rf"\b(?:{_SUIT_WORD} )?FOUNDATIONS?(?: PILE)?$"
        r"|\b(?:UP|ALONE|LEFT|WENT HOME|DISCARD(?:S|ED)?|H)$",
        "HOME",
    ),
    (r"\bPILE (?=\d)", ""),
    (rf"^({_RANK}[CDHS]) FROM (?:(R)ESERVE ?(\d*)|(C)ELL(?: [A-H]\b)?|(W)ASTE)", r"\2\3\4\5:\1"),
    (rf"^({_RANK}[CDHS]) FROM (?:COL(?:UMN)? ?)?(\d+)", r"\2:\1"),
    # Read “7h to four” like “7h to 4”.
    (rf"(?<=[CDHS] TO )({_NUMBERS.replace(' ', '|')})$", lambda m: _NUMBER_OF[m[1]]),
    (rf"\b({_RANK_WORD}|[AJQK])\b", lambda m: _RANK_OF.get(m[1], m[1]) + ANY_SUIT),
    # A bare number is a rank only where it cannot be a column.
    (r"^(10|[2-9])(?= (?:ON|AND|\+) | (?:TO |→ )?(?:HOME|CELL|EMPTY|WASTE)$)", rf"\1{ANY_SUIT}"),
    (r"^(\w+\* (?:ON|AND|\+) (?:10|[2-9]))$", rf"\1{ANY_SUIT}"),
]
_PADDING = re.compile(r"^(?:\d{1,3}[.)]|[-•]) (?=\S)|\b(?:PLEASE|PLS)\b")
# “Deal 26” names a deal number, and does not ask for 26 draws.
_DRAW = r"(?:DRAW|REDEAL|DEAL(?! ?\d+$)|DREW|FLIP|TURN|RECYCLE|STOCK)"
_TIMES = _NUMBER_OF | {"ONCE": "1", "TWICE": "2", "A": "1"}
_COUNT = rf"(\d{{1,20}}|{'|'.join(_TIMES)})"
_DRAWS = [
    re.compile(form)
    for form in (
        rf"{_DRAW}(?: ?X? ?{_COUNT}(?: ?X| TIMES?)?| CARD| AGAIN)?",
        rf"{_DRAW} {_COUNT} CARDS?",
        rf"D ?X ?{_COUNT}",
        rf"{_COUNT}(?: ?X ?| TIMES | )(?:DRAW|DEAL)S?",
    )
]


def tidied(text: str) -> str:
    """Return the text in capitals, with suits as letters and with single spaces."""
    text = unicodedata.normalize("NFKC", text).translate(_SYMBOLS).upper()
    visible = "".join(char for char in text if unicodedata.category(char) != "Cf")
    # Phones add a full stop by themselves.
    words = " ".join(visible.split()).rstrip(".")
    return _SPELLED.sub(lambda card: (card[1] or card[2][0]) + card[3][0], words)


def undecorated(text: str) -> str:
    """Tidy the text, and remove quotation marks, Markdown, list markers and “please”."""
    words = tidied(text.translate(_LOOKALIKES).translate(_DECORATION))
    return " ".join(_PADDING.sub("", words).split())


def reworded(text: str) -> str:
    """Rewrite free wording as notation. Use this only on text that is not already a move."""
    words = undecorated(text)
    for pattern, replacement in _REWRITES:
        words = " ".join(re.sub(pattern, replacement, words).split())
    return words


def draws_in(text: str) -> int | None:
    """Return how many draws text such as “Draw ×3” or “d d d” asks for, or None for other text."""
    words = undecorated(text)
    if set(words.split()) in ({"D"}, {"DRAW"}, {"DEAL"}):
        return len(words.split())
    for form in _DRAWS:
        if match := form.fullmatch(words):
            return int(_TIMES.get(match[1], match[1] or 1))
    return None
