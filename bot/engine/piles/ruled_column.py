"""A column that follows a game's `Rules`."""

from itertools import pairwise, takewhile

from bot.engine.cards import KING, Card, Cards, rank_label
from bot.engine.column_rules import Builds, Fills, Lifts, Rules
from bot.engine.piles.cells import Cell
from bot.engine.piles.columns import Column
from bot.engine.position import Pile, Position
from bot.text import Plural, Text, joined

KING_ON_ACE = Text("A king can go on an ace.")
_RUNS = {
    Builds.ANY_SUIT: Text("Only a run going down moves together."),
    Builds.SAME_SUIT: Lifts.RUN_IN_SUIT.value,
    Builds.OTHER_COLOUR: Column.run_rule,
}


class RuledColumn(Column):
    def __init__(self, rules: Rules, number: int, *, dealt: int, face_down: int) -> None:
        super().__init__(number, dealt=dealt, face_down=face_down)
        self.rules = rules
        self.rule = joined(" ", [rules.builds.value, KING_ON_ACE if rules.wraps else ""])
        self.run_rule = _RUNS[rules.builds] if rules.lifts is Lifts.RUN else rules.lifts.value
        self.space_rule = rules.fills.value
        self.leaves_slot = rules.fills is not Fills.NOTHING

    def builds(self, parent: Card, card: Card) -> bool:
        return self.rules.allows(parent, card)

    def joins(self, parent: Card, card: Card) -> bool:
        return self.rules.joins(parent, card)

    def place_quality(self, stack: Cards) -> int:
        if self.rules.lifts is not Lifts.RUN_IN_SUIT:
            return 0
        return len(list(takewhile(lambda pair: self.joins(*pair), list(pairwise(stack))[::-1])))

    def refuse_take(self, position: Position, cards: Cards) -> str | None:
        if all(map(self.rules.carries, cards, cards[1:])):
            return None
        rule = _RUNS[self.rules.builds] if self.rules.lifts is Lifts.BY_ROOM else self.run_rule
        return Text("{card} is buried. {rule}", card=cards[0], rule=rule)

    def refuse_put(self, position: Position, cards: Cards, source: Pile) -> str | None:
        if not (position[self] or self.rules.may_start(cards[0])):
            return self.space_rule
        if (reason := super().refuse_put(position, cards, source)) or not cards[1:]:
            return reason
        return self._refuse_for_room(position, cards) if self.rules.lifts is Lifts.BY_ROOM else None

    def _refuse_for_room(self, position: Position, cards: Cards) -> str | None:
        spaces = sum(column is not self for column in position.empty(Column))
        if len(cards) <= (most := self.rules.room(len(position.empty(Cell)), spaces)):
            return None
        if position.piles(Cell):
            return Plural(
                "That is {count} card, but the free cells and empty columns let you move only "
                "{most}.",
                "That is {count} cards, but the free cells and empty columns let you move only "
                "{most}.",
                len(cards),
                most=most,
            )
        if not spaces:
            return Text("With no other empty column, only one card moves at a time.")
        return Plural(
            "That is {count} card, but the empty columns let you move only {most}.",
            "That is {count} cards, but the empty columns let you move only {most}.",
            len(cards),
            most=most,
        )

    def placeholder(self, position: Position) -> str:
        return (
            rank_label(KING) if self.rules.fills is Fills.KINGS else super().placeholder(position)
        )
