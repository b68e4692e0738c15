"""What helps a player to choose a game."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from bot.text import Text


class Family(Enum):
    """Its name in lower case is in controls' ids, so it never changes."""

    KLONDIKE = Text("Klondike and Vegas")
    CELLS = Text("Games with free cells")
    SPIDER = Text("Spider and its kin")
    SHORT = Text("Short games")
    OPEN = Text("Every card in sight")
    HARD = Text("Yukon, Gypsy and others")


class Skill(Enum):
    LITTLE = Text("mostly luck")
    SOME = Text("luck and skill")
    MUCH = Text("mostly skill")


class About(NamedTuple):
    family: Family = Family.HARD
    # To win it, at a click every five seconds or so.
    minutes: int = 5
    skill: Skill = Skill.SOME
    # Per cent of deals that can be won with every card known. docs/figures.md has the sources.
    winnable: int | None = None
    # That is only how many the solver proves in a second.
    or_more: bool = False
    # What else people call it.
    names: Sequence[str] = ()
