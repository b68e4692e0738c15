"""The tableau of a game where nothing builds: rows of cards that overlap, or plain columns."""

from collections.abc import Sequence

from bot.engine.cards import Card, Cards
from bot.engine.pile_name import PileName
from bot.engine.piles.columns import Column
from bot.engine.position import Pile, Position
from bot.text import Text


class DealtColumn(Column):
    """A column that only gives up the cards that it was dealt, one at a time."""

    leaves_slot = False

    def builds(self, parent: Card, card: Card) -> bool:
        return False

    def refuse_take(self, position: Position, cards: Cards) -> str | None:
        if cards[1:]:
            return Text("{card} is buried. Only a column's last card can be played.", card=cards[0])
        return None

    def lesson_on_taking(self, *, is_one_card: bool) -> str:
        return Text("Only a column's last card can be played.")


class Spot(Pile):
    """A place for one card, which the cards in front of it cover."""

    leaves_slot = False
    has_sign_below = True
    # Spots are numbered from the left of their row.
    number: int
    covered_by: Sequence["Spot"]


def overlapping_rows(
    spot: type[Spot], kind: str, rows: Sequence[Sequence[float]], *, step: float, hidden: int = 0
) -> list[list[Spot]]:
    """Build rows of overlapping spots.

    `rows` gives each card's x, from the top row down. The first `hidden` rows are face down.

    A spot takes its sign from the left one of the spots that cover it. So only one spot with each
    sign can be free at a time, and a button for each card of the front row serves the whole game.
    """
    built: list[list[Spot]] = []
    in_front: list[Spot] = []
    for index, xs in reversed(list(enumerate(rows))):
        row = []
        for number, x in enumerate(xs, 1):
            covers = [other for other in in_front if abs(other.x - x) < 1]
            y, face_down = index * step, int(index < hidden)
            row.append(spot(x, y, dealt=1, face_down=face_down, covered_by=covers))
            row[-1].kind, row[-1].name, row[-1].number = kind, row_name(index + 1), number
            row[-1].sign = covers[0].sign if covers else str(number)
        built.insert(0, row)
        in_front = row
    return built


def row_name(number: int) -> PileName:
    return PileName(
        Text("row {number}", number=number),
        Text("Row {number}", number=number),
        key=f"row {number}",
    )
