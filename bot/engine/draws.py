"""What `draw` does, in games of columns and removal games alike."""

from enum import Enum, auto

from bot.text import Text


class Draws(Enum):
    NEVER = auto()
    # These deal a card to each column. The second is refused while a column is empty.
    ONTO_COLUMNS = auto()
    ONTO_FULL_COLUMNS = auto()
    # These turn the stock onto a waste.
    ONCE_THROUGH = auto()
    THREE_TIMES = auto()
    FOR_EVER = auto()

    @property
    def has_waste(self) -> bool:
        return self in _PASSES

    @property
    def passes(self) -> int | None:
        """How often the stock can be turned onto the waste. None means that there is no limit."""
        return _PASSES[self][0]

    @property
    def rule_of_passes(self) -> str:
        return _PASSES[self][1]


_PASSES = {
    Draws.ONCE_THROUGH: (1, Text("You can go through the stock only once.")),
    Draws.THREE_TIMES: (3, Text("You can go through the stock three times.")),
    Draws.FOR_EVER: (None, Text("You can go through the stock as often as you like.")),
}
