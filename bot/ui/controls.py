"""What a control's id says. Old messages keep their ids for ever, so this format only grows."""

from __future__ import annotations

import re
from enum import StrEnum
from typing import NamedTuple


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
    SHOW = "show"
    ANIMATION = "gif"
    RECORD = "record"


TABLE_PREFIX = "t:"
_ID = re.compile(rf"{TABLE_PREFIX}(\d{{1,19}}):(\d{{1,9}}):({'|'.join(Action)})(!?):(.*)", re.ASCII)
_LARGEST_ID = 2**63 - 1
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
        match = _ID.fullmatch(text)
        if not match or int(match[1]) > _LARGEST_ID:
            return None
        return cls(int(match[1]), int(match[2]), Action(match[3]), match[5], bool(match[4]))
