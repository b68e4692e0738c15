"""Spider, with one, two or four suits."""

from collections.abc import Iterator
from itertools import pairwise, takewhile

from bot.engine.cards import KING, SUIT_NAMES, Card, Cards, deck_of
from bot.engine.game import Game
from bot.engine.guide import Guide
from bot.engine.moves import Move
from bot.engine.piles import Column, FinishedRuns
from bot.engine.position import Award, Position
from bot.engine.stock import DealingStock

START = Award("To start with", 500)
MOVE = Award("Moves and deals", -1)
RUN = Award("Finished runs", 100)


class SpiderColumn(Column):
    rule = "A card goes on the next higher rank, of any suit"
    run_rule = "Only a run going down in one suit moves together"

    def builds(self, parent: Card, card: Card) -> bool:
        return parent.rank == card.rank + 1

    def joins(self, parent: Card, card: Card) -> bool:
        return parent.rank == card.rank + 1 and parent.suit == card.suit

    def appeal(self, stack: Cards) -> int:
        return len(list(takewhile(lambda pair: self.joins(*pair), list(pairwise(stack))[::-1])))


class Spider(Game):
    stock: DealingStock
    opening = (START,)
    button_rows = 2
    wins_differ_in_score = True
    guide = Guide(
        name="Spider",
        goal="Build eight runs from king to ace, each in one suit. A finished run leaves.",
        rules=[
            "A card goes on the next higher rank of any suit. Anything can start an empty column.",
            "Only a run going down in one suit moves together.",
            "Deal, five times a game, puts a card on every column. None may be empty, unless fewer "
            "than ten cards are on the table.",
            "Cards repeat, so buttons give their columns: 7♠ (3) is the one in column 3.",
        ],
        scores=[START, MOVE, RUN],
        tips=[
            "Learn on one suit. Two are hard, and four are very hard.",
            "Build in suit when you can, and otherwise from the high cards down.",
            "Work to empty a column, and use it to sort the others.",
            "Make every useful move before you deal.",
        ],
    )

    def __init__(self, key: str, title: str, *, suits: str) -> None:
        self.key, self.title = key, title
        self.particulars = f"104 cards: {', '.join(SUIT_NAMES[suit] for suit in suits)}."
        self.deck = deck_of(suits * (8 // len(suits)))
        self.stock, self.runs = DealingStock(0, 0, dealt=50), FinishedRuns(5, 0)
        sizes = enumerate([6] * 4 + [5] * 6, 1)
        self.columns = [SpiderColumn(n, dealt=size, face_down=size - 1) for n, size in sizes]
        self.piles = [self.stock, self.runs, *self.columns]
        self.tableau = [[column] for column in self.columns]
        self.extras = {"stock": self.stock}

    def settle(self, position: Position, move: Move) -> Position:
        return self.runs.collect(position)

    def awards(self, before: Position, move: Move, after: Position) -> Iterator[Award]:
        yield MOVE
        yield RUN.times((self.cards_home(after) - self.cards_home(before)) // KING)

    def remark(self, before: Position, after: Position) -> str:
        finished = self.cards_home(after) // KING
        return f"Run {finished} of 8 is finished." if after[self.runs] != before[self.runs] else ""
