"""Finding a short win with every card known, which sets the daily deal's par."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from heapq import nsmallest
from typing import Any, NamedTuple

from bot.aids.autoplay import play_with_automatic
from bot.engine.game import Game
from bot.engine.history import History
from bot.engine.moves import Move
from bot.engine.position import Position
from bot.solver.model import GuidedModel
from bot.solver.models.move_counters import MoveCounter, counter_of
from bot.solver.solve import solve

# This is about two seconds' work.
STATES = 100_000
_STATES_TO_SOLVE = 20_000
_FIRST_WIDTH, _WIDENING = 8, 3


class _Route(NamedTuple):
    """One way to reach a state."""

    state: Any
    waste: int
    moves: int
    previous: "_Route | None"

    @property
    def path(self) -> list[Any]:
        return [*(self.previous.path if self.previous else ()), self.state]


def shortest_win(game: Game, start: Position, states: int = STATES) -> list[Move]:
    """Return the shortest win that is found within that many states, or [] if there is none."""
    counter = counter_of(game, start)
    if not (lines := [counter.model.line(path)[0] for path in _wins(counter, states)]):
        return []
    # The ordinary search is seldom shorter, and by itself can be twice as long.
    lines.append(solve(game, start, lambda searched: searched >= _STATES_TO_SOLVE).moves)
    return min((as_played(game, start, line) for line in lines if line), key=len)


def as_played(game: Game, start: Position, line: Sequence[Move]) -> list[Move]:
    """Return the moves that a table counts for a line. A sure win finishes in its own way."""
    history = History(game, start, start.face_up())
    for move in line:
        history = play_with_automatic(history, [move], safe_cards=False)
        if game.is_won(history.position):
            return history.moves_to(history.cursor)
    raise AssertionError(f"A line of {game.key} does not win")


def _wins(counter: MoveCounter[Any], states: int) -> Iterator[list[Any]]:
    """Yield the wins of ever wider beam searches, until the states are used up."""
    model, width, is_complete = counter.model, _FIRST_WIDTH, False
    while not is_complete:
        beam, fewest = [_Route(model.start, 0, 0, None)], dict[tuple[Any, int], int]()
        is_complete = True
        while beam:
            following = _following(counter, beam, fewest)
            if (states := states - len(following)) < 0:
                return
            if won := [route for route in following if model.is_won(route.state)]:
                yield min(won, key=lambda r: r.moves + counter.moves_left(r.state)).path
                break
            beam = _most_promising(counter, following, width)
            fewest |= {(route.state, route.waste): route.moves for route in beam}
            is_complete &= len(beam) == len(following)
        width *= _WIDENING


def _following(
    counter: MoveCounter[Any], beam: list[_Route], fewest: dict[tuple[Any, int], int]
) -> list[_Route]:
    """Return the routes that are a step longer, and better than any other to the same place."""
    best: dict[tuple[Any, int], _Route] = {}
    for route in beam:
        if counter.model.is_hopeless(route.state):
            continue
        for after in counter.model.successors(route.state, False):
            draws, waste = counter.draws(route.state, route.waste, after)
            moves, key = route.moves + draws + 1, (after, waste)
            if moves < (best[key].moves if key in best else fewest.get(key, moves + 1)):
                best[key] = _Route(after, waste, moves, route)
    return list(best.values())


def _most_promising(counter: MoveCounter[Any], routes: list[_Route], width: int) -> list[_Route]:
    """Keep `width` routes in each stage, since estimates compare only within a stage."""
    model, stages = counter.model, defaultdict[int, list[_Route]](list)
    for route in routes:
        stages[model.stage(route.state) if isinstance(model, GuidedModel) else 0].append(route)
    return [
        route
        for stage in stages.values()
        for route in nsmallest(width, stage, key=lambda r: r.moves + counter.moves_left(r.state))
    ]
