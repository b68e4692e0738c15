"""Piles whose cards leave in pairs, and the discards that they go to."""

from bot.engine.cards import KING, Card, Cards, rank_label
from bot.engine.pile_name import PileName
from bot.engine.piles.homes import Home
from bot.engine.piles.spots import Spot
from bot.engine.piles.stock import TurningStock, Waste
from bot.engine.position import Fan, Pile, Position
from bot.text import Plural, Text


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


class PairingSpot(Pairing, Spot):
    pass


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
