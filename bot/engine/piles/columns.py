"""The columns of a tableau."""

from itertools import pairwise

from bot.engine.cards import SUITS, Card, Cards, deck_of, rank_label
from bot.engine.pile_name import PileName
from bot.engine.position import Fan, Pile, Position
from bot.text import Text
from bot.text.picture_text import PictureText


class Column(Pile):
    """A column that builds down in alternating colours, from which any ordered run can move."""

    kind: str = Text("Columns")
    fan = Fan.DOWN
    rule: str = Text("Columns build down in alternating colours.")
    run_rule: str = Text("Only a run going down in alternating colours moves together.")
    space_rule: str = Text("Any card can go on an empty column.")

    def __init__(
        self, number: int, *, dealt: int, face_down: int = 0, left: float = 0, y: float = 1
    ) -> None:
        super().__init__(left + number - 1, y, dealt=dealt, face_down=face_down)
        self.token = self.sign = str(number)
        self.name = PileName(
            Text("column {number}", number=number),
            Text("Column {number}", number=number),
            key=f"column {number}",
        )

    def builds(self, parent: Card, card: Card) -> bool:
        """Say whether `card` may be put on `parent`."""
        return parent.rank == card.rank + 1 and parent.red != card.red

    def joins(self, parent: Card, card: Card) -> bool:
        """Say whether the two cards are part of one ordered run."""
        return self.builds(parent, card)

    def place_quality(self, stack: Cards) -> int:
        """Rate the place of the last card in `stack`, in games where some places are better."""
        return 0

    def refuse_take(self, position: Position, cards: Cards) -> str | None:
        if all(map(self.joins, cards, cards[1:])):
            return None
        return Text("{card} is buried. {rule}", card=cards[0], rule=self.run_rule)

    def refuse_put(self, position: Position, cards: Cards, source: Pile) -> str | None:
        parent = position.top(self)
        if parent is None or self.builds(parent, cards[0]):
            return None
        return Text(
            "{card} cannot go on {parent}. {rule}", card=cards[0], parent=parent, rule=self.rule
        )

    def might_take(self, card: Card, onto: Card | None) -> bool:
        return onto is None or self.builds(onto, card)

    def why_no_move(self, position: Position, card: Card, source: Pile) -> str:
        match [parent for parent in deck_of(SUITS) if self.builds(parent, card)]:
            case []:
                if self.refuse_put(position.with_cards({self: ()}), (card,), source):
                    return ""
                return Text("{card} needs an empty column.", card=card)
            case [parent] if _lies_on(card, parent, source.face_up(position)):
                return ""
            case [parent]:
                return Text("{card} needs a free {parent}.", card=card, parent=parent)
            case [one, other]:
                return Text(
                    "{card} needs a free {one} or {other}.", card=card, one=one, other=other
                )
            case parents if len(parents) == len(SUITS) and parents[0].rank == parents[-1].rank:
                rank = rank_label(parents[0].rank)
                return Text("{card} needs a free {parent}.", card=card, parent=rank)
            case _:
                return Text("No free card takes {card}. {rule}", card=card, rule=self.rule)

    def placeholder(self, position: Position) -> str:
        return PictureText(Text("ANY"), "A–K")

    def lesson_on_putting(self, onto: Card | None) -> str:
        return self.rule if onto else self.space_rule

    def lesson_on_taking(self, *, is_one_card: bool) -> str:
        return "" if is_one_card else self.run_rule


def _lies_on(card: Card, parent: Card, cards: Cards) -> bool:
    return any(upper == card and lower.face == parent.face for lower, upper in pairwise(cards))
