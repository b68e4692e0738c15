"""Klondike, with standard or Vegas scoring."""

from collections.abc import Iterator

from bot.engine.game import Game, turned_up
from bot.engine.moves import DRAW, Move, Transfer
from bot.engine.piles import FOUNDATION_SUITS, Foundation, KingColumn
from bot.engine.position import Award, Position
from bot.engine.safety import children_can_follow
from bot.engine.stock import Stock, Waste

HOME = Award("Cards sent home", 10)
FROM_WASTE = Award("Waste cards to a column", 5)
TURNED_UP = Award("Cards turned up", 5)
TAKEN_DOWN = Award("Cards taken down", -15)
RECYCLE = Award("Recycles", -20)

DECK = Award("The deck", -52)
PAYOUT = Award("Cards home", 5)


class Klondike(Game):
    stock: Stock

    def __init__(self, key: str, title: str, *, turn: int, passes: int | None = None) -> None:
        self.key, self.title = key, title
        self.waste = Waste(1, 0, fan_limit=turn)
        self.stock = Stock(0, 0, dealt=24, waste=self.waste, turn=turn, passes=passes)
        homes = [Foundation(x, suit, gives_back=True) for x, suit in enumerate(FOUNDATION_SUITS, 3)]
        columns = [KingColumn(n, dealt=n, face_down=n - 1) for n in range(1, 8)]
        self.piles = [self.stock, self.waste, *homes, *columns]
        self.tableau = [[column] for column in columns]
        self.extras = {"stock": self.stock}

    def awards(self, before: Position, move: Move, after: Position) -> Iterator[Award]:
        if move is DRAW:
            if after.recycles > before.recycles and self.stock.turn > 1:
                yield RECYCLE
        elif move.target in self.homes:
            yield HOME
        elif move.source is self.waste:
            yield FROM_WASTE
        elif move.source in self.homes:
            yield TAKEN_DOWN
        yield TURNED_UP.times(len(turned_up(before, after)))

    def is_safe(self, position: Position, move: Transfer) -> bool:
        # Taking a card from a waste turned in threes regroups every later pass.
        if move.source is self.waste and self.stock.turn > 1:
            return False
        return children_can_follow(self, position, move.card)


class Vegas(Klondike):
    opening = (DECK,)
    for_stakes = True

    def awards(self, before: Position, move: Move, after: Position) -> Iterator[Award]:
        yield PAYOUT.times(self.cards_home(after) - self.cards_home(before))
