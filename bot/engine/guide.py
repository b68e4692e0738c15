"""The text that explains a game, in /rules and in the docs."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.engine.scoring import Award


class Guide(NamedTuple):
    # This is the game's name, which all its variants share.
    name: str
    goal: str
    rules: Sequence[str]
    scores: Sequence[Award]
    tips: Sequence[str]
    # This maps each further heading to its paragraph.
    sections: Mapping[str, str] = {}
    # A puzzle shows this line, which is short enough to leave room for the table on a phone.
    reminder: str = ""
