"""The stock, the waste, and what `draw` does to them."""

from dataclasses import replace

from bot.engine.cards import Cards
from bot.engine.piles import Fan, Pile
from bot.engine.position import Position


class Waste(Pile):
    name = "the waste"
    token = "w"
    label = "Waste"
    fan = Fan.RIGHT

    def __init__(self, x: float, y: float, *, dealt: int = 0, fan_limit: int = 1) -> None:
        super().__init__(x, y, dealt=dealt)
        self.fan_limit = fan_limit


class Stock(Pile):
    """Turns `turn` cards at a time onto its targets, for `passes` passes (None: no limit)."""

    name = "the stock"

    def __init__(
        self, x: float, y: float, *, dealt: int, waste: Pile, turn: int = 1, passes: int | None = 1
    ) -> None:
        super().__init__(x, y, dealt=dealt)
        self.waste = waste
        self.turn = turn
        self.passes = passes

    def face_up(self, position: Position) -> Cards:
        return ()

    def recycles_left(self, position: Position) -> int | None:
        return None if self.passes is None else self.passes - 1 - position.recycles

    def can_recycle(self, position: Position) -> bool:
        """Whether the next draw turns the waste over."""
        return (
            not position[self] and bool(position[self.waste]) and self.recycles_left(position) != 0
        )

    def refuse_draw(self, position: Position) -> str | None:
        if position[self] or self.can_recycle(position):
            return None
        if self.passes != 1 and position[self.waste]:
            return f"The stock is empty, and all {self.passes} passes are used."
        return "The stock is empty."

    def draw(self, position: Position) -> Position:
        stock, waste = position[self], position[self.waste]
        if not stock:
            recycled = position.with_cards({self: waste[::-1], self.waste: ()})
            return replace(recycled, recycles=position.recycles + 1)
        turned = stock[-self.turn :][::-1]
        return position.with_cards({self: stock[: -self.turn], self.waste: waste + turned})
