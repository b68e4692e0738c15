"""Pars, misses and their prices, against a search of the engine's moves that prunes nothing."""

import random
from collections import deque
from functools import reduce

import pytest

from bot.aids.dead_end import arrangement
from bot.engine.moves import DRAW, distinct
from bot.engine.shown import all_face_up
from bot.games import VARIANTS
from bot.solver.puzzles import finding
from bot.solver.puzzles.engine_par import cost
from bot.solver.puzzles.finding import find_puzzle
from bot.solver.puzzles.judging import keeps_par, shortest_win_after_miss
from bot.solver.puzzles.par import Fewest, fewest_moves
from bot.solver.puzzles.recipes import par_model
from tests.tables import arranged

pytestmark = pytest.mark.usefixtures("puzzles_from_recorded_wins")


def moves_in(game, position):
    return [*distinct(game.transfers(position)), *[DRAW] * game.can_draw(position)]


def plain_fewest(game, position, most):
    """Return the cost of the shortest win, None if there is none, or `most` + 1 if it is more."""
    waiting, visited = deque([(0, position)]), set()
    while waiting:
        spent, position = waiting.popleft()
        if spent > most or game.is_won(position):
            return spent
        if (key := key_of(game, position)) not in visited:
            visited.add(key)
            for move in moves_in(game, position):
                add = waiting.append if cost(game, move) else waiting.appendleft
                add((spent + cost(game, move), game.play(position, move)))
    return None


def key_of(game, position):
    if not game.won_by_clearing:
        return arrangement(game, position)
    table = (position[pile] for group in game.tableau for pile in group)
    undealt = [position[pile] for pile in game.talon]
    # Nothing comes back from a waste that the stock goes through once.
    return *table, position.recycles, undealt[0], undealt[1][-1 if game.stock.passes == 1 else 0 :]


def check_every_move(game, puzzle, position, chance, beyond):
    """Follow right moves at random, and return the prices of all the wrong ones on the way."""
    left, prices = puzzle.par, []
    assert plain_fewest(game, position, left) == left
    for _ in range(12):
        right = []
        for move in moves_in(game, position):
            after, spent = game.play(position, move), cost(game, move)
            rest = plain_fewest(game, after, most := left - spent + beyond)
            is_right = keeps_par(game, puzzle.marks, after, left - spent)
            assert is_right == (rest == left - spent), move
            if is_right:
                right.append((after, left - spent))
                continue
            prices.append(price := shortest_win_after_miss(game, position, [move], left))
            if rest is None or rest <= most:
                assert price == Fewest(None if rest is None else spent + rest), move
            else:
                assert price.moves is None or price.moves > spent + most, move
        if not right:
            break
        position, left = chance.choice(right)
    return prices


@pytest.mark.parametrize(
    ("key", "deal", "par", "cards", "beyond"),
    [
        ("golf", 2, 2, 12, 20),
        ("tripeaks", 40, 2, 12, 3),
        ("pyramid", 87, 2, 10, 2),
        ("pyramid", 90, 2, 10, 2),
        ("klondike-draw1", 40, 2, 22, 0),
        ("spider-1suit", 15, 2, 26, 0),
        ("seahaven", 2, 2, 18, 1),
    ],
)
def test_par_is_the_fewest_and_each_miss_costs_what_is_said(
    key, deal, par, cards, beyond, monkeypatch
):
    # The plain search can manage only tables that are too small to need thought.
    monkeypatch.setattr(finding, "_needs_thought", lambda *_: True)
    monkeypatch.setattr("bot.solver.puzzles.sources._FEWEST_RUNS", 1)
    game = VARIANTS[key]
    puzzle = find_puzzle(game, start := game.start(game.deal(deal)), par, cards)
    position = reduce(game.play, puzzle.opening, start)
    assert game.is_won(reduce(game.play, puzzle.solution, position))
    assert check_every_move(game, puzzle, all_face_up(position), random.Random(1), beyond)


def test_a_search_that_runs_out_of_states_says_only_what_it_has_proved():
    golf = arranged("golf", waste="KD", c1="2S 3S", c2="9S", stock="7H 7D 4H 5H TH")
    prices = [fewest_moves(par_model(golf.game, golf.position), 1, states) for states in (1, 99)]
    assert prices == [Fewest(5, is_exact=False), Fewest(5)]


def test_a_card_that_would_join_a_run_once_shown_makes_no_puzzle():
    for column, suits in (("8S | 7H", False), ("8D | 7H", True)):
        table = arranged(c1=column)
        assert par_model(table.game, table.position).suits_a_puzzle(table.position) == suits
