"""Rows of single cards, where a gap takes the card that follows its left neighbour."""

from __future__ import annotations

from bot.engine.cards import KING, Card, Cards, rank_label
from bot.engine.piles.spots import row_name
from bot.engine.position import Pile, Position
from bot.text import Text

FIRST_RANK = 2


class RowPlace(Pile):
    kind: str = Text("Rows")
    when_empty = Text("gap")
    is_tapped_as_target = has_sign_below = True

    def __init__(self, row: int, x: float, y: float, left: RowPlace | None) -> None:
        super().__init__(x, y, dealt=1)
        self.name, self.token, self.left = row_name(row), str(row), left

    @property
    def swap_key(self) -> object:
        return self

    def follower(self, position: Position) -> Card | None:
        """Return the one card that fits here, or None at a row's start or after a king or gap."""
        left = self.left and position.top(self.left)
        return Card(left.rank + 1, left.suit) if left and left.rank != KING else None

    def refuse_put(self, position: Position, cards: Cards, source: Pile) -> str | None:
        if position[self]:
            return Text("There is no gap in {row}.", row=self.name)
        fits = cards[0] == self.follower(position) if self.left else cards[0].rank == FIRST_RANK
        if not fits:
            return Text("No gap in {row} takes {card}.", row=self.name, card=cards[0])
        return None

    def might_take(self, card: Card, onto: Card | None) -> bool:
        return onto is None

    def why_empty(self) -> str:
        return Text("Nothing can follow a king or a gap.")

    def label(self, card: str, onto: str) -> str:
        return Text("{card} → Row {number}", card=card, number=self.token)

    def placeholder(self, position: Position) -> str:
        if not self.left:
            return str(FIRST_RANK)
        follower = self.follower(position)
        return rank_label(follower.rank) if follower else ""

    def placeholder_suit(self, position: Position) -> str:
        follower = self.follower(position)
        return follower.suit if follower else ""

    def lesson_on_putting(self, onto: Card | None) -> str:
        if self.left:
            return Text(
                "Look at the card to the left of a gap. The next higher card of that suit can "
                "fill the gap."
            )
        return Text("Any 2 can fill a gap at the start of a row.")

    def lesson_on_taking(self, *, is_one_card: bool) -> str:
        return Text("Each move leaves a new gap. A gap after a king cannot be filled.")
