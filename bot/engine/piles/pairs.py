"""Piles whose cards leave in pairs, and the discards that they go to."""

from bot.engine.cards import KING, Card, Cards, rank_label
from bot.engine.moves import is_named_first
from bot.engine.pile_name import PileName
from bot.engine.piles.cells import OpenReserve
from bot.engine.piles.homes import Home
from bot.engine.piles.spots import DealtColumn, Spot
from bot.engine.piles.stock import TurningStock, Waste
from bot.engine.position import Fan, Pile, Position
from bot.engine.removal_rules import RemovalRules
from bot.text import Plural, Text
from bot.text.picture_text import PictureText


class Pairing(Pile):
    """A pile whose top card pairs with a card that is moved onto it. Both then leave.

    A pair is one move, so of its two cards only the one that is named first can be moved.
    """

    rules: RemovalRules
    pairs = is_tapped_as_target = True

    def refuse_put(self, position: Position, cards: Cards, source: Pile) -> str | None:
        card, onto = cards[0], position.top(self)
        if onto is None:
            return self._why_no_card_stays()
        if not self.rules.matches(card, onto):
            return self._why_no_pair(card, onto)
        if not is_named_first(card, onto):
            return Text("The higher card of a pair comes first.")
        return self.refuse_take(position, (onto,))

    def _why_no_card_stays(self) -> str:
        return Text("Cards leave in pairs, and no card can move to an empty place.")

    def _why_no_pair(self, card: Card, partner: Card) -> str:
        if not self.rules.total:
            return Text("{card} and {partner} are not of one rank.", card=card, partner=partner)
        return Text(
            "{card} and {partner} total {total}, not {wanted}.",
            card=card,
            partner=partner,
            total=card.rank + partner.rank,
            wanted=self.rules.total,
        )

    def might_take(self, card: Card, onto: Card | None) -> bool:
        return onto is not None and self.rules.matches(card, onto)

    def why_no_move(self, position: Position, card: Card, source: Pile) -> str:
        partner = rank_label(self.rules.partner_rank(card))
        return Text("{card} needs a free {parent}.", card=card, parent=partner)

    def label(self, card: str, onto: str) -> str:
        return f"{card} + {onto}"

    def describe_move(self, card: Card, onto: Card | None) -> str:
        return Text("Paired {card} and {partner}.", card=card, partner=onto)

    def lesson_on_putting(self, onto: Card | None) -> str:
        if not self.rules.total:
            return Text("Two uncovered cards leave if they are of one rank.")
        return Text(
            "Two uncovered cards leave if they total {total}: an ace is 1, a jack 11, a queen 12.",
            total=self.rules.total,
        )


class PairingSpot(Pairing, Spot):
    pass


class PairingColumn(Pairing, DealtColumn):
    pass


class PairingReserve(Pairing, OpenReserve):
    pass


class PairingWaste(Pairing, Waste):
    def _why_no_card_stays(self) -> str:
        if not self.rules.total:
            return super()._why_no_card_stays()
        return Text(
            "Cards leave in pairs that total {total}. Only Draw puts one on the waste.",
            total=self.rules.total,
        )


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


class PairDiscards(Discards):
    rules: RemovalRules

    def refuse_put(self, position: Position, cards: Cards, source: Pile) -> str | None:
        if self.rules.leaves_alone(cards[0]):
            return None
        if self.rules.total == KING:
            return Text("Only a king can be removed without a partner.")
        return Text("No card can be removed without a partner.")

    def label(self, card: str, onto: str) -> str:
        return Text("{card} alone", card=card)

    def describe_move(self, card: Card, onto: Card | None) -> str:
        return Text("Removed {card}.", card=card)

    def placeholder(self, position: Position) -> str:
        return f"={self.rules.total}" if self.rules.total else PictureText(Text("PAIRS"), "A=A")

    def lesson_on_putting(self, onto: Card | None) -> str:
        return Text("A king counts 13, so it needs no partner.")
