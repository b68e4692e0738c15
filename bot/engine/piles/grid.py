"""A grid of single cards, whose pairs must touch, and the stock that closes it up."""

from collections.abc import Sequence

from bot.engine.cards import Card, Cards, rank_label
from bot.engine.piles.pairs import Pairing
from bot.engine.piles.spots import row_name
from bot.engine.piles.stock import Stock
from bot.engine.position import Pile, Position
from bot.text import Text

SIDE = 5


class GridPlace(Pairing):
    kind: str = Text("Grid")
    when_empty = Text("gap")
    # These are the places next to this one, at a side or a corner.
    touches: Sequence[Pile]

    @property
    def swap_key(self) -> object:
        return self

    def refuse_put(self, position: Position, cards: Cards, source: Pile) -> str | None:
        if reason := super().refuse_put(position, cards, source):
            return reason
        if source in self.touches:
            return None
        return Text("{card} and {partner} do not touch.", card=cards[0], partner=position.top(self))

    def why_no_move(self, position: Position, card: Card, source: Pile) -> str:
        partner = rank_label(self.rules.partner_rank(card))
        return Text("No {rank} touches {card}.", rank=partner, card=card)

    def lesson_on_taking(self, *, is_one_card: bool) -> str:
        return Text("The two cards must touch, at a side or a corner.")


def grid_rows() -> list[list[GridPlace]]:
    places = {(x, y): GridPlace(x, y, dealt=1) for y in range(SIDE) for x in range(SIDE)}
    for (x, y), place in places.items():
        place.name = row_name(y + 1)
        place.touches = [p for (a, b), p in places.items() if max(abs(a - x), abs(b - y)) == 1]
    return [[places[x, y] for x in range(SIDE)] for y in range(SIDE)]


class ClosingStock(Stock):
    """A stock whose draw closes the grid's gaps, and fills the places that are left at its end."""

    action = Text("Deal")

    def refuse_draw(self, position: Position) -> str | None:
        if self.draw(position).cards != position.cards:
            return None
        if position[self]:
            return Text("The grid is full, so there is no room to deal.")
        return Text("The stock is empty, and there is no gap to close.")

    def draw(self, position: Position) -> Position:
        places = position.piles(GridPlace)
        cards = (*(card for place in places for card in position[place]), *position[self][::-1])
        filled = {place: cards[index : index + 1] for index, place in enumerate(places)}
        return position.with_cards({**filled, self: cards[len(places) :][::-1]})

    def narrate(self, draws: int, after: Position) -> str:
        return Text("Closed up the grid.")

    def lesson_on_drawing(self, position: Position) -> str:
        return Text("Deal slides the cards towards the top left, and adds new ones after them.")
