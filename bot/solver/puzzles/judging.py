"""Judging the moves that are made in a puzzle, and showing its answer."""

from collections.abc import Container, Iterator, Sequence
from functools import reduce

from bot.aids.autoplay import finishing_moves
from bot.engine.game import Game
from bot.engine.history import History
from bot.engine.moves import DRAW, Move
from bot.engine.position import Position
from bot.solver.puzzles.engine_par import cost
from bot.solver.puzzles.par import (
    Fewest,
    fewest_moves,
    mark,
)
from bot.solver.puzzles.recipes import par_model

# Each model turns this into a number of states, so no search depends on the clock.
_SECONDS_FOR_A_MISS = 0.4


def keeps_par(game: Game, marks: Container[str], position: Position, moves_left: int) -> bool:
    if moves_left < 0:
        return False
    model = par_model(game, position)
    if not moves_left and (wins := model.wins_for_free(model.start)) is not None:
        return wins
    return mark(model.start, moves_left) in marks


def shortest_win_after_miss(
    game: Game, position: Position, miss: Sequence[Move], left: int
) -> Fewest:
    """Return what a win takes if it starts with `miss`, which is known not to win in `left`."""
    spent = sum(cost(game, move) for move in miss)
    model = par_model(game, reduce(game.play, miss, position))
    states = round(_SECONDS_FOR_A_MISS * model.states_a_second)
    rest = fewest_moves(model, max(0, left + 1 - spent), states)
    return rest if rest.moves is None else rest._replace(moves=spent + rest.moves)


def way_to_win(game: Game, marks: Container[str], position: Position, left: int) -> Iterator[Move]:
    """Yield a win from a position that keeps par.

    The engine plays it, so it is sure to be legal.
    """
    while not game.is_won(position):
        if not left and (finish := finishing_moves(game, position)):
            yield from finish
            return
        legal = sorted(game.transfers(position), key=lambda move: cost(game, move))
        right = (
            m for m in legal if keeps_par(game, marks, game.play(position, m), left - cost(game, m))
        )
        move = next(safe_moves(game, position), None) or next(right, DRAW)
        position, left = game.play(position, move), left - cost(game, move)
        yield move


def step_by_step(history: History, win: Sequence[Move]) -> History:
    """Play a win as a player would. Safe cards and the finish go with the move before them."""
    game = history.game
    while not game.is_won(history.position):
        chosen, *rest = win[len(history.moves_to(history.cursor)) :]
        position = game.play(history.position, chosen)
        automatic = rest if finishing_moves(game, position) else []
        for move in () if automatic else rest:
            if move not in safe_moves(game, position):
                break
            automatic, position = [*automatic, move], game.play(position, move)
        history = history.play([chosen], automatic)
    return history


def safe_moves(game: Game, position: Position) -> Iterator[Move]:
    return (m for m in game.transfers(position, targets=game.homes) if game.is_safe(position, m))
