"""Estimating how far a game of columns is from a win.

The weights are tuned to find wins in the fewest states.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from bot.engine.column_rules import Homes, Lifts, Rules
from bot.engine.draws import Draws
from bot.solver.models.stacks import CARD_OF, FACE_DOWN


class Weights(NamedTuple):
    card: int
    column: int
    face_down: int
    # `apart` is for a card that cannot move with the one under it, and `unbuilt` is added if it is
    # not even built on that card.
    apart: int
    unbuilt: int
    on_a_lower_card: int
    on_a_lower_of_its_suit: int
    on_a_needed_card: int = 0
    spare: int = 0
    restart_slices: int = 5


WEIGHTS = {
    "cells": Weights(3, 8, 0, 1, 0, 3, 6, 1, 7),
    "open": Weights(3, 12, 0, 1, 0, 5, 3, 1, restart_slices=20),
    "loose": Weights(1, 0, 9, 1, 0, 2, 2),
    "runs": Weights(1, 7, 8, 5, 1, 2, 0, restart_slices=60),
    "dealt": Weights(3, 6, 8, 3, 0, 3, 3, restart_slices=60),
    "waste": Weights(1, 8, 0, 6, 0, 2, 4, spare=12, restart_slices=60),
    # Any other weight would empty the stock, whose cards are most useful where they are.
    "free stock": Weights(0, 0, 10, 0, 0, 0, 0),
}


def kind_of(rules: Rules) -> str:
    if rules.lifts is Lifts.ANYTHING:
        return "loose"
    if rules.homes is Homes.TAKE_RUNS:
        return "runs"
    by_stock = {
        Draws.ONTO_COLUMNS: "dealt",
        Draws.ONCE_THROUGH: "waste",
        Draws.FOR_EVER: "free stock",
    }
    return by_stock.get(rules.draws, "cells" if rules.cells else "open")


@lru_cache(maxsize=4)
def column_cost_function(rules: Rules, weights: Weights) -> Callable[[bytes], int]:
    """Return a cached function that gives the cost of one column."""

    @cache
    def of_a_pair(under: int, card: int) -> int:
        if under >= FACE_DOWN:
            return weights.face_down
        parent, child = CARD_OF[under], CARD_OF[card]
        apart = 0 if rules.joins(parent, child) else weights.apart
        return apart + (0 if rules.allows(parent, child) else weights.unbuilt)

    @lru_cache(maxsize=30_000)
    def column_cost(column: bytes) -> int:
        cost = weights.card * len(column) + (weights.column if column else 0)
        cost += sum(map(of_a_pair, column, column[1:]))
        lowest, lowest_by_suit = FACE_DOWN, [FACE_DOWN] * 4
        for card in column:
            if card < FACE_DOWN:
                rank, suit = card >> 2, card & 3
                if rank > lowest:
                    cost += weights.on_a_lower_card
                if rank > lowest_by_suit[suit]:
                    cost += weights.on_a_lower_of_its_suit
                lowest, lowest_by_suit[suit] = min(lowest, rank), min(lowest_by_suit[suit], rank)
        return cost

    return column_cost
