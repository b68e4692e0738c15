"""Pyramid."""

from collections.abc import Iterator

from bot.engine.about import About, Family, Skill
from bot.engine.cards import KING, Card, Cards, rank_label
from bot.engine.game import Game
from bot.engine.guide import Guide
from bot.engine.moves import DRAW, Move, Transfer
from bot.engine.pile_name import PileName
from bot.engine.piles.homes import Home
from bot.engine.piles.spots import Spot, overlapping_rows
from bot.engine.piles.stock import TurningStock, Waste
from bot.engine.position import Fan, Pile, Position
from bot.engine.scoring import Award
from bot.text import Plural, Text

REMOVED = Award(Text("Pairs and kings"), 5)
ROWS = [
    Award(Text("Row of {size} cleared", size=size), points)
    for size, points in enumerate((500, 250, 150, 100, 75, 50, 25), 1)
]


class Pairing(Pile):
    """A pile whose top card pairs with a higher card that is moved onto it. Both then leave."""

    pairs = is_tapped_as_target = True

    def refuse_put(self, position: Position, cards: Cards, source: Pile) -> str | None:
        card, onto = cards[0], position.top(self)
        if onto is None:
            return Text("Cards leave in pairs that total 13. Only Draw puts one on the waste.")
        if (total := card.rank + onto.rank) != KING:
            return Text(
                "{card} and {partner} total {total}, not 13.", card=card, partner=onto, total=total
            )
        if card.rank < onto.rank:
            return Text("The higher card of a pair comes first.")
        return self.refuse_take(position, (onto,))

    def might_take(self, card: Card, onto: Card | None) -> bool:
        return onto is not None and card.rank + onto.rank == KING

    def why_no_move(self, position: Position, card: Card, source: Pile) -> str:
        return Text("{card} needs a free {parent}.", card=card, parent=rank_label(KING - card.rank))

    def label(self, card: str, onto: str) -> str:
        return f"{card} + {onto}"

    def describe_move(self, card: Card, onto: Card | None) -> str:
        return Text("Paired {card} and {partner}.", card=card, partner=onto)

    def lesson_on_putting(self, onto: Card | None) -> str:
        return Text(
            "Two uncovered cards leave if they total 13: an ace is 1, a jack 11, a queen 12."
        )


class PyramidSpot(Pairing, Spot):
    kind = Text("Pyramid")


class PairingWaste(Pairing, Waste):
    pass


class OpenStock(Pairing, TurningStock):
    sign = "S"

    def face_up(self, position: Position) -> Cards:
        return position[self][-1:]

    def lesson_on_taking(self, *, is_one_card: bool) -> str:
        return Text("The top card of the stock can be played too.")


class Discards(Home):
    name = PileName(Text("the discards"), Text("Discards"), key="the discards")
    kind = Text("Discards")
    fan, fan_limit = Fan.RIGHT, 2

    def describe_automatic(self, cards: str, count: int) -> str:
        return Plural("{cards} was removed.", "{cards} were removed.", count, cards=cards)

    def refuse_take(self, position: Position, cards: Cards) -> str | None:
        return Text("{card} has left the game.", card=cards[0])

    def refuse_put(self, position: Position, cards: Cards, source: Pile) -> str | None:
        return (
            None if cards[0].rank == KING else Text("Only a king can be removed without a partner.")
        )

    def label(self, card: str, onto: str) -> str:
        return Text("{card} alone", card=card)

    def describe_move(self, card: Card, onto: Card | None) -> str:
        return Text("Removed {card}.", card=card)

    def placeholder(self, position: Position) -> str:
        return "=13"

    def lesson_on_putting(self, onto: Card | None) -> str:
        return Text("A king counts 13, so it needs no partner.")


class Pyramid(Game):
    stock: OpenStock
    key, title = "pyramid", Text("Pyramid")
    aspect = 4 / 3
    won_by_clearing = True
    wins_differ_in_score = True
    about = About(Family.SHORT, 3, Skill.SOME, 67, names=("thirteen",))
    guide = Guide(
        name=Text("Pyramid"),
        goal=Text("Clear the pyramid, in pairs that total 13."),
        rules=[
            Text("An ace is 1, a jack 11 and a queen 12. A king is 13, so it needs no partner."),
            Text("Both cards must be free: uncovered, or on top of the stock or the waste."),
            Text("Draw puts the stock's top card on the waste. You have three passes."),
        ],
        scores=[REMOVED, *reversed(ROWS)],
        tips=[
            Text(
                "Pair within the pyramid first, and keep the stock for cards with no partner there."
            ),
            Text("Of two equal cards, take the one that uncovers more."),
            Text("A card cannot pair with one that it covers, so keep another partner for it."),
        ],
    )

    def __init__(self) -> None:
        waste = PairingWaste(1, 0)
        self.stock = OpenStock(0, 0, dealt=24, waste=waste, passes=3)
        self.discards = Discards(5.5, 0)
        rows = [[3 - row / 2 + n for n in range(row + 1)] for row in range(7)]
        self.tableau = overlapping_rows(PyramidSpot, rows, top=0, step=0.4)
        self.piles = [self.stock, waste, self.discards, *(s for row in self.tableau for s in row)]
        self.extras = {"stock": self.stock}

    def settle(self, position: Position, move: Move) -> Position:
        if move is DRAW or not (move.target.pairs and move.onto):
            return position
        return position.shift(move.onto, move.target, self.discards)

    def awards(self, before: Position, move: Move, after: Position) -> Iterator[Award]:
        if move is not DRAW:
            yield REMOVED
            for row, award in zip(self.tableau, ROWS, strict=True):
                if any(before[spot] for spot in row) and not any(after[spot] for spot in row):
                    yield award

    def is_safe(self, position: Position, move: Transfer) -> bool:
        # A king pairs with nothing, so removing it can only free other cards.
        return True
