"""Canfield, with ranks counted from the one that starts the foundations."""

from bot.engine.cards import KING
from bot.engine.column_game import ColumnGame
from bot.engine.position import Position
from bot.solver.model import Model, bits
from bot.solver.models.stacks import (
    CARDS,
    SEPARATOR,
    byte,
    needed_cards,
    parent_pair,
    raised,
    safe_cards,
)
from bot.solver.models.talon import Talon

# A state is the cards needed next with the sorted columns, the reserve's size, and the talon's key.
State = tuple[bytes, int, int]
# Columns wrap around, so a king goes on an ace.
_CHILDREN = {
    card: bytes(c for c in CARDS if (parent_pair(c) - (card >> 1)) % (2 * KING) == 0)
    for card in CARDS
}


class CanfieldModel(Model[State]):
    capacity = 600_000

    def __init__(self, game: ColumnGame, position: Position) -> None:
        base = next(position[pile][0].rank for pile in game.homes if position[pile])
        self._byte = {c: byte(c._replace(rank=(c.rank - base) % KING + 1)) for c in game.deck}
        self._reserve = bytes(self._byte[card] for card in position[game.extras["reserve"]])
        self._talon = Talon(game, position, {c: 1 << b - 4 for c, b in self._byte.items()})
        self._safe = safe_cards(game.rules)
        super().__init__(game, position)

    def encode(self, position: Position) -> State:
        game = self.game
        columns = [bytes(self._byte[card] for card in position[pile]) for [pile] in game.tableau]
        table = SEPARATOR.join([needed_cards(position, game.homes), *sorted(columns)])
        return table, len(position[game.extras["reserve"]]), self._talon.encode(position)

    def is_won(self, state: State) -> bool:
        return min(state[0][:4]) not in CARDS

    def successors(self, state: State, thorough: bool) -> list[State]:
        table, reserve, key = state
        needed, *columns = table.split(SEPARATOR)
        # Each entry is the cards that can move, and the columns and reserve that they leave behind.
        movers = [(self._reserve[reserve - 1 : reserve], columns, reserve - 1)] if reserve else []
        homeward = [bytes([card]) for card in needed]
        wanted = needed + b"".join(_CHILDREN[c[-1]] if c else bytes(CARDS) for c in columns)
        for index, column in enumerate(columns):
            for depth, card in enumerate(column):
                gains = not depth or column[depth - 1] in needed or column[depth:] in homeward
                if card in wanted and (thorough or gains):
                    left = [*columns[:index], column[:depth], *columns[index + 1 :]]
                    movers.append((column[depth:], left, reserve))

        following = []
        for run, left, remaining in movers:
            if run in homeward and run[0] in self._safe(needed):
                return [self._state(raised(needed, run[0]), left, remaining, key)]
            placed = _placings(needed, left, run, may_start=not columns[0])
            kept = 1 if run in homeward and not thorough else None
            following += [self._state(*table, remaining, key) for table in placed[:kept]]
        for bit in bits(self._talon.reach(key)[0]):
            if (card := bit.bit_length() + 3) in wanted:
                placed = _placings(needed, columns, bytes([card]), may_start=True)
                after = self._talon.take(key, bit)
                following += [self._state(*table, reserve, after) for table in placed]
        return [after for after in following if after != state]

    def _state(self, needed: bytes, columns: list[bytes], reserve: int, key: int) -> State:
        columns = sorted(columns)
        if reserve and not columns[0]:
            reserve -= 1
            columns = sorted([self._reserve[reserve : reserve + 1], *columns[1:]])
        return SEPARATOR.join([needed, *columns]), reserve, key


def _placings(
    needed: bytes, columns: list[bytes], run: bytes, *, may_start: bool
) -> list[tuple[bytes, list[bytes]]]:
    placings = [(raised(needed, run[0]), columns)] if len(run) == 1 and run[0] in needed else []
    for index, column in enumerate(columns):
        if run[0] in _CHILDREN[column[-1]] if column else may_start and not index:
            placings.append((needed, [*columns[:index], column + run, *columns[index + 1 :]]))
    return placings
