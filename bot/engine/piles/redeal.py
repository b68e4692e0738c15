"""The redeal of games such as Cruel, which takes the place of a stock."""

from dataclasses import replace

from bot.engine.cards import Cards
from bot.engine.column_rules import REDEALT_SIZE
from bot.engine.pile_name import PileName
from bot.engine.piles.cells import cards_left
from bot.engine.piles.columns import Column
from bot.engine.piles.stock import Stock
from bot.engine.position import Pile, Position
from bot.text import Plural, Text


class Redeal(Stock):
    """A stock that never holds a card. Its `recycles` are the redeals."""

    name = PileName(Text("the redeal"), Text("Redeal"), key="the redeal")
    kind = action = Text("Redeal")
    rule = Text(
        "Redeal gathers the columns from the left, each from its last card back, and lays the "
        "cards out again in fours. Nothing is shuffled."
    )

    def __init__(self, limit: int | None) -> None:
        super().__init__(0, 0)
        self.passes = None if limit is None else limit + 1
        self.when_empty = Text("no limit") if limit is None else ""

    def can_recycle(self, position: Position) -> bool:
        return self.recycles_left(position) != 0

    def refuse_draw(self, position: Position) -> str | None:
        if not self.can_recycle(position):
            return Text("No redeal is left.")
        if all(position[column] == cards for column, cards in _in_fours(position).items()):
            return Text("A redeal would change nothing. Move a card first.")
        return None

    def draw(self, position: Position) -> Position:
        return replace(position.with_cards(_in_fours(position)), recycles=position.recycles + 1)

    def narrate(self, draws: int, after: Position) -> str:
        return Text("Redealt the columns.")

    def describe_pass(self, position: Position) -> str:
        left = self.recycles_left(position)
        return "" if left is None else Plural("{count} redeal left", "{count} redeals left", left)

    def lesson_on_drawing(self, position: Position) -> str:
        return self.rule

    def notes(self, position: Position) -> list[str]:
        left = self.recycles_left(position)
        return [] if left is None else [cards_left(left)]


def _in_fours(position: Position) -> dict[Pile, Cards]:
    columns = position.piles(Column)
    gathered = tuple(card for column in columns for card in reversed(position[column]))
    return {
        column: gathered[index * REDEALT_SIZE : (index + 1) * REDEALT_SIZE][::-1]
        for index, column in enumerate(columns)
    }
