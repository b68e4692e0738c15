"""Defines the ids of controls. Old messages keep their ids, so every old id must stay valid."""

from __future__ import annotations

import re
from typing import NamedTuple

from bot.services.games.table import Table
from bot.services.play.commands import Action

TABLE_PREFIX = "t:"
# These prefixes are followed by a variant's key. With no key, they mean the player's latest game.
PLAY_PREFIX = "play:"
RULES_PREFIX = "rules:"
TEACH_PREFIX = "teach:"
TURN_PAGE_PREFIX = "page:"
# This is followed by “on” or “off”, the key of any group that is shown, and a variant's key.
FAVOURITE_PREFIX = "favourite:"
# Each of these prefixes is handled by one cog. A mode defines its prefix in its screen's module.
BOARD_PREFIX = "board:"
STATS_PREFIX = "stats:"
SETTINGS_PREFIX = "set:"
SERVER_PREFIX = "server:"
PRIVACY_PREFIX = "privacy:"
HISTORY_PREFIX = "history:"
HELP_PREFIX = "help:"
HOUSE_PREFIX = "house:"
HOME_PREFIX = "home:"
PROFILE_PREFIX = "profile:"
LOOKS_PREFIX = "looks:"
DAILY_PREFIX = "daily:"
PUZZLE_PREFIX = "puzzle:"

# With this as its caller, a control for a leaderboard or statistics opens a private copy.
NO_CALLER = 0

# These regular expressions match the parts of a control's id. ID matches only what fits a BIGINT.
ID = "(?:[0-8]?[0-9]{1,18})"
COUNT = "[0-9]{1,9}"
KEY = "[a-z0-9-]*"
TABLE_FORM = f"({ID}):({COUNT}):({'|'.join(Action)})(!?):(.*)"


class Control(NamedTuple):
    game_id: int
    revision: int
    action: Action
    argument: str = ""
    # This is true once the player has confirmed the action.
    confirmed: bool = False

    def __str__(self) -> str:
        mark = "!" if self.confirmed else ""
        return f"{TABLE_PREFIX}{self.game_id}:{self.revision}:{self.action}{mark}:{self.argument}"

    @classmethod
    def parse(cls, text: str) -> Control | None:
        if not (match := re.fullmatch(TABLE_PREFIX + TABLE_FORM, text)):
            return None
        return cls(int(match[1]), int(match[2]), Action(match[3]), match[5], bool(match[4]))


def control(table: Table, action: Action, argument: str = "") -> Control:
    return Control(table.saved.id, table.saved.revision, action, argument)
