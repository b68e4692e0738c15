"""Free cells and the reserve."""

from string import ascii_lowercase

from bot.engine.cards import Card, Cards
from bot.engine.pile_name import PileName
from bot.engine.piles.columns import Column
from bot.engine.position import Fan, Pile, Position
from bot.text import Plural, Text
from bot.text.picture_text import PictureText


class Cell(Pile):
    kind: str = Text("Free cells")
    token = "c"
    # Cells are a little under a card column apart, which leaves a gap before the next piles.
    pitch = 0.94
    takes_only_from_columns = False
    # If true, another cell may hold an equal card.
    has_twins = False

    def __init__(self, number: int) -> None:
        super().__init__((number - 1) * self.pitch, 0)
        # A small letter cannot be taken for an ace.
        self.sign = ascii_lowercase[number - 1]
        self.name = PileName(
            Text("cell {letter}", letter=self.sign),
            Text("Cell {letter}", letter=self.sign),
            key=f"cell {number}",
        )

    def first_like_it(self, position: Position) -> Pile:
        """Return the first cell that shows the same card. That one plays for them all."""
        if not (self.has_twins and (card := position.top(self))):
            return self
        tops = ((cell, position.top(cell)) for cell in position.piles(Cell))
        return next(cell for cell, top in tops if top and top.face == card.face)

    def refuse_take(self, position: Position, cards: Cards) -> str | None:
        if self.first_like_it(position) is not self:
            return Text("That card comes from the first cell that holds it.")
        return None

    def refuse_put(self, position: Position, cards: Cards, source: Pile) -> str | None:
        if isinstance(source, Cell):
            return Text("A card cannot move from one cell to another.")
        if self.takes_only_from_columns and not isinstance(source, Column):
            return Text("A cell takes a card only from a column.")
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
    """A reserve of one pile, which shows only its top card."""

    name = PileName(Text("the reserve"), Text("Reserve"), key="the reserve")
    kind: str = Text("Reserve")
    token, sign = "r", "R"
    rule: str = Text("You can play the top card of the reserve. The next card then turns up.")

    def __init__(self, dealt: int) -> None:
        super().__init__(0, 0, dealt=dealt, face_down=dealt - 1)

    def notes(self, position: Position) -> list[str]:
        return [cards_left(len(position[self]))] if position[self] else []

    def lesson_on_taking(self, *, is_one_card: bool) -> str:
        return self.rule


class OpenReserve(Reserve):
    """One of a reserve's several piles, which are all face up."""

    fan = Fan.DOWN
    leaves_slot = False
    rule = Text("You can play the last card of any pile of the reserve.")

    def __init__(self, number: int, dealt: int) -> None:
        super().__init__(dealt)
        self.dealt_face_down = 0
        self.token, self.sign = f"r{number}", f"R{number}"
        self.name = PileName(
            Text("reserve {number}", number=number),
            Text("Reserve {number}", number=number),
            key=f"reserve {number}",
        )

    def notes(self, position: Position) -> list[str]:
        return []


def cards_left(count: int) -> str:
    return PictureText(Plural("{count} left", "{count} left", count), str(count))
