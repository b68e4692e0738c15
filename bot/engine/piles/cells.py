"""Free cells and the reserve."""

from string import ascii_lowercase

from bot.engine.cards import Card, Cards
from bot.engine.pile_name import PileName
from bot.engine.piles.columns import Column
from bot.engine.position import Pile, Position
from bot.text import Plural, Text, joined
from bot.text.picture_text import PictureText


class Cell(Pile):
    kind: str = Text("Free cells")
    token = "c"
    # Cells are a little under a card column apart, which leaves a gap before the next piles.
    pitch = 0.94

    def __init__(self, number: int) -> None:
        super().__init__((number - 1) * self.pitch, 0)
        # A small letter cannot be taken for an ace.
        self.sign = ascii_lowercase[number - 1]
        self.name = PileName(
            Text("cell {letter}", letter=self.sign),
            Text("Cell {letter}", letter=self.sign),
            key=f"cell {number}",
        )

    def refuse_put(self, position: Position, cards: Cards, source: Pile) -> str | None:
        if isinstance(source, Cell):
            return Text("A card cannot move from one cell to another.")
        if len(cards) > 1:
            return Text(
                "A cell holds one card, and {rider} lies on {card}.", rider=cards[1], card=cards[0]
            )
        free = position.empty(Cell)
        if not free:
            return Text("Every cell is taken.")
        if self is not free[0]:
            return Text("A cell holds one card. Cards always go to the first free cell.")
        return None

    def label(self, card: str, onto: str) -> str:
        return Text("{card} → Cell", card=card)

    def placeholder(self, position: Position) -> str:
        return PictureText(Text("CELL"), "[ ]")

    def lesson_on_putting(self, onto: Card | None) -> str:
        return Text("A cell can hold any one card.")

    def lesson_on_taking(self, *, is_one_card: bool) -> str:
        return Text("A card leaves its cell for a column or for home.")


class Reserve(Pile):
    name = PileName(Text("the reserve"), Text("Reserve"), key="the reserve")
    kind: str = Text("Reserve")
    sign = "R"

    def __init__(self, dealt: int) -> None:
        super().__init__(0, 0, dealt=dealt, face_down=dealt - 1)

    def fill_space(self, position: Position) -> Position:
        """Move the top card to an empty column, if there is one."""
        if (card := position.top(self)) and (empty := position.empty(Column)):
            return position.shift(card, self, empty[0])
        return position

    def describe_filled(self, before: Position, after: Position) -> str:
        starts = [(column, after[column][0]) for column in after.piles(Column) if after[column]]
        filled = [(column, card) for column, card in starts if card in before[self]]
        return joined(
            " ",
            (Text("{card} filled {pile}.", card=card, pile=column.name) for column, card in filled),
        )

    def notes(self, position: Position) -> list[str]:
        return [cards_left(len(position[self]))] if position[self] else []

    def lesson_on_taking(self, *, is_one_card: bool) -> str:
        return Text("You can play the top card of the reserve. The next card then turns up.")


def cards_left(count: int) -> str:
    return PictureText(Plural("{count} left", "{count} left", count), str(count))
