"""The facts that help a player to choose a game."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from bot.text import Text

# A player makes about one move every five seconds.
_MOVES_A_MINUTE = 12
# A share is never rounded up to 100%, which would promise that every deal can be won.
_HIGHEST_SHARE = 99


class Family(Enum):
    """A group of similar games. Go by a member's title: its name may no longer describe it.

    The names are part of control ids, so never rename one.
    """

    KLONDIKE = Text("Like Klondike")
    SPIDER = Text("Like Spider")
    CELLS = Text("Like FreeCell")
    SHORT = Text("Like Pyramid and Golf")
    YUKON = Text("Like Yukon")
    HARD = Text("Like Forty Thieves")
    CANFIELD = Text("Like Canfield")
    OPEN = Text("Like Castle and Fan")
    RESERVE = Text("With an open reserve")
    DEALT = Text("With a dealt stock")


class Skill(Enum):
    LITTLE = Text("mostly luck")
    SOME = Text("luck and skill")
    MUCH = Text("mostly skill")


class Measured(NamedTuple):
    """What the solver found in a sample of a game's deals."""

    deals: int
    # It proved this many won, and this many lost. The rest are undecided.
    won: int
    lost: int
    # This is the median number of card moves and draws that a player makes in a short win.
    moves: int | None


class About(NamedTuple):
    family: Family = Family.HARD
    # This stands for the length of a win until one has been measured.
    estimated_minutes: int = 5
    skill: Skill = Skill.SOME
    # This percentage of deals can be won with every card known. The sources are in
    # docs/contributing/figures.md.
    published: float | None = None
    # These are the other names that people use for the game.
    names: Sequence[str] = ()
    # A well-known game comes first in lists, and has deals ready before anyone asks.
    is_well_known: bool = False
    # A listed game gets this from bot/games/measured.json.
    measured: Measured | None = None

    @property
    def moves(self) -> int | None:
        """The length of a win, if it has been measured."""
        return self.measured.moves if self.measured else None

    @property
    def minutes(self) -> int:
        return max(1, round(self.moves / _MOVES_A_MINUTE)) if self.moves else self.estimated_minutes

    @property
    def winnable(self) -> int | None:
        """The percentage of deals that can be won with every card known, if there is a figure."""
        if self.published is not None:
            return min(round(self.published), _HIGHEST_SHARE)
        if self.measured and self.measured.won:
            return min(round(100 * self.measured.won / self.measured.deals), _HIGHEST_SHARE)
        return None

    @property
    def or_more(self) -> bool:
        """Whether `winnable` leaves out deals that the solver could not decide."""
        if self.published is not None or not self.measured:
            return False
        return self.measured.won + self.measured.lost < self.measured.deals
