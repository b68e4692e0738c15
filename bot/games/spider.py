"""Spider, with one, two or four suits."""

from collections.abc import Iterator

from bot.engine.about import About, Family, Skill
from bot.engine.cards import KING, SUIT_NAMES, deck_of
from bot.engine.column_rules import Builds, Fills, Lifts, Rules, column_type
from bot.engine.game import Game
from bot.engine.guide import Guide
from bot.engine.moves import Move
from bot.engine.piles.homes import FinishedRuns
from bot.engine.piles.stock import DealingStock
from bot.engine.position import Position
from bot.engine.scoring import Award
from bot.text import Text, series

START = Award(Text("To start with"), 500)
MOVE = Award(Text("Moves and deals"), -1)
RUN = Award(Text("Finished runs"), 100)


SpiderColumn = column_type(Rules(Builds.ANY_SUIT, Lifts.RUN_IN_SUIT, Fills.ANY_CARD))


class Spider(Game):
    stock: DealingStock
    opening = (START,)
    card_shape = 1.6
    wins_differ_in_score = True
    guide = Guide(
        name=Text("Spider"),
        goal=Text("Build eight runs from king to ace, each in one suit. A finished run leaves."),
        rules=[
            Text(
                "A card goes on the next higher rank of any suit. Anything can start an empty "
                "column."
            ),
            Text("Only a run going down in one suit moves together."),
            Text(
                "Deal puts a card on every column, and you can deal five times. No column may "
                "be empty when you deal, unless fewer than ten cards are on the table."
            ),
            Text("Cards repeat, so a move gives their columns: 7♠ (3) is the one in column 3."),
        ],
        scores=[START, MOVE, RUN],
        tips=[
            Text("Learn on one suit. Two are hard, and four are very hard."),
            Text("Build in suit when you can, and otherwise from the high cards down."),
            Text("Work to empty a column, and use it to sort the others."),
            Text("Make every useful move before you deal."),
        ],
    )

    def __init__(self, key: str, title: str, *, suits: str) -> None:
        self.key, self.title = key, title
        self.particulars = Text("104 cards: {suits}.", suits=series(map(SUIT_NAMES.get, suits)))
        count = len(suits)
        names = (f"spider {count}", f"{count} suit spider", *(["spider"] if count == 1 else []))
        self.about = About(Family.SPIDER, 8 + 3 * count, Skill.MUCH, 99, names=names)
        self.has_easy_deals = len(suits) == 1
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
        return self.runs.describe_finished(before, after)
