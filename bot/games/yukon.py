"""Yukon."""

from collections.abc import Iterator

from bot.engine import scoring
from bot.engine.cards import Cards
from bot.engine.game import Game, turned_up
from bot.engine.guide import Guide
from bot.engine.moves import Move, Transfer
from bot.engine.piles import FOUNDATION_SUITS, Foundation, KingColumn
from bot.engine.position import Position
from bot.engine.safety import children_are_home
from bot.engine.scoring import Award
from bot.text import Text

HOME = scoring.SENT_HOME
TURNED_UP = scoring.TURNED_UP


class YukonColumn(KingColumn):
    def refuse_take(self, position: Position, cards: Cards) -> str | None:
        return None

    def lesson_on_taking(self, *, is_alone: bool) -> str:
        return "" if is_alone else Text("Any face-up card moves with all that lies on it.")


class Yukon(Game):
    key, title = "yukon", Text("Yukon")
    guide = Guide(
        name=Text("Yukon"),
        goal=Text("Send all 52 cards home, each suit from ace to king. There is no stock."),
        rules=[
            Text("Any face-up card moves with all that lies on it, in order or not."),
            Text("It goes on a column's last card, of the next higher rank and the other colour."),
            Text("Only a king can start an empty column."),
            Text("Cards stay home."),
        ],
        scores=[HOME, TURNED_UP],
        tips=[
            Text("Turn up the face-down cards before anything else."),
            Text("Look at the card that a move leaves last in its column: it is the next target."),
            Text("Nothing can go on an ace, so free aces and send them home."),
        ],
    )

    def __init__(self) -> None:
        # The foundations stand at the side, which leaves the columns the table's whole height.
        homes = [Foundation(7, suit, y=y + 0.16) for y, suit in enumerate(FOUNDATION_SUITS)]
        sizes = enumerate((1, 6, 7, 8, 9, 10, 11), 1)
        columns = [YukonColumn(n, dealt=size, face_down=n - 1, y=0.16) for n, size in sizes]
        self.piles = [*columns, *homes]
        self.tableau = [[column] for column in columns]

    def awards(self, before: Position, move: Move, after: Position) -> Iterator[Award]:
        yield HOME.times(self.cards_home(after) - self.cards_home(before))
        yield TURNED_UP.times(len(turned_up(before, after)))

    def is_safe(self, position: Position, move: Transfer) -> bool:
        # With both children home for good, nothing can ever go on the card. Klondike's looser rule
        # fails here: a child need not be free to go home, and may need this card to carry its
        # load away.
        return children_are_home(self, position, move)
