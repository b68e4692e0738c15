"""The ways to score a game of columns."""

from typing import NamedTuple

from bot.engine.scoring import SENT_HOME, TURNED_UP, Award
from bot.text import Text

_NOTHING = Award("", 0)


class Scores(NamedTuple):
    """The award for each thing that can score, in the order in which the guide lists them."""

    opening: Award = _NOTHING
    move: Award = _NOTHING
    # This is for each card that is now home, so it is lost when a card is taken down.
    at_home: Award = _NOTHING
    # This is for each move home, and is kept whatever becomes of the card.
    sent_home: Award = _NOTHING
    finished_run: Award = _NOTHING
    waste_to_column: Award = _NOTHING
    turned_up: Award = _NOTHING
    taken_down: Award = _NOTHING
    # A recycle is free when cards are turned one at a time.
    recycle: Award = _NOTHING

    @property
    def differ_between_wins(self) -> bool:
        """Whether two wins of one deal can score differently."""
        by_the_way = self.move, self.waste_to_column, self.taken_down, self.recycle
        return any(award.points for award in by_the_way)


STANDARD = Scores(at_home=SENT_HOME, turned_up=TURNED_UP)
CANFIELD = Scores(at_home=Award(Text("Cards home"), 10))
KLONDIKE = Scores(
    sent_home=SENT_HOME,
    waste_to_column=Award(Text("Waste cards to a column"), 5),
    turned_up=TURNED_UP,
    taken_down=Award(Text("Cards taken down"), -15),
    recycle=Award(Text("Recycles when turning three"), -20),
)
VEGAS = Scores(opening=Award(Text("The deck"), -52), at_home=Award(Text("Cards home"), 5))
SPIDER = Scores(
    opening=Award(Text("To start with"), 500),
    move=Award(Text("Moves and deals"), -1),
    finished_run=Award(Text("Finished runs"), 100),
)
