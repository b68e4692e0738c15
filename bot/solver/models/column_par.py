"""Counting moves in a game of columns, with the solver's own quick model of it."""

from collections.abc import Callable
from functools import cache, lru_cache

from bot.engine.column_game import ColumnGame
from bot.engine.column_rules import Homes
from bot.engine.position import Position
from bot.solver.models.columns import ColumnsModel
from bot.solver.models.stacks import SEPARATOR


class ColumnPar(ColumnsModel):
    """A model in which safe cards have already gone home, since that never costs a move."""

    states_a_second = 4_000

    def __init__(self, game: ColumnGame, position: Position) -> None:
        super().__init__(game, position)
        # Joining a king's run never loses the game, but it may waste a move.
        self._settled = set()
        takes_runs = game.rules.homes is Homes.TAKE_RUNS
        self._must_move = _runs_to_join if takes_runs else _runs_in_the_way(self._tables.cuts)
        self.start = self.state_of(position)

    def state_of(self, position: Position) -> bytes:
        return self.safe_cards_sent_home(self.encode(position))

    def suits_a_puzzle(self, position: Position) -> bool:
        stock = self.game.stock
        return not (any(position.face_down.values()) or (stock and position[stock]))

    def wins_for_free(self, state: bytes) -> bool | None:
        return self.is_won(self.all_sent_home(state))

    def hasty_players(self) -> list[Callable[[bytes], int]]:
        """One looks at the cards that go home by themselves, and one at all that could go."""
        return [self.cards_left, lambda state: self.cards_left(self.all_sent_home(state))]

    def safe_cards_sent_home(self, state: bytes) -> bytes:
        return self._sent_home(state, self._tables.safe)

    def all_sent_home(self, state: bytes) -> bytes:
        """Return the state after sending home every card that can go."""
        return self._sent_home(state, lambda needed: needed)

    def steps(self, state: bytes) -> dict[bytes, int]:
        height = _height(state)
        free_last = sorted(self.successors(state, True), key=_height)
        steps = {
            self.safe_cards_sent_home(after): int(_height(after) <= height) for after in free_last
        }
        steps.pop(state, None)
        return steps

    def lower_bound(self, state: bytes) -> int:
        return sum(map(self._must_move, state.split(SEPARATOR)[2:]))

    def cards_left(self, state: bytes) -> int:
        return sum(map(len, state.split(SEPARATOR)[1:]))

    def _sent_home(self, state: bytes, among: Callable[[bytes], bytes]) -> bytes:
        while True:
            head, spare, *columns = state.split(SEPARATOR)
            showing = spare + bytes(column[-1] for column in columns if column)
            card = next((card for card in among(head[1:]) if card in showing), None)
            if card is None:
                return state
            gone, raised = bytes([card]), bytes([card + 4])
            head = head[:1] + bytes(sorted(head[1:].replace(gone, raised)))
            left = [column.removesuffix(gone) for column in columns]
            state = self._state(head, spare.replace(gone, b""), left)


def _height(state: bytes) -> int:
    return sum(state[: state.index(0)])


@cache
def _runs_in_the_way(cuts: Callable[[bytes], list[tuple[bytes, bytes]]]) -> Callable[[bytes], int]:
    """Return a function that counts the moves needed to get cards off lower ones of their suit."""

    @lru_cache(maxsize=30_000)
    def count(column: bytes) -> int:
        moves, deepest_cut = 0, len(column)
        for depth in reversed(range(len(column))):
            card = column[depth]
            lower = [n for n in range(depth) if column[n] < card and column[n] & 3 == card & 3]
            if lower and depth < deepest_cut:
                moves, deepest_cut = moves + 1, depth + 1 - len(cuts(column[: depth + 1]))
            if lower:
                deepest_cut = max(deepest_cut, lower[-1] + 1)
        return moves

    return count


@lru_cache(maxsize=30_000)
def _runs_to_join(column: bytes) -> int:
    """Count the cards, except kings, that are not on the next of their suit. Each needs a move."""
    return sum(
        card < 52 and column[n - 1 : n] != bytes([card + 4]) for n, card in enumerate(column)
    )
