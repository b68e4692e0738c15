"""Golf."""

from collections.abc import Iterator

from bot.engine.about import About, Family, Skill
from bot.engine.cards import Cards
from bot.engine.game import Game
from bot.engine.guide import Guide
from bot.engine.moves import DRAW, Move
from bot.engine.piles.columns import Column
from bot.engine.piles.stock import TurningStock, UpOrDownWaste
from bot.engine.position import Pile, Position
from bot.engine.scoring import Award
from bot.text import Text

CLEARED = Award(Text("Cards cleared"), 10)


class GolfColumn(Column):
    leaves_slot = False

    takes_cards = False

    def refuse_take(self, position: Position, cards: Cards) -> str | None:
        if cards[1:]:
            return Text("{card} is buried. Only a column's last card can be played.", card=cards[0])
        return None

    def refuse_put(self, position: Position, cards: Cards, source: Pile) -> str | None:
        return Text("Cards go only to the waste.")

    def lesson_on_taking(self, *, is_one_card: bool) -> str:
        return Text("Only a column's last card can be played.")


class Golf(Game):
    key, title = "golf", Text("Golf")
    aspect = 3 / 2
    won_by_clearing = True
    has_easy_deals = False
    about = About(Family.SHORT, 2, Skill.SOME, 45)
    guide = Guide(
        name=Text("Golf"),
        goal=Text("Clear the columns onto the waste."),
        rules=[
            Text(
                "You can play a column's last card if it is one rank above or below the "
                "waste's top card. Suits do not matter."
            ),
            Text("King and ace are not neighbours, but a queen may go on a king."),
            Text("Draw turns one card, and there is only one pass."),
        ],
        scores=[CLEARED],
        tips=[
            Text("Before you play, trace the longest chain that you can see."),
            Text(
                "A king can be played only on a queen, and an ace only on a two, so use queens "
                "and twos with care."
            ),
            Text("Shorten the columns evenly, to keep more cards in play."),
        ],
    )

    def __init__(self) -> None:
        waste = UpOrDownWaste(3.5, 2.15, wraps=False)
        self.stock = TurningStock(2.5, 2.15, dealt=16, waste=waste)
        columns = [GolfColumn(n, dealt=5, y=0.15) for n in range(1, 8)]
        self.piles = [*columns, self.stock, waste]
        self.tableau = [[column] for column in columns]
        self.extras = {"waste": waste, "stock": self.stock}

    def awards(self, before: Position, move: Move, after: Position) -> Iterator[Award]:
        if move is not DRAW:
            yield CLEARED
