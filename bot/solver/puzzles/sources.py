"""Ways to reach the positions of a deal that may make a puzzle."""

import random
from collections.abc import Callable, Iterator
from itertools import accumulate

from bot.engine.cards import KING
from bot.engine.game import Game
from bot.engine.moves import Move
from bot.engine.position import Position
from bot.engine.shown import all_face_up
from bot.solver.puzzles.engine_par import cost, counts_draws
from bot.solver.puzzles.par import ParModel, ParSearch
from bot.solver.solve import POSITIONS_A_SECOND, solve, up_to

_POSITIONS_TO_WIN, _CASUAL_GAMES = POSITIONS_A_SECOND // 10, 5
# With only one run left to build, the table is nearly bare.
_FEWEST_RUNS = 2

# A source yields positions, each after the moves that lead to it from the deal.
Candidates = Iterator[tuple[list[Move], Position]]
Source = Callable[[Game, Position, ParSearch, int], Candidates]


def max_puzzle_cards(game: Game, par: int) -> int:
    """Return the most cards that a puzzle may have. More are a chore to follow on a phone."""
    if counts_draws(game):
        return 11 + 2 * par
    return min(45, 24 + 3 * par) * len(game.deck) // 52


def before_a_win(game: Game, start: Position, search: ParSearch, par: int) -> Candidates:
    """Walk back from the end of the solver's win."""
    model = search.model
    for line, position in _backwards(game, start, model):
        if model.lower_bound(model.state_of(position)) > par + 1:
            return
        yield line, position


def after_easy_joins(game: Game, start: Position, search: ParSearch, par: int) -> Candidates:
    """Leave the solver's win, and join runs until fewer joins are left than par.

    The puzzle then needs a move that only makes way for others. The end of a solver's win has none.
    """

    def to_go(position: Position) -> int:
        return search.model.lower_bound(search.model.state_of(position))

    for line, position in _backwards(game, start, search.model):
        while (now := to_go(position)) >= par:
            gains = (
                m
                for m in game.transfers(position)
                if m.onto and to_go(game.play(position, m)) < now
            )
            if not (move := next(gains, None)):
                break
            line, position = [*line, move], game.play(position, move)
        cards_left = len(game.deck) - game.cards_home(position)
        if par - 2 <= now < par and cards_left >= _FEWEST_RUNS * KING:
            yield line, position


def after_casual_play(game: Game, start: Position, search: ParSearch, par: int) -> Candidates:
    """Play at random until the table is small, and then follow its shortest win down to par.

    This suits a game whose stock is so long that the solver's wins waste many draws.
    """
    model = search.model
    for seed in range(_CASUAL_GAMES):
        line, position = _casual_opening(game, start, model, max_puzzle_cards(game, par), seed)
        left = search.par(model.state_of(position), par + 1) or 0
        while left >= par:
            if left == par:
                yield line, position
            move = next(
                m
                for m in game.legal_moves(position)
                if search.wins_in(model.state_of(game.play(position, m)), left - cost(game, m))
            )
            line, position, left = [*line, move], game.play(position, move), left - cost(game, move)


def _casual_opening(
    game: Game, start: Position, model: ParModel, most_cards: int, seed: int
) -> tuple[list[Move], Position]:
    chance, position = random.Random(seed), all_face_up(start)
    line: list[Move] = []
    while legal := [*game.transfers(position)] or game.legal_moves(position):
        line.append(chance.choice(legal))
        position = game.play(position, line[-1])
        is_small = model.cards_left(model.state_of(position)) <= most_cards
        if is_small and model.suits_a_puzzle(position):
            break
    return line, position


def _backwards(game: Game, start: Position, model: ParModel) -> Candidates:
    line = solve(game, start, up_to(_POSITIONS_TO_WIN)).moves
    positions = list(accumulate(line, game.play, initial=start))
    for index in reversed(range(1, len(line))):
        if model.suits_a_puzzle(positions[index]):
            yield line[:index], all_face_up(positions[index])
