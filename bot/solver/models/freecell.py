"""FreeCell. A state is the cards needed next, the cells and the columns, each sorted."""

from functools import lru_cache

from bot.engine.column_game import ColumnGame
from bot.engine.piles.cells import Cell
from bot.engine.position import Position
from bot.solver.models.stacks import (
    SEPARATOR,
    StackModel,
    byte,
    needed_cards,
    parent_pair,
    raised,
    run_splitter,
    safe_cards,
    stack,
)

CELLS = 4
# These costs are tuned to find wins in the fewest states.
_CARD, _IN_A_CELL, _COLUMN, _ON_A_LOWER_CARD, _OFF_ITS_PARENT = 3, 9, 13, 6, 1
_cuts = run_splitter(lambda parent, card: parent >> 1 == parent_pair(card))


class FreeCellModel(StackModel):
    def __init__(self, game: ColumnGame, position: Position) -> None:
        self._safe = safe_cards(game.rules)
        super().__init__(game, position)

    def encode(self, position: Position) -> bytes:
        cells = bytes(sorted(byte(c) for pile in position.piles(Cell) for c in position[pile]))
        columns = [stack(position, column) for [column] in self.game.tableau]
        return _state(needed_cards(position, self.game.homes), cells, columns)

    def cost(self, state: bytes) -> int:
        needed, cells, *columns = state.split(SEPARATOR)
        # Count the cards that lie on those needed next.
        digging = 0
        for card in needed:
            if (place := state.find(card, 5 + len(cells))) > 0:
                digging += (state.find(0, place) % (len(state) + 1)) - place - 1
        return sum(map(_column_cost, columns)) + _IN_A_CELL * len(cells) + digging

    def successors(self, state: bytes, thorough: bool) -> list[bytes]:
        needed, cells, *columns = state.split(SEPARATOR)
        spaces = columns.count(b"")
        most = (CELLS + 1 - len(cells)) << spaces
        # Each entry is a source column (None for a cell), the cards that stay, and those that go.
        movers = [(None, cells.replace(run, b""), run) for run in map(_single, cells)] + [
            (index, *cut) for index, column in enumerate(columns) for cut in _cuts(column)[:most]
        ]
        ends: dict[int, list[int]] = {}
        for index, column in enumerate(columns[spaces:], spaces):
            ends.setdefault(column[-1] >> 1, []).append(index)

        following = []
        for source, rest, run in movers:
            left, held, card = columns.copy(), cells, run[0]
            if source is None:
                held = rest
            else:
                left[source] = rest
            if len(run) == 1 and card in needed:
                following.append(_state(raised(needed, card), held, left))
                if card in self._safe(needed):
                    return following[-1:]
            targets = ends.get(parent_pair(card), [])
            if spaces and len(run) <= most >> 1:
                targets = [*targets, 0]
            for target in targets:
                built = left.copy()
                built[target] += run
                following.append(_state(needed, held, built))
            if len(run) == 1 and source is not None and len(cells) < CELLS:
                following.append(_state(needed, bytes(sorted(cells + run)), left))
        return following


def _state(needed: bytes, cells: bytes, columns: list[bytes]) -> bytes:
    return SEPARATOR.join([needed, cells, *sorted(columns)])


def _single(card: int) -> bytes:
    return bytes([card])


@lru_cache(maxsize=30_000)
def _column_cost(column: bytes) -> int:
    cost, lowest = _CARD * len(column) + _COLUMN * bool(column), 99
    for depth, card in enumerate(column):
        if card >> 2 > lowest:
            cost += _ON_A_LOWER_CARD
        if depth and column[depth - 1] >> 1 != parent_pair(card):
            cost += _OFF_ITS_PARENT
        lowest = min(lowest, card >> 2)
    return cost
