"""Spider. A state is the deals left and the columns, whose order matters until the last deal."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from bot.engine.column_game import ColumnGame
from bot.engine.moves import Move
from bot.engine.position import Position
from bot.solver.models.stacks import (
    FACE_DOWN,
    SEPARATOR,
    StackModel,
    byte,
    run_splitter,
    stack,
    without_finished_run,
)

COLUMNS = 10
# These costs are tuned to find wins in the fewest states.
_COLUMN, _HIDDEN, _BREAK, _RISE = 7, 8, 5, 2
_cuts = run_splitter(lambda parent, card: parent == card + 4)


class SpiderModel(StackModel):
    game: ColumnGame
    capacity = 300_000
    restart_slices = 150

    def __init__(self, game: ColumnGame, position: Position) -> None:
        self._stock = bytes(map(byte, position[game.talon[0]]))
        super().__init__(game, position)

    def encode(self, position: Position) -> bytes:
        deals = len(position[self.game.talon[0]]) // COLUMNS
        return _state(deals, [stack(position, column) for column in self.game.columns])

    def cost(self, state: bytes) -> int:
        return sum(map(_column_cost, state[2:].split(SEPARATOR)))

    def hidden(self, state: bytes) -> int:
        return super().hidden(state) + self.stage(state) * COLUMNS

    def stage(self, state: bytes) -> int:
        return state[0] - 1

    def successors(self, state: bytes, thorough: bool) -> list[bytes]:
        deals, columns = self.stage(state), state[2:].split(SEPARATOR)
        spaces = [index for index, column in enumerate(columns) if not column]
        ends: dict[int, list[int]] = {}
        for index, column in enumerate(columns):
            if column:
                ends.setdefault(column[-1] >> 2, []).append(index)

        following = []
        for source, column in enumerate(columns):
            cuts = _cuts(column)
            for rest, run in cuts:
                targets = ends.get((run[0] >> 2) + 1, [])
                if thorough:
                    targets = targets + spaces
                elif len(run) < len(cuts):
                    # A run is split only to make a longer one, or to fill a space before a deal.
                    targets = [
                        target
                        for target in targets
                        if columns[target][-1] == run[0] + 4
                        and len(_cuts(columns[target])) + len(run) > len(cuts)
                    ] + (spaces[:1] if deals and len(run) == 1 else [])
                elif rest:
                    targets = targets + spaces[:1]
                for target in targets:
                    built = columns.copy()
                    built[source], built[target] = rest, without_finished_run(columns[target] + run)
                    following.append(_state(deals, built))
        if deals and spaces and sum(map(len, columns)) >= COLUMNS:
            # Filling and dealing are one move, since filling a space alone raises the cost.
            columns = [columns, *_filled(columns)][-1]
        if deals and (all(columns) or sum(map(len, columns)) < COLUMNS):
            cards = self._stock[(deals - 1) * COLUMNS : deals * COLUMNS][::-1]
            dealt = [
                without_finished_run(column + cards[n : n + 1]) for n, column in enumerate(columns)
            ]
            following.append(_state(deals - 1, dealt))
        return following

    def moves(self, position: Position, after: bytes) -> list[Move]:
        state, line = self.encode(position), []
        if self.stage(after) < self.stage(state) and not self.game.can_draw(position):
            for columns in _filled(state[2:].split(SEPARATOR)):
                [move] = super().moves(position, _state(self.stage(state), columns))
                position = self.game.play(position, move)
                line.append(move)
        return line + super().moves(position, after)


def _filled(columns: list[bytes]) -> Iterator[list[bytes]]:
    """Yield the columns after filling each space in the cheapest way that turns no card up."""
    for space in [index for index, column in enumerate(columns) if not column]:
        ways = [
            (_column_cost(rest) + _column_cost(run) - _column_cost(column), source, rest, run)
            for source, column in enumerate(columns)
            for rest, run in _cuts(column)
            if rest and column.startswith(rest)
        ]
        if not ways:
            return
        columns, (_, source, rest, run) = columns.copy(), min(ways)
        columns[source], columns[space] = rest, run
        yield columns


def _state(deals: int, columns: list[bytes]) -> bytes:
    return bytes([deals + 1, 0]) + SEPARATOR.join(columns if deals else sorted(columns))


@lru_cache(maxsize=30_000)
def _column_cost(column: bytes) -> int:
    cost = len(column) + _COLUMN * bool(column)
    for under, card in pairwise(column):
        if under >= FACE_DOWN:
            cost += _HIDDEN
        elif under != card + 4:
            cost += _BREAK + _RISE * (under >> 2 <= card >> 2)
    return cost
