"""Finding par: the fewest moves that win, counting only those that a puzzle counts."""

import hashlib
from collections.abc import Callable
from heapq import heappop, heappush
from typing import NamedTuple, Protocol

from bot.engine.position import Position

# This is the lower bound of a state that is plainly lost.
NEVER = 1_000


class SearchLimitReached(Exception):
    """Raised when a search exceeds its limit on states."""


class ParModel(Protocol):
    """A game as the searches here see it. Positions that play alike have the same state."""

    start: bytes
    # This is roughly how quick the model is, so that every game's searches take about as long.
    states_a_second: int

    def state_of(self, position: Position) -> bytes: ...

    def is_won(self, state: bytes) -> bool: ...

    def cards_left(self, state: bytes) -> int: ...

    def steps(self, state: bytes) -> dict[bytes, int]:
        """Map each state that one move leads to, to the cost of that move."""

    def lower_bound(self, state: bytes) -> int:
        """Return a lower bound on the moves that a win needs."""

    def wins_for_free(self, state: bytes) -> bool | None:
        """Say whether free moves alone win, or return None if that takes a search."""

    def suits_a_puzzle(self, position: Position) -> bool:
        """Say whether a player can be shown all that matters in the position."""

    def hasty_players(self) -> list[Callable[[bytes], int]]:
        """Return ways to choose a move with no plan. Each goes for the lowest number."""


class Fewest(NamedTuple):
    """What is proved about the length of the shortest win."""

    # This is None if there is no win.
    moves: int | None
    # If this is false, a win takes at least that many.
    is_exact: bool = True


def fewest_moves(model: ParModel, at_least: int, states: int) -> Fewest:
    """Find the shortest win from the model's start by A*, given that it takes `at_least` moves."""
    spent = {model.start: 0}
    waiting = [(at_least, 0, 0, 0, model.start)]
    while waiting and waiting[0][0] < NEVER:
        bound, _, _, moves, state = heappop(waiting)
        if moves > spent[state]:
            continue
        if model.is_won(state):
            return Fewest(moves)
        if (states := states - 1) < 0:
            return Fewest(bound, is_exact=False)
        for after, cost in model.steps(state).items():
            if after not in spent or moves + cost < spent[after]:
                spent[after], to_go = moves + cost, model.lower_bound(after)
                # Among equal bounds, the state that looks nearest to a win comes first.
                order = max(bound, moves + cost + to_go), to_go, model.cards_left(after)
                heappush(waiting, (*order, moves + cost, after))
    return Fewest(None)


class ParSearch:
    """An iterative deepening search, which keeps what it learns for the next position."""

    def __init__(self, model: ParModel, states: int) -> None:
        self.model, self.states = model, states
        # For each state, these hold the most moves known to be too few and the fewest known to be
        # enough.
        self._too_few: dict[bytes, int] = {}
        self._enough: dict[bytes, int] = {}

    def par(self, state: bytes, most: int) -> int | None:
        return next((moves for moves in range(most + 1) if self.wins_in(state, moves)), None)

    def wins_in(self, state: bytes, moves: int) -> bool:
        model = self.model
        if moves <= self._too_few.get(state, -1) or model.lower_bound(state) > moves:
            return False
        if moves >= self._enough.get(state, moves + 1):
            return True
        if not moves and (wins_for_free := model.wins_for_free(state)) is not None:
            return wins_for_free
        self.states -= 1
        if self.states < 0:
            raise SearchLimitReached
        steps = model.steps(state).items()
        wins = model.is_won(state) or any(self.wins_in(s, moves - cost) for s, cost in steps)
        (self._enough if wins else self._too_few)[state] = moves
        return wins

    def states_within_par(self, start: bytes, par: int, most: int) -> dict[bytes, int]:
        """Map every state on the way to a win in par to the moves that it has left.

        If there are more than `most`, the map is empty.
        """
        kept, waiting = {start: par}, [start]
        while waiting:
            left = kept[state := waiting.pop()]
            if not left and self.model.wins_for_free(state):
                continue
            for after, cost in self.model.steps(state).items():
                if after not in kept and self.wins_in(after, left - cost):
                    kept[after] = left - cost
                    waiting.append(after)
            if len(kept) > most:
                return {}
        return kept


def mark(state: bytes, moves_left: int) -> str:
    """Return a short hash of a state and its moves left.

    Stored puzzles hold these hashes, so the way that a state is written must not change.
    """
    return hashlib.blake2s(bytes([moves_left]) + state, digest_size=5).hexdigest()
