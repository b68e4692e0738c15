"""A waste that takes a chain of cards, each one rank up or down, and the piles that feed it."""

from bot.engine.cards import ACE, KING, Card, Cards
from bot.engine.piles.columns import Column
from bot.engine.piles.spots import Spot
from bot.engine.piles.stock import Waste
from bot.engine.position import Pile, Position
from bot.text import Text


class UpOrDownWaste(Waste):
    """A waste that takes a card one rank up or down. If it `wraps`, king and ace are neighbours."""

    sign = ""
    takes_chains = True

    def __init__(self, x: float, y: float, *, wraps: bool) -> None:
        super().__init__(x, y, dealt=1)
        self.wraps = wraps

    def refuse_take(self, position: Position, cards: Cards) -> str | None:
        return Text("{card} is on the waste, and stays there.", card=cards[0])

    def refuse_put(self, position: Position, cards: Cards, source: Pile) -> str | None:
        card, top = cards[0], position[self][-1]
        gap = abs(card.rank - top.rank)
        if gap == KING - ACE:
            return None if self.wraps else Text("King and ace are not neighbours in this game.")
        return (
            None
            if gap == 1
            else Text("{card} is not one rank above or below {top}.", card=card, top=top)
        )

    def might_take(self, card: Card, onto: Card | None) -> bool:
        return onto is None or abs(card.rank - onto.rank) in (1, KING - ACE)

    def why_no_move(self, position: Position, card: Card, source: Pile) -> str:
        return self.refuse_put(position, (card,), source) or ""

    def describe_move(self, card: Card, onto: Card | None) -> str:
        return Text("Played {card} on {onto}.", card=card, onto=onto)

    def lesson_on_putting(self, onto: Card | None) -> str:
        if self.wraps:
            return Text(
                "Play a card one rank above or below the last one played. King and ace are "
                "neighbours."
            )
        return Text(
            "Play a card one rank above or below the last one played. King and ace are not "
            "neighbours."
        )


class GivesToWaste(Pile):
    takes_cards = False

    def refuse_put(self, position: Position, cards: Cards, source: Pile) -> str | None:
        return Text("Cards go only to the waste.")


class ChainSpot(GivesToWaste, Spot):
    pass


class ChainColumn(GivesToWaste, Column):
    leaves_slot = False

    def refuse_take(self, position: Position, cards: Cards) -> str | None:
        if cards[1:]:
            return Text("{card} is buried. Only a column's last card can be played.", card=cards[0])
        return None

    def lesson_on_taking(self, *, is_one_card: bool) -> str:
        return Text("Only a column's last card can be played.")
