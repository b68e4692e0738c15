"""A waste that takes a chain of cards, each one rank up or down, and the piles that feed it."""

from bot.engine.cards import ACE, KING, Card, Cards
from bot.engine.piles.cells import Cell
from bot.engine.piles.spots import DealtColumn, Spot
from bot.engine.piles.stock import Waste
from bot.engine.position import Pile, Position
from bot.engine.removal_rules import RemovalRules
from bot.text import Text
from bot.text.picture_text import PictureText


class UpOrDownWaste(Waste):
    """A waste that takes a card one rank up or down, or any card while it is empty."""

    rules: RemovalRules
    sign = ""
    takes_chains = True

    @property
    def wraps(self) -> bool:
        return self.rules.wraps

    def refuse_take(self, position: Position, cards: Cards) -> str | None:
        return Text("{card} is on the waste, and stays there.", card=cards[0])

    def refuse_put(self, position: Position, cards: Cards, source: Pile) -> str | None:
        card, top = cards[0], position.top(self)
        if top is None or self.rules.matches(card, top):
            return None
        if {card.rank, top.rank} == {KING, ACE}:
            return Text("King and ace are not neighbours in this game.")
        return Text("{card} is not one rank above or below {top}.", card=card, top=top)

    def might_take(self, card: Card, onto: Card | None) -> bool:
        return onto is None or self.rules.matches(card, onto)

    def why_no_move(self, position: Position, card: Card, source: Pile) -> str:
        return self.refuse_put(position, (card,), source) or ""

    def label(self, card: str, onto: str) -> str:
        return super().label(card, onto) if onto else Text("{card} → Waste", card=card)

    def describe_move(self, card: Card, onto: Card | None) -> str:
        if onto is None:
            return super().describe_move(card, onto)
        return Text("Played {card} on {onto}.", card=card, onto=onto)

    def placeholder(self, position: Position) -> str:
        return PictureText(Text("ANY"), "A–K")

    def lesson_on_putting(self, onto: Card | None) -> str:
        if onto is None:
            return Text("Any free card can start the waste.")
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
        if position.piles(Cell):
            return Text("Cards go only to the waste or to a cell.")
        return Text("Cards go only to the waste.")


class ChainSpot(GivesToWaste, Spot):
    pass


class ChainColumn(GivesToWaste, DealtColumn):
    pass


class ChainCell(Cell):
    def lesson_on_taking(self, *, is_one_card: bool) -> str:
        return Text("A card leaves its cell only for the waste.")
