"""Finding a deal's puzzle."""

import random
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from bot.engine.game import Game
from bot.engine.moves import Move
from bot.engine.position import Position
from bot.solver.puzzles.judging import safe_moves, way_to_win
from bot.solver.puzzles.par import (
    ParModel,
    ParSearch,
    SearchLimitReached,
    mark,
)
from bot.solver.puzzles.recipes import par_model, recipe_of

PARS = range(2, 10)
MISSES = 3
MOST_POSITIONS = 3_000
# Each model turns this into a number of states, so no search depends on the clock.
_SECONDS_FOR_PAR = 3.75
# A hasty player must fail three times in four. These numbers allow for luck in the trials.
_TRIALS, _MAX_HASTY_WINS = 40, 4


class Puzzle(NamedTuple):
    # These moves lead from the deal to the puzzle's position.
    opening: list[Move]
    par: int
    # These moves lead from the puzzle's position to the last card home.
    solution: list[Move]
    # These are the hashes of all the positions from which par can still be reached.
    marks: frozenset[str]


def find_puzzle(game: Game, start: Position, par: int, most_cards: int = 52) -> Puzzle | None:
    """Find a puzzle with this par, or return None. The same deal always gives the same puzzle."""
    model = par_model(game, start)
    search = ParSearch(model, round(_SECONDS_FOR_PAR * model.states_a_second))
    visited: set[bytes] = set()
    _, source = recipe_of(game)
    with suppress(SearchLimitReached):
        for opening, position in source(game, start, search, par):
            state = model.state_of(position)
            if state in visited or model.cards_left(state) > most_cards:
                continue
            visited.add(state)
            if search.par(state, par) != par:
                continue
            pars = search.states_within_par(state, par, MOST_POSITIONS)
            if pars and _needs_thought(model, state, pars):
                return _puzzle(game, opening, position, par, _marks(model, pars))
    return None


def _marks(model: ParModel, pars: dict[bytes, int]) -> frozenset[str]:
    return frozenset(
        mark(state, left) for state, left in pars.items() if left or not model.wins_for_free(state)
    )


def _puzzle(
    game: Game, opening: list[Move], position: Position, par: int, marks: frozenset[str]
) -> Puzzle:
    while safe := next(safe_moves(game, position), None):
        opening, position = [*opening, safe], game.play(position, safe)
    return Puzzle(opening, par, list(way_to_win(game, marks, position, par)), marks)


def _needs_thought(model: ParModel, start: bytes, pars: dict[bytes, int]) -> bool:
    """Say whether each of the model's hasty players usually fails."""
    steps = {state: model.steps(state) for state in pars}

    def wins(heuristic: Callable[[bytes], int], rng: random.Random) -> bool:
        state, misses = start, 0
        while (pars[state] or not model.wins_for_free(state)) and misses < MISSES:
            tries = sorted(steps[state], key=lambda after: (heuristic(after), rng.random()))
            right = next(a for a in tries if pars.get(a) == pars[state] - steps[state][a])
            state, misses = right, misses + tries.index(right)
        return misses < MISSES

    return all(
        sum(wins(heuristic, random.Random(n)) for n in range(_TRIALS)) <= _MAX_HASTY_WINS
        for heuristic in model.hasty_players()
    )
