"""The stock, the waste, and what `draw` does to them."""

from dataclasses import replace

from bot.engine.cards import KING, UNSEEN, Cards
from bot.engine.moves import UNSEEN_CARD
from bot.engine.pile_name import PileName
from bot.engine.piles.cells import Reserve
from bot.engine.piles.columns import Column
from bot.engine.piles.homes import FinishedRuns
from bot.engine.position import Fan, Pile, Position
from bot.text import Plural, Text
from bot.text.picture_text import PictureText


class Waste(Pile):
    name = PileName(Text("the waste"), Text("Waste"), key="the waste")
    kind: str = Text("Waste")
    token, sign = "w", "W"
    fan = Fan.RIGHT

    def __init__(self, x: float, y: float, *, dealt: int = 0, fan_limit: int = 1) -> None:
        super().__init__(x, y, dealt=dealt)
        self.fan_limit = fan_limit

    def lesson_on_taking(self, *, is_one_card: bool) -> str:
        return Text("The top card of the waste can be played.")


class Stock(Pile):
    """The pile that `draw` acts on."""

    name = PileName(Text("the stock"), Text("Stock"), key="the stock")
    kind: str = Text("Stock")
    # This is the label of the stock's button.
    action: str = Text("Draw")
    waste: Pile | None = None
    # None means that there is no limit.
    passes: int | None = 1
    # If true, every card that is drawn past can be drawn to again later.
    comes_round_again = False

    def face_up(self, position: Position) -> Cards:
        return ()

    def recycles_left(self, position: Position) -> int | None:
        return None if self.passes is None else self.passes - 1 - position.recycles

    def can_recycle(self, position: Position) -> bool:
        """Say whether the next draw turns the waste over."""
        return False

    def describe_pass(self, position: Position) -> str:
        """Say which pass this is, unless that is of no interest."""
        number = position.recycles + 1
        if self.passes is None:
            return Text("pass {number}", number=number) if number > 1 else ""
        of_several = Text("pass {number} of {passes}", number=number, passes=self.passes)
        return of_several if self.passes > 1 else ""

    def refuse_draw(self, position: Position) -> str | None:
        return None if position[self] else Text("The stock is empty.")

    def draw(self, position: Position) -> Position:
        raise NotImplementedError

    def narrate(self, draws: int, after: Position) -> str:
        raise NotImplementedError

    def lesson_on_drawing(self, position: Position) -> str:
        """Return what the lesson says at the first draw of this kind."""
        return ""


class TurningStock(Stock):
    """A stock that turns `turn` cards at a time onto a waste, and recycles it for the next pass."""

    waste: Pile

    def __init__(
        self, x: float, y: float, *, dealt: int, waste: Pile, turn: int = 1, passes: int | None = 1
    ) -> None:
        super().__init__(x, y, dealt=dealt)
        self.waste, self.turn, self.passes = waste, turn, passes
        self.comes_round_again = turn == 1 and passes is None

    def can_recycle(self, position: Position) -> bool:
        return (
            not position[self] and bool(position[self.waste]) and self.recycles_left(position) != 0
        )

    def refuse_draw(self, position: Position) -> str | None:
        if self.can_recycle(position):
            return None
        if not position[self] and self.passes != 1 and position[self.waste]:
            return Plural(
                "The stock is empty, and its {count} pass is used.",
                "The stock is empty, and all {count} passes are used.",
                self.passes or 0,
            )
        return super().refuse_draw(position)

    def draw(self, position: Position) -> Position:
        stock, waste = position[self], position[self.waste]
        if not stock:
            recycled = position.with_cards({self: waste[::-1], self.waste: ()})
            return replace(recycled, recycles=position.recycles + 1)
        turned = stock[-self.turn :][::-1]
        return position.with_cards({self: stock[: -self.turn], self.waste: waste + turned})

    def narrate(self, draws: int, after: Position) -> str:
        top = after.top(self.waste)
        if top is None:
            return Text("Turned the waste over.")
        return Plural("Drew {card}.", "Drew {count} times, reaching {card}.", draws, card=top)

    def lesson_on_drawing(self, position: Position) -> str:
        if not position[self]:
            return Text("When the stock runs out, Draw turns the waste over for another pass.")
        return Plural(
            "Draw turns {count} card of the stock onto the waste, beside it.",
            "Draw turns {count} cards of the stock onto the waste, beside it.",
            self.turn,
        )

    def notes(self, position: Position) -> list[str]:
        if self.passes in (None, 1):
            return []
        return [PictureText(self.describe_pass(position), f"{position.recycles + 1}/{self.passes}")]


class DealingStock(Stock):
    """A stock that deals a card onto each column, from the left, while its cards last."""

    action = Text("Deal")

    def __init__(self, x: float, y: float, *, dealt: int, needs_full_columns: bool = False) -> None:
        super().__init__(x, y, dealt=dealt)
        # If true, no column may be empty at a deal, unless there are too few cards to fill them.
        self.needs_full_columns = needs_full_columns

    def refuse_draw(self, position: Position) -> str | None:
        if not position[self]:
            return super().refuse_draw(position)
        columns, empty = position.piles(Column), position.empty(Column)
        could_fill = sum(len(position[column]) for column in columns) >= len(columns)
        if self.needs_full_columns and empty and could_fill:
            return Text(
                "Put a card in {pile} first. You cannot deal while a column is empty.",
                pile=empty[0].name,
            )
        # When several moves are typed at once, an unseen card that was just dealt might have
        # finished a run and emptied its column.
        showing = (column.face_up(position) for column in columns)
        if position.piles(FinishedRuns) and any(len(c) >= KING and UNSEEN in c for c in showing):
            return UNSEEN_CARD
        return None

    def draw(self, position: Position) -> Position:
        return _dealt(position, self, position.piles(Column))

    def narrate(self, draws: int, after: Position) -> str:
        if not after[self] and self.dealt % len(after.piles(Column)):
            return Text("Dealt the last cards.")
        return Plural(
            "Dealt a card to each column.", "Dealt a card to each column, {count} times.", draws
        )

    def lesson_on_drawing(self, position: Position) -> str:
        return Text("Deal puts a new card on each column, until the stock runs out.")


class ReserveStock(Stock):
    """A stock that deals a card onto each pile of the reserve, while its cards last."""

    action = DealingStock.action
    rule = Text("Deal puts a card on each pile of the reserve, until the stock runs out.")

    def draw(self, position: Position) -> Position:
        return _dealt(position, self, position.piles(Reserve))

    def narrate(self, draws: int, after: Position) -> str:
        if not after[self]:
            return Text("Dealt the last cards.")
        return Plural("Dealt onto the reserve.", "Dealt onto the reserve, {count} times.", draws)

    def lesson_on_drawing(self, position: Position) -> str:
        return self.rule


def _dealt(position: Position, stock: Stock, piles: list[Pile]) -> Position:
    cards = position[stock]
    dealt = {pile: (*position[pile], card) for pile, card in zip(piles, cards[::-1], strict=False)}
    return position.with_cards({stock: cards[: -len(piles)], **dealt})
