"""Reviewing a finished game: how far a win was at each point, and which moves cost the most."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from heapq import nlargest
from typing import NamedTuple

from bot.engine.history import History
from bot.engine.moves import Move
from bot.notation.strict import write_line
from bot.solver.assess import assess, whole_line
from bot.solver.best_lines import BestLines
from bot.solver.short_wins import shortest_line
from bot.solver.solve import POSITIONS_A_SECOND

# These budgets are in positions, so that a game gets the same review each time.
_TO_FIND_THE_LOSS = 3 * POSITIONS_A_SECOND
_TO_FIND_WASTE = 5 * POSITIONS_A_SECOND
# A step is marked as wasteful only if no search of these sizes finds as short a win after it.
_SEARCH_SIZES = (POSITIONS_A_SECOND // 20, POSITIONS_A_SECOND // 5, POSITIONS_A_SECOND)
# The first searches split the game into this many equal parts.
_PARTS = 8
# On a slow machine, finding the loss may take this share of the time.
_TIME_FOR_THE_LOSS = 0.6
# Searches differ by luck, and by more the longer the win is, so a small waste proves nothing.
_LEAST_WASTE, _LEAST_SHARE_WASTED = 3, 0.1
_MOST_WASTEFUL_MOVES = 3


class Kind(Enum):
    """What came after a marked position."""

    # The next step made the shortest known win longer.
    WASTE = auto()
    # The next step is proved to have lost the game.
    LOSS = auto()
    # After the next step no win was found, but there may have been one.
    UNKNOWN = auto()
    # The game ended here, though it could be won.
    END = auto()


class Mark(NamedTuple):
    cursor: int
    kind: Kind
    wasted: int = 0


class Review(NamedTuple):
    """Positions are cursors. Those between `last_winnable` and `first_lost` are undecided."""

    last_winnable: int | None
    first_lost: int | None
    # This has the length of the shortest known win, for the positions that were looked at.
    needed: dict[int, int]
    marks: list[Mark]
    # These are the shortest known wins from the deal and from each marked position.
    wins: dict[int, str]
    # For a game that was not won, this win follows the player's moves for as long as it can.
    known_win: str = ""


def review(history: History, known_win: Sequence[Move], spent: Callable[[], float]) -> Review:
    """`known_win` is a win from the deal, or is empty. `spent` gives the share of the time used."""
    best = BestLines(history)
    if history.game.is_won(history.position):
        if known_win:
            best.add(0, known_win)
        return _review_of_lines(history, best, None, spent)
    found = assess(history, known_win, lambda: spent() / _TIME_FOR_THE_LOSS, _TO_FIND_THE_LOSS)
    if found.last_winnable is None:
        return Review(None, found.first_lost, {}, [], {})
    best.add(found.last_winnable, found.moves)
    reviewed = _review_of_lines(history, best, found.first_lost, spent)
    return reviewed._replace(known_win=write_line(history.game, whole_line(history, found)))


def _review_of_lines(
    history: History, best: BestLines, first_lost: int | None, spent: Callable[[], float]
) -> Review:
    search = _WasteSearch(history, best, spent)
    search.run()
    last, marks = max(best.lines), search.worst_moves()
    if last < history.cursor:
        marks.append(Mark(last, Kind.LOSS if first_lost == last + 1 else Kind.UNKNOWN))
    elif not history.game.is_won(history.position):
        marks.append(Mark(last, Kind.END))
    marked = {0, *(mark.cursor for mark in marks)}
    needed = {
        cursor: len(best.lines[cursor]) for cursor in sorted({*marked, *search.searches, last})
    }
    wins = {cursor: write_line(history.game, best.lines[cursor]) for cursor in marked}
    return Review(last, first_lost, needed, marks, wins)


class _WasteSearch:
    """Looks for short wins all along a game, and then tries to rule out each wasteful step."""

    def __init__(self, history: History, best: BestLines, spent: Callable[[], float]) -> None:
        self._history, self._best, self._spent = history, best, spent
        self._positions_left = _TO_FIND_WASTE
        # For each position, these count its searches and hold the length of the latest win found.
        self.searches = Counter[int]()
        self._lengths: dict[int, int] = {}

    def run(self) -> None:
        for cursor in self._cursors_to_search():
            if self._positions_left <= 0 or self._spent() >= 1:
                break
            self._search(cursor)

    def worst_moves(self) -> list[Mark]:
        """Return the steps that still look worst after every search, in the order of play."""
        worst = sorted(c for c in self._most_wasteful_steps() if self._is_checked(c))
        return [Mark(cursor, Kind.WASTE, self._best.wasted(cursor)) for cursor in worst]

    def _cursors_to_search(self) -> Iterator[int]:
        last = max(self._best.lines)
        yield from sorted({last * part // _PARTS for part in range(_PARTS + 1)}, reverse=True)
        while unchecked := [c for c in self._most_wasteful_steps() if not self._is_checked(c)]:
            yield unchecked[0] + 1

    def _search(self, cursor: int) -> None:
        size = _SEARCH_SIZES[self.searches[cursor]]
        self._positions_left -= size
        self.searches[cursor] += 1
        game, position = self._history.game, self._history.position_at(cursor)
        if game.is_won(position):
            self._lengths[cursor] = 0
        elif win := shortest_line(game, position, size):
            self._lengths[cursor] = self._best.add(cursor, win)

    def _most_wasteful_steps(self) -> list[int]:
        """Return the positions whose steps seem to waste the most, worst first."""
        wasteful = filter(self._is_wasteful, range(max(self._best.lines)))
        return nlargest(_MOST_WASTEFUL_MOVES, wasteful, key=self._best.wasted)

    def _is_wasteful(self, cursor: int) -> bool:
        line, chosen = self._best.lines[cursor], self._history.steps[cursor].chosen
        if self._best.wasted(cursor) < max(_LEAST_WASTE, _LEAST_SHARE_WASTED * len(line)):
            return False
        # A player is not blamed for what the table did by itself after the right move.
        if tuple(line[: len(chosen)]) == chosen:
            return False
        return not self._is_checked(cursor) or self._is_beyond_luck(cursor)

    def _is_checked(self, cursor: int) -> bool:
        return self.searches[cursor + 1] == len(_SEARCH_SIZES)

    def _is_beyond_luck(self, cursor: int) -> bool:
        """Say whether the waste is too great to blame on an unlucky search after the step.

        A search was unlucky by as many moves as its win is longer than the best known from there.
        """
        if (found := self._lengths.get(cursor + 1)) is None:
            return False
        return self._best.wasted(cursor) > found - len(self._best.lines[cursor + 1])
