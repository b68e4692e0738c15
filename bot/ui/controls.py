"""What a control's id says. Old messages keep their ids for ever, so this format only grows."""

from __future__ import annotations

import re
from enum import StrEnum
from typing import NamedTuple

from bot.boards.periods import Span


class Action(StrEnum):
    MOVE = "move"
    NEXT_PLAYABLE = "next"
    UNDO = "undo"
    REDO = "redo"
    REWIND = "rewind"
    HINT = "hint"
    ASK_SOLVER = "solve"
    # It gives up a game that is still open.
    REVIEW = "review"
    RESTART = "restart"
    NEW_DEAL = "new"
    GIVE_UP = "quit"
    # These change only what the message shows.
    BACK = "back"
    SHOW = "show"
    MORE = "more"
    PICK_PILE = "pile"
    # The option chosen holds the real control.
    MENU = "menu"
    OPEN_FORM = "type"
    SUBMIT_FORM = "typed"
    SHARE = "share"
    # These belong to a closed game.
    PLAY_AGAIN = "again"
    REPLAY_DEAL = "replay"
    ANIMATION = "gif"
    RECORD = "record"


TABLE_PREFIX = "t:"
# A variant's key follows these. With none, they mean the clicker's latest game.
PLAY_PREFIX = "play:"
RULES_PREFIX = "rules:"
TURN_PAGE_PREFIX = "page:"
# Each of these is read by the cog that owns it.
BOARD_PREFIX = "board:"
STATS_PREFIX = "stats:"
SETTINGS_PREFIX = "set:"
SERVER_PREFIX = "server:"
PRIVACY_PREFIX = "privacy:"
DAILY_PREFIX = "daily:"
RACE_PREFIX = "race:"
HISTORY_PREFIX = "history:"

# It fits a BIGINT.
_ID = "(?:[0-8]?[0-9]{1,18})"
_COUNT = "[0-9]{1,9}"
_KEY = "[a-z0-9-]*"
# What follows each prefix.
_FORMS = {
    TABLE_PREFIX: f"({_ID}):({_COUNT}):({'|'.join(Action)})(!?):(.*)",
    **dict.fromkeys(
        (PLAY_PREFIX, RULES_PREFIX, TURN_PAGE_PREFIX, PRIVACY_PREFIX, DAILY_PREFIX), _KEY
    ),
    BOARD_PREFIX: f"{_ID}:{_KEY}:{_KEY}:({'|'.join(Span)}):{_COUNT}",
    STATS_PREFIX: f"{_ID}:{_ID}:{_KEY}",
    SETTINGS_PREFIX: f"[a-z_]+:{_KEY}",
    SERVER_PREFIX: "(private|competes):(on|off)"
    "|(take-off|put-back|post-in):|post-at:(off|1?[0-9]|2[0-3])",
    RACE_PREFIX: f"[a-z]+:{_ID}:{_KEY}",
    HISTORY_PREFIX: "[0-9]{1,6}",
}


def is_well_formed(prefix: str, rest: str) -> bool:
    return bool(re.fullmatch(_FORMS[prefix], rest))


class Control(NamedTuple):
    game_id: int
    revision: int
    action: Action
    argument: str = ""
    # The player has answered the question that this action asks.
    confirmed: bool = False

    def __str__(self) -> str:
        mark = "!" if self.confirmed else ""
        return f"{TABLE_PREFIX}{self.game_id}:{self.revision}:{self.action}{mark}:{self.argument}"

    @classmethod
    def parse(cls, text: str) -> Control | None:
        if not (match := re.fullmatch(TABLE_PREFIX + _FORMS[TABLE_PREFIX], text)):
            return None
        return cls(int(match[1]), int(match[2]), Action(match[3]), match[5], bool(match[4]))
