"""Klondike, with standard or Vegas scoring."""

from collections.abc import Iterator

from bot.engine.game import Game, turned_up
from bot.engine.guide import Guide
from bot.engine.moves import DRAW, Move, Transfer
from bot.engine.piles import FOUNDATION_SUITS, Foundation, KingColumn
from bot.engine.position import Award, Position
from bot.engine.safety import children_can_follow
from bot.engine.stock import TurningStock, Waste

HOME = Award("Cards sent home", 10)
FROM_WASTE = Award("Waste cards to a column", 5)
TURNED_UP = Award("Cards turned up", 5)
TAKEN_DOWN = Award("Cards taken down", -15)
RECYCLE = Award("Recycles when turning three", -20)

DECK = Award("The deck", -52)
PAYOUT = Award("Cards home", 5)


class Klondike(Game):
    stock: TurningStock
    wins_differ_in_score = True
    guide = Guide(
        name="Klondike",
        goal="Send all 52 cards home to the foundations, each suit from ace to king.",
        rules=[
            "Columns build down in alternating colours: a red 7 goes on a black 8.",
            "A face-up card moves with all that lies on it. An uncovered card turns up.",
            "Only a king can start an empty column.",
            "Draw turns the stock onto the waste, whose top card plays. When the stock runs out, "
            "Draw turns the waste over for another pass, if one is left.",
            "A card at home may come back down.",
        ],
        scores=[HOME, FROM_WASTE, TURNED_UP, TAKEN_DOWN, RECYCLE],
        tips=[
            "Learn on turn one.",
            "Send aces and twos home.",
            "Prefer moves that turn a card up.",
            "Dig into the longest face-down columns first.",
            "Empty a column only with a king ready.",
        ],
        asides={
            "Turn one or three": "Turning one, every card of the stock comes by. Turning three, "
            "only every third does, until playing one shifts the groups for the next pass.",
            "Vegas": "Turn three, with one pass or three. You pay $52 for the deck, and get $5 for "
            "each card home, so eleven make a profit. It is only a score: nothing is staked.",
            "Against FreeCell": "FreeCell shows every card and has no stock, so nearly every deal "
            "can be won by planning. Klondike hides most, and some deals cannot be won at all.",
        },
    )

    def __init__(self, key: str, title: str, *, turn: int, passes: int | None = None) -> None:
        self.key, self.title = key, title
        limit = {None: "any number of passes", 1: "one pass", 3: "three passes"}[passes]
        self.particulars = f"Draw turns {'one card' if turn == 1 else 'three cards'}, for {limit}."
        self.waste = Waste(1, 0, fan_limit=turn)
        self.stock = TurningStock(0, 0, dealt=24, waste=self.waste, turn=turn, passes=passes)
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
        return children_can_follow(self, position, move)


class Vegas(Klondike):
    guide = Klondike.guide._replace(scores=[DECK, PAYOUT])
    opening = (DECK,)
    for_stakes = True
    wins_differ_in_score = False

    def awards(self, before: Position, move: Move, after: Position) -> Iterator[Award]:
        yield PAYOUT.times(self.cards_home(after) - self.cards_home(before))
