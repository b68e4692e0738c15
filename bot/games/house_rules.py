"""The rules that a player may change, and the letters and numbers that a code gives them."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from bot.engine.column_rules import Builds, Fills, Homes, Rules
from bot.engine.draws import Draws
from bot.engine.removal_rules import RemovalRules
from bot.text import Text

AnyRules = Rules | RemovalRules
_MOST_CELLS_BESIDE_A_STOCK = 4


def with_values(rules: AnyRules, values: Mapping[str, Any]) -> AnyRules:
    """Return the changed rules, or raise a ValueError that says why they cannot be dealt."""
    rules = replace(rules, **values)
    is_crowded = rules.cells > _MOST_CELLS_BESIDE_A_STOCK and rules.draws is not Draws.NEVER
    if is_crowded or (rules.cells and rules.reserve):
        raise ValueError(Text("The picture has no room for that many cells."))
    if reason := _why_never_won(rules):
        raise ValueError(reason)
    return rules


def _why_never_won(rules: AnyRules) -> str:
    if isinstance(rules, Rules):
        never_in_suit = rules.builds in (Builds.OTHER_COLOUR, Builds.OTHER_SUIT)
        if never_in_suit and rules.homes is Homes.TAKE_RUNS:
            return Text("A finished run is of one suit, so cards must build on their own suit.")
    # Odd and even ranks would have to alternate, but a deck has 28 odd cards and 24 even ones.
    elif not (rules.pairs or rules.wraps) and rules.draws is Draws.NEVER:
        return Text("With no stock, a game can be won only if king and ace connect.")
    return ""


class HouseRule(NamedTuple):
    label: str
    # The rule sets this field of the game's description, to the value that has the code's number.
    field: str
    values: Mapping[int, Any]

    def number_in(self, rules: AnyRules) -> int | None:
        """Return the number of the value that those rules have, or None if the rule has none."""
        # Only a field can be changed. In a game of columns, `wraps` follows from other rules.
        own = vars(rules).get(self.field)
        return next((number for number, value in self.values.items() if value == own), None)

    def choices(self, rules: AnyRules) -> dict[int, AnyRules]:
        """Return the rules with each value that can be dealt, or none if there is no choice."""
        if self.number_in(rules) is None:
            return {}
        choices = {}
        for number, value in self.values.items():
            with suppress(ValueError):
                choices[number] = with_values(rules, {self.field: value})
        return choices if len(choices) > 1 else {}


# Codes are stored and shared, so never change a letter or a number, or the order of the letters.
HOUSE_RULES = {
    "c": HouseRule(Text("Free cells"), "cells", {count: count for count in range(9)}),
    "b": HouseRule(
        Text("What builds"),
        "builds",
        {
            1: Builds.OTHER_COLOUR,
            2: Builds.SAME_SUIT,
            3: Builds.ANY_SUIT,
            4: Builds.SAME_COLOUR,
            5: Builds.OTHER_SUIT,
        },
    ),
    "f": HouseRule(
        Text("What fills a space"),
        "fills",
        {1: Fills.ANY_CARD, 2: Fills.KINGS, 3: Fills.RESERVE, 4: Fills.WASTE, 0: Fills.NOTHING},
    ),
    "t": HouseRule(Text("Cards turned"), "turn", {1: 1, 2: 2, 3: 3}),
    "p": HouseRule(
        Text("Passes through the stock"),
        "draws",
        {1: Draws.ONCE_THROUGH, 2: Draws.TWICE, 3: Draws.THREE_TIMES, 0: Draws.FOR_EVER},
    ),
    "k": HouseRule(Text("King and ace"), "wraps", {1: True, 0: False}),
}
