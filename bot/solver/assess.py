"""Finding how long a game stayed winnable. A lost game stays lost, so the history is bisected."""

import math
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import NamedTuple

from bot.engine.history import History
from bot.engine.moves import Move
from bot.solver.solve import POSITIONS_A_SECOND, Verdict, solve

# The latest position may take this share of the time.
_LATEST_SHARE = 0.6
# Each round has a limit on each search, and on the searches that may fail.
_ROUNDS = ((POSITIONS_A_SECOND // 5, 4), (POSITIONS_A_SECOND, 2), (math.inf, 1))


class Assessment(NamedTuple):
    """The last position known to be winnable and the first known to be lost.

    Both are counted in steps from the deal. The positions between them are undecided.
    """

    last_winnable: int | None
    first_lost: int | None
    # These moves win from `last_winnable`.
    moves: list[Move]

    def verdict(self, cursor: int) -> Verdict:
        if cursor == self.last_winnable:
            return Verdict.WINNABLE
        return Verdict.UNKNOWN if self.first_lost is None else Verdict.UNWINNABLE

    def undecided(self, cursor: int) -> range:
        first = 0 if self.last_winnable is None else self.last_winnable + 1
        return range(first, cursor + 1 if self.first_lost is None else self.first_lost)


def assess(
    history: History,
    known_win: Sequence[Move],
    spent: Callable[[], float],
    budget: float = math.inf,
) -> Assessment:
    """Find where the game was lost, as closely as the time and a `budget` of positions allow.

    `known_win` is a win from the deal, or is empty. `spent` returns the share of the time used.
    """
    found, searched = _from_known_win(history, known_win), 0

    def used(more: int = 0) -> float:
        return max(spent(), (searched + more) / budget)

    def decide(cursor: int, most: float, share: float) -> bool:
        nonlocal found, searched
        position = history.position_at(cursor)
        solution = solve(history.game, position, lambda n: n >= most or used(n) >= share)
        searched += solution.positions
        if solution.verdict is Verdict.WINNABLE:
            found = found._replace(last_winnable=cursor, moves=solution.moves)
        elif solution.verdict is Verdict.UNWINNABLE:
            found = found._replace(first_lost=cursor)
        return solution.verdict is not Verdict.UNKNOWN

    if found.undecided(history.cursor) and used() < 1:
        decide(history.cursor, math.inf, _LATEST_SHARE)
    for most, max_failures in _ROUNDS:
        failed: set[int] = set()
        while len(failed) < max_failures and used() < 1:
            if not (left := [c for c in found.undecided(history.cursor) if c not in failed]):
                break
            # The neighbours of an undecided position would fail too, so try the one farthest away.
            bounds = [left[0] - 1, left[-1] + 1, *failed]
            cursor = max(left, key=lambda c: min(abs(c - bound) for bound in bounds))
            if not decide(cursor, most, 1):
                failed.add(cursor)
    return found


def whole_line(history: History, found: Assessment) -> list[Move]:
    """Return the win that was found, starting from the deal."""
    return history.moves_to(found.last_winnable or 0) + found.moves


def _from_known_win(history: History, known_win: Sequence[Move]) -> Assessment:
    """Return what is known without a search, from where the game last met the known win."""
    game = history.game
    positions = accumulate(known_win, game.play, initial=history.start)
    places = {game.situation(position): index for index, position in enumerate(positions)}
    for cursor in reversed(range(history.cursor + 1) if known_win else ()):
        if (index := places.get(game.situation(history.position_at(cursor)))) is not None:
            return Assessment(cursor, None, list(known_win[index:]))
    return Assessment(None, None, [])
