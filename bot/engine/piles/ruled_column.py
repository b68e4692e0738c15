"""A column that follows a game's `Rules`."""

from itertools import pairwise, takewhile

from bot.engine.cards import KING, Card, Cards, rank_label
from bot.engine.column_rules import Builds, Fills, Lifts, Rules
from bot.engine.piles.cells import Cell
from bot.engine.piles.columns import Column
from bot.engine.piles.homes import Foundation
from bot.engine.position import Pile, Position
from bot.text import Plural, Text, joined

_RUNS = {
    Builds.ANY_SUIT: Text("Only a run going down moves together."),
    Builds.SAME_SUIT: Lifts.RUN_IN_SUIT.value,
    Builds.OTHER_COLOUR: Column.run_rule,
}


def building_rule(rules: Rules, opening: str = "") -> str:
    """Say what may be put on a card. `opening` takes the place of the first sentence."""
    both_ways = Text("They also build up, and may change direction.") if rules.both_ways else ""
    wraps = Text("A king can go on an ace.") if rules.wraps else ""
    return joined(" ", [opening or rules.builds.value, both_ways, wraps])


def space_rule(rules: Rules) -> str:
    if rules.fills is Fills.KINGS and rules.wraps:
        return Text("An empty column takes only the rank just below the one that starts at home.")
    if rules.stock_fills_spaces:
        return Text(
            "An empty column takes the stock's top card at once. When the stock is gone, "
            "anything can go there."
        )
    return rules.fills.value


class RuledColumn(Column):
    def __init__(self, rules: Rules, number: int, *, dealt: int, face_down: int) -> None:
        super().__init__(number, dealt=dealt, face_down=face_down)
        self.rules = rules
        self.rule, self.space_rule = building_rule(rules), space_rule(rules)
        self._what_a_run_is: str = Text("Only cards that are built in order move together.")
        if not rules.both_ways:
            self._what_a_run_is = _RUNS.get(rules.builds, self._what_a_run_is)
        self.run_rule = self._what_a_run_is if rules.lifts is Lifts.RUN else rules.lifts.value
        self.leaves_slot = rules.fills is not Fills.NOTHING
        # Only these rules let equal cards lie in one lift.
        is_unordered = rules.lifts is Lifts.ANYTHING or rules.both_ways or rules.wraps
        self._may_lift_twins = is_unordered and rules.repeats_cards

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
        rule = self._what_a_run_is if self.rules.lifts is Lifts.BY_ROOM else self.run_rule
        return Text("{card} is buried. {rule}", card=cards[0], rule=rule)

    def refuse_put(self, position: Position, cards: Cards, source: Pile) -> str | None:
        if not (position[self] or self.rules.may_start(self._from_base(position, cards[0]))):
            return self.space_rule
        if (reason := super().refuse_put(position, cards, source)) or not cards[1:]:
            return reason
        return self._refuse_for_length(position, cards, source) or self._refuse_for_twin(
            position, cards, source
        )

    def _base_rank(self, position: Position) -> int:
        return self.rules.base or next(
            home.base_rank(position) for home in position.cards if isinstance(home, Foundation)
        )

    def _from_base(self, position: Position, card: Card) -> Card:
        """Return the card with its rank counted from the one that starts the foundations."""
        return Card((card.rank - self._base_rank(position)) % KING + 1, card.suit)

    def _refuse_for_length(self, position: Position, cards: Cards, source: Pile) -> str | None:
        if self.rules.lifts is Lifts.WHOLE_COLUMN and 1 < len(cards) < len(position[source]):
            return joined(" ", [Text("That is only part of a column."), self.run_rule])
        return self._refuse_for_room(position, cards) if self.rules.lifts is Lifts.BY_ROOM else None

    def _refuse_for_twin(self, position: Position, cards: Cards, source: Pile) -> str | None:
        """Leave the move to an equal card nearer the column's end, since both are written alike."""
        for depth in range(1, len(cards)) if self._may_lift_twins else ():
            is_twin = cards[depth].face == cards[0].face
            if is_twin and not self._refuse_for_length(position, cards[depth:], source):
                return Text("The {card} nearer the column's end makes that move.", card=cards[0])
        return None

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
        if self.rules.fills is not Fills.KINGS:
            return super().placeholder(position)
        return rank_label(self._base_rank(position) - 1 or KING)
