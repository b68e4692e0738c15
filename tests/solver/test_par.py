"""Par and every judgement, against a search of the engine's own moves that prunes nothing."""

import json
import random
from functools import reduce

import pytest

from bot.aids.autoplay import finishing_moves
from bot.aids.dead_end import arrangement
from bot.boards.puzzles import games_for, puzzle_of
from bot.cli import main
from bot.engine.moves import distinct
from bot.games import VARIANTS
from bot.records import replay_record
from bot.solver.puzzles import finding
from bot.solver.puzzles.engine_par import cost
from bot.solver.puzzles.finding import find_puzzle
from bot.solver.puzzles.judging import keeps_par
from bot.solver.puzzles.recipes import gives_puzzles

pytestmark = pytest.mark.usefixtures("puzzles_from_recorded_wins")
# Each game has a deal, and the par of the puzzle that it gives.
DEALS = {
    "freecell": (3, 3),
    "bakers-game": (2, 4),
    "eight-off": (10, 4),
    "seahaven": (1, 4),
    "beleaguered-castle": (2, 3),
    "bakers-dozen": (1, 3),
    "fan": (19, 7),
}


def plain_search(game):
    known = {}

    def wins_in(position, moves):
        if moves <= 0:
            return moves == 0 and bool(game.is_won(position) or finishing_moves(game, position))
        key = arrangement(game, position), moves
        if key not in known:
            known[key] = game.is_won(position) or any(
                wins_in(game.play(position, move), moves - cost(game, move))
                for move in distinct(game.transfers(position))
            )
        return known[key]

    return wins_in


def found(key):
    game, (deal, par) = VARIANTS[key], DEALS[key]
    puzzle = find_puzzle(game, start := game.start(game.deal(deal)), par)
    return game, puzzle, reduce(game.play, puzzle.opening, start)


@pytest.mark.parametrize("key", DEALS)
def test_the_solution_wins_in_par_with_every_card_in_sight(key):
    game, puzzle, position = found(key)
    assert len(position.face_up()) == 52
    assert sum(cost(game, move) for move in puzzle.solution) == puzzle.par == DEALS[key][1]
    assert game.is_won(reduce(game.play, puzzle.solution, position))


@pytest.mark.parametrize("key", ["eight-off", "seahaven", "bakers-dozen"])
def test_par_is_the_fewest_and_exactly_the_moves_that_keep_it_are_right(key):
    game, puzzle, position = found(key)
    wins_in, chance, left, verdicts = plain_search(game), random.Random(1), puzzle.par, []
    assert not wins_in(position, left - 1)
    while left:
        right = []
        for move in distinct(game.transfers(position)):
            after = game.play(position, move), left - cost(game, move)
            verdicts.append(keeps_par(game, puzzle.marks, *after))
            assert verdicts[-1] == wins_in(*after), move
            right += [after] * verdicts[-1]
        position, left = chance.choice(right)
    assert verdicts.count(False) >= 5


def test_a_player_who_takes_what_sends_most_home_fails_three_times_in_four():
    game, puzzle, start = found("seahaven")

    def fails(chance):
        position, left, misses = start, puzzle.par, 0
        while left:
            tries = [
                (game.play(position, m), left - cost(game, m))
                for m in distinct(game.transfers(position))
            ]
            tries.sort(key=lambda after: (-game.cards_home(after[0]), chance.random()))
            position, left = right = next(t for t in tries if keeps_par(game, puzzle.marks, *t))
            misses += tries.index(right)
        return misses >= 3

    assert sum(fails(random.Random(seed)) for seed in range(20)) >= 15


def test_one_with_too_many_ways_to_store_is_discarded(monkeypatch):
    monkeypatch.setattr(finding, "MOST_POSITIONS", 2)
    game, (deal, par) = VARIANTS["seahaven"], DEALS["seahaven"]
    assert find_puzzle(game, game.start(game.deal(deal)), par) is None


def test_most_days_are_freecell_and_par_climbs_through_the_week():
    monday = 20_486
    games, pars = zip(*map(puzzle_of, range(monday, monday + 35)), strict=True)
    keys = [game.key for game in games]
    assert pars[:7] == (3, 4, 5, 5, 6, 7, 8)
    assert all(keys[day : day + 7].count("freecell") == 4 for day in range(0, 35, 7))
    assert all(map(gives_puzzles, games))
    known = {"freecell", "klondike-draw1", "spider-1suit", "spider-2suit"}
    assert {*known, "pyramid", "tripeaks", "golf"} <= set(keys)
    assert all(game.guide.reminder for game in games if game.key not in known)
    assert {game for par in pars for game in games_for(par)} == set(games)


def test_the_command_prints_a_record_or_an_error_for_each_deal(capsys):
    deal, par = DEALS["seahaven"]
    assert main(["puzzle", "seahaven", str(deal), "x", "--par", str(par)]) == 1
    assert main(["puzzle", "yukon", "1"]) == 1
    record, mistyped, yukon = map(json.loads, capsys.readouterr().out.splitlines())
    end = replay_record(
        json.dumps(record | {"deal": None, "moves": record["moves"] + record["solution"]})
    )
    assert (end.game.is_won(end.position), record["par"]) == (True, par)
    assert "whole number" in mistyped["error"]
    assert "Yukon gives no puzzles" in yukon["error"]
