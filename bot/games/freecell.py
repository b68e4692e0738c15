"""FreeCell, with Microsoft's deal numbers."""

from collections.abc import Iterator

from bot.engine import scoring
from bot.engine.cards import Card, Cards
from bot.engine.game import Game
from bot.engine.guide import Guide
from bot.engine.moves import Move, Transfer
from bot.engine.piles import FOUNDATION_SUITS, Cell, Column, Foundation
from bot.engine.position import Pile, Position
from bot.engine.safety import lag_of
from bot.engine.scoring import Award
from bot.text import Plural, Text

HOME = scoring.SENT_HOME


class FreeCellColumn(Column):
    def refuse_put(self, position: Position, cards: Cards, source: Pile) -> str | None:
        if (reason := super().refuse_put(position, cards, source)) or len(cards) == 1:
            return reason
        spaces = sum(column is not self for column in position.empty(Column))
        most = (len(position.empty(Cell)) + 1) << spaces
        if len(cards) > most:
            return Plural(
                "That is {count} card, and the free cells and columns can move {most}.",
                "That is {count} cards, and the free cells and columns can move {most}.",
                len(cards),
                most=most,
            )
        return None

    def lesson_on_taking(self, *, is_alone: bool) -> str:
        return "" if is_alone else Text("A run moves at once if there are free cells enough.")


class FreeCell(Game):
    key, title = "freecell", Text("FreeCell")
    highest_deal = 2**31 - 1
    guide = Guide(
        name=Text("FreeCell"),
        goal=Text("Send all 52 cards home, each suit from ace to king. Nothing is hidden."),
        rules=[
            Text("Columns build down in alternating colours. Anything can start an empty one."),
            Text("Each of the four cells holds one card, until it goes to a column or home."),
            Text(
                "A run moves at once if there is room to move it card by card: one more card than "
                "there are free cells, doubled for each other empty column."
            ),
            Text("A button such as [6♠] puts that card in a cell. Cards stay home."),
        ],
        scores=[HOME],
        tips=[
            Text("Find the aces and twos, and plan how to free them before you move."),
            Text("Fill a cell only when you know how its card will leave."),
            Text("An empty column is worth more than a cell."),
        ],
        asides={
            Text("Deal numbers"): Text(
                "They are Microsoft's, so 617 is hard and 11982 cannot be won."
            )
        },
    )

    def __init__(self) -> None:
        homes = [
            Foundation(7 + n * Cell.pitch, suit) for n, suit in enumerate(FOUNDATION_SUITS, -3)
        ]
        columns = [FreeCellColumn(n, dealt=7 if n <= 4 else 6) for n in range(1, 9)]
        self.piles = [*map(Cell, range(1, 5)), *homes, *columns]
        self.tableau = [[column] for column in columns]

    def deal(self, number: int) -> Cards:
        deck, state = list(self.deck), number
        dealt: list[Card] = []
        while deck:
            state = (state * 214013 + 2531011) % 2**31
            index = (state >> 16) % len(deck)
            deck[index], deck[-1] = deck[-1], deck[index]
            dealt.append(deck.pop())
        return tuple(card for column in range(8) for card in dealt[column::8])

    def awards(self, before: Position, move: Move, after: Position) -> Iterator[Award]:
        yield HOME.times(self.cards_home(after) - self.cards_home(before))

    def is_safe(self, position: Position, move: Transfer) -> bool:
        return lag_of(self, position, move).children_are_home_or_can_follow()
