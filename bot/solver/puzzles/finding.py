"""Finding a deal's puzzle, and judging the moves that are made in it."""

import random
from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import suppress
from functools import reduce
from typing import Any, NamedTuple

from bot.aids.autoplay import finishing_moves
from bot.engine.column_game import ColumnGame
from bot.engine.column_rules import Fills, Homes, Lifts, Rules
from bot.engine.draws import Draws
from bot.engine.game import Game
from bot.engine.history import History
from bot.engine.moves import DRAW, Move
from bot.engine.position import Position
from bot.engine.removal_game import RemovalGame
from bot.engine.removal_rules import Shape, Takes
from bot.solver.puzzles.column_par import ColumnPar
from bot.solver.puzzles.engine_par import FewestDraws, FewestDrawsUpOrDown, FewestMoves, cost
from bot.solver.puzzles.par import (
    Fewest,
    ParModel,
    ParSearch,
    SearchLimitReached,
    fewest_moves,
    mark,
)
from bot.solver.puzzles.sources import Source, after_casual_play, after_easy_joins, before_a_win

PARS = range(2, 10)
MISSES = 3
MOST_POSITIONS = 3_000
# Each model turns these into a number of states, so no search depends on the clock.
_SECONDS_FOR_PAR, _SECONDS_FOR_A_MISS = 3.75, 0.4
# A hasty player must fail three times in four. These numbers allow for luck in the trials.
_TRIALS, _MAX_HASTY_WINS = 40, 4
# A recipe is the model that counts the moves, and the source of the positions.
Recipe = tuple[Callable[[Any, Position], ParModel], Source]


class Puzzle(NamedTuple):
    # These moves lead from the deal to the puzzle's position.
    opening: list[Move]
    par: int
    # These moves lead from the puzzle's position to the last card home.
    solution: list[Move]
    # These are the hashes of all the positions from which par can still be reached.
    marks: frozenset[str]


def gives_puzzles(game: Game) -> bool:
    """Say whether the game's endgames need thought, with every card in sight."""
    return _recipe(game) is not None


def par_model(game: Game, position: Position) -> ParModel:
    model, _ = _recipe_of(game)
    return model(game, position)


def _recipe_of(game: Game) -> Recipe:
    recipe = _recipe(game)
    assert recipe
    return recipe


def _recipe(game: Game) -> Recipe | None:
    """Choose by the rules. Stored puzzles hash a model's states, so a game must keep its model."""
    if isinstance(game, ColumnGame):
        return _column_recipe(game.rules)
    if not isinstance(game, RemovalGame):
        return None
    # A removal game's puzzles count draws, and their models know only these two kinds of stock.
    rules = game.rules
    if rules.takes is Takes.THIRTEEN and rules.open_stock:
        return FewestDraws, before_a_win
    if rules.takes is Takes.CHAIN and game.stock and game.talon[-1].dealt:
        return (
            FewestDrawsUpOrDown,
            after_casual_play if rules.shape is Shape.PEAKS else before_a_win,
        )
    return None


def _column_recipe(rules: Rules) -> Recipe | None:
    if rules.homes is Homes.TAKE_RUNS and len(rules.suits) <= 2:
        return FewestMoves, after_easy_joins
    if not _has_plain_rules(rules):
        return None
    if rules.draws is Draws.FOR_EVER:
        return FewestMoves, before_a_win
    return ColumnPar, before_a_win


def _has_plain_rules(rules: Rules) -> bool:
    """Say whether the models know every one of the rules. If not, their pars would be wrong."""
    known_stocks = (
        (Draws.NEVER,) if rules.cells else (Draws.NEVER, Draws.ONTO_COLUMNS, Draws.FOR_EVER)
    )
    return (
        rules.decks == rules.turn == 1
        and not (rules.reserve or rules.wraps or rules.both_ways)
        and rules.draws in known_stocks
        # Where any card can be lifted, there are too many ways to win.
        and rules.lifts in (Lifts.ONE_CARD, Lifts.BY_ROOM, Lifts.RUN, Lifts.RUN_IN_SUIT)
        and rules.fills in (Fills.ANY_CARD, Fills.KINGS, Fills.NOTHING)
        and rules.homes in (Homes.KEEP, Homes.GIVE_BACK, Homes.TAKE_RUNS)
    )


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


def find_puzzle(game: Game, start: Position, par: int, most_cards: int = 52) -> Puzzle | None:
    """Find a puzzle with this par, or return None. The same deal always gives the same puzzle."""
    model = par_model(game, start)
    search = ParSearch(model, round(_SECONDS_FOR_PAR * model.states_a_second))
    visited: set[bytes] = set()
    _, source = _recipe_of(game)
    with suppress(SearchLimitReached):
        for opening, position in source(game, start, search, par):
            state = model.state_of(position)
            if state in visited or model.cards_left(state) > most_cards:
                continue
            visited.add(state)
            if search.par(state, par) != par:
                continue
            kept = search.states_within_par(state, par, MOST_POSITIONS)
            if kept and _needs_thought(model, state, kept):
                return _puzzle(game, opening, position, par, _marks(model, kept))
    return None


def _marks(model: ParModel, kept: dict[bytes, int]) -> frozenset[str]:
    return frozenset(
        mark(state, left) for state, left in kept.items() if left or not model.wins_for_free(state)
    )


def _puzzle(
    game: Game, opening: list[Move], position: Position, par: int, marks: frozenset[str]
) -> Puzzle:
    while safe := next(_safe_moves(game, position), None):
        opening, position = [*opening, safe], game.play(position, safe)
    return Puzzle(opening, par, list(way_to_win(game, marks, position, par)), marks)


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
        move = next(_safe_moves(game, position), None) or next(right, DRAW)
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
            if move not in _safe_moves(game, position):
                break
            automatic, position = [*automatic, move], game.play(position, move)
        history = history.play([chosen], automatic)
    return history


def _safe_moves(game: Game, position: Position) -> Iterator[Move]:
    return (m for m in game.transfers(position, targets=game.homes) if game.is_safe(position, m))


def _needs_thought(model: ParModel, start: bytes, kept: dict[bytes, int]) -> bool:
    """Say whether each of the model's hasty players usually fails."""
    steps = {state: model.steps(state) for state in kept}

    def wins(looks: Callable[[bytes], int], rng: random.Random) -> bool:
        state, misses = start, 0
        while (kept[state] or not model.wins_for_free(state)) and misses < MISSES:
            tries = sorted(steps[state], key=lambda after: (looks(after), rng.random()))
            right = next(a for a in tries if kept.get(a) == kept[state] - steps[state][a])
            state, misses = right, misses + tries.index(right)
        return misses < MISSES

    return all(
        sum(wins(looks, random.Random(n)) for n in range(_TRIALS)) <= _MAX_HASTY_WINS
        for looks in model.hasty_players()
    )
