"""Yukon. A state is the cards needed next, and the columns, sorted."""

from functools import lru_cache

from bot.engine.column_game import ColumnGame
from bot.engine.position import Position
from bot.solver.models.stacks import (
    CARDS,
    FACE_DOWN,
    SEPARATOR,
    StackModel,
    needed_cards,
    parent_pair,
    raised,
    safe_cards,
    stack,
    turned_up,
)

# These costs are tuned to find wins in the fewest states.
_CARD, _HIDDEN, _OFF_ITS_PARENT, _ON_A_LOWER_CARD = 1, 9, 1, 2


class YukonModel(StackModel):
    restart_slices = 2

    def __init__(self, game: ColumnGame, position: Position) -> None:
        self._safe = safe_cards(game.rules)
        super().__init__(game, position)

    def encode(self, position: Position) -> bytes:
        columns = sorted(stack(position, column) for [column] in self.game.tableau)
        return SEPARATOR.join([needed_cards(position, self.game.homes), *columns])

    def cost(self, state: bytes) -> int:
        return sum(map(_column_cost, state.split(SEPARATOR)[1:]))

    def successors(self, state: bytes, thorough: bool) -> list[bytes]:
        needed, *columns = state.split(SEPARATOR)
        following = []
        for index, column in enumerate(columns):
            if column and (card := column[-1]) in needed:
                left = [*columns[:index], turned_up(column[:-1]), *columns[index + 1 :]]
                following.append(SEPARATOR.join([raised(needed, card), *sorted(left)]))
                if card in self._safe(needed):
                    return following[-1:]
            if not column and index:
                continue
            for child in _CHILDREN[column[-1]] if column else _KINGS:
                if (place := state.find(child, 5)) < 0 or child in column:
                    continue
                # A move from one twin to the other seldom helps, unless it frees a twin to go home.
                twin = state[place - 1]
                if not thorough and column and twin == column[-1] ^ 1 and twin not in needed:
                    continue
                source = state.count(0, 5, place)
                depth, built = columns[source].index(child), columns.copy()
                built[index] += columns[source][depth:]
                built[source] = turned_up(columns[source][:depth])
                following.append(SEPARATOR.join([needed, *sorted(built)]))
        return following


_KINGS = CARDS[-4:]
_CHILDREN = {card: [c for c in CARDS if parent_pair(c) == card >> 1] for card in CARDS}


@lru_cache(maxsize=30_000)
def _column_cost(column: bytes) -> int:
    cost, lowest = _CARD * len(column), 99
    for depth, card in enumerate(column):
        if card >= FACE_DOWN:
            cost += _HIDDEN
            continue
        on_parent = column[depth - 1] >> 1 == parent_pair(card) if depth else card in _KINGS
        cost += _OFF_ITS_PARENT * (not on_parent) + _ON_A_LOWER_CARD * (card >> 2 > lowest)
        lowest = min(lowest, card >> 2)
    return cost
