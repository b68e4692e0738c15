"""What `draw` does, in games of columns and removal games alike."""

from enum import Enum, auto

from bot.text import Plural, Text


class Draws(Enum):
    NEVER = auto()
    # These deal a card to each column. The second is refused while a column is empty.
    ONTO_COLUMNS = auto()
    ONTO_FULL_COLUMNS = auto()
    # This deals a card to each pile of the reserve.
    ONTO_RESERVE = auto()
    # These turn the stock onto a waste.
    ONCE_THROUGH = auto()
    TWICE = auto()
    THREE_TIMES = auto()
    FOR_EVER = auto()
    # These have no stock. They gather the columns and deal them again, in fours.
    REDEAL_TWICE = auto()
    REDEAL_FOR_EVER = auto()
    # This closes the gaps in a grid, and fills the places after its last card from the stock.
    CLOSE_UP = auto()

    @property
    def deals_on_columns(self) -> bool:
        return self in (Draws.ONTO_COLUMNS, Draws.ONTO_FULL_COLUMNS)

    @property
    def redeals(self) -> bool:
        return self in (Draws.REDEAL_TWICE, Draws.REDEAL_FOR_EVER)

    @property
    def has_waste(self) -> bool:
        return self in _PASSES

    @property
    def leaves_table_alone(self) -> bool:
        """Whether no draw ever changes the tableau or the reserve."""
        return self is Draws.NEVER or self.has_waste

    @property
    def passes(self) -> int | None:
        """How often the stock can be turned onto the waste. None means that there is no limit."""
        return _PASSES[self][0]

    @property
    def rule_of_passes(self) -> str:
        return _PASSES[self][1]


_PASSES = {
    Draws.ONCE_THROUGH: (1, Text("You can go through the stock only once.")),
    Draws.TWICE: (2, Text("You can go through the stock twice.")),
    Draws.THREE_TIMES: (3, Text("You can go through the stock three times.")),
    Draws.FOR_EVER: (None, Text("You can go through the stock as often as you like.")),
}


def rule_of_turning(cards: int) -> str:
    return Plural(
        "Draw turns one card from the stock onto the waste, whose top card you can play.",
        "Draw turns {count} cards from the stock onto the waste, whose top card you can play.",
        cards,
    )
