import json

import pytest

from bot.engine.cards import SUITS
from bot.engine.column_game import ColumnGame
from bot.games import VARIANTS
from bot.records import replay_record
from bot.solver.solve import Verdict, solve
from tests.solver.positions import (
    can_be_won,
    cramped_endgame,
    last_aces_up,
    last_gaps,
    near_a_win,
    nearly_stuck,
    played_out,
    scrambled_endgame,
    thinned,
    wins,
)
from tests.tables import WINS, arranged, every_variant, recorded_wins

VERDICTS = recorded_wins(WINS.with_stem("verdicts"))
BUILDING_GAMES = [key for key in VARIANTS if key.startswith(("klondike", "vegas", "yukon"))]
COLUMN_GAMES = [
    key
    for key, game in VARIANTS.items()
    if isinstance(game, ColumnGame) and not game.rules.wraps and game.rules.suits == SUITS
]


def decided(game, position, most=1_000_000):
    solution = solve(game, position, lambda states: states >= most)
    assert wins(game, position, solution.moves) == (solution.verdict is Verdict.WINNABLE)
    return {Verdict.WINNABLE: True, Verdict.UNWINNABLE: False}.get(solution.verdict)


@pytest.mark.parametrize("record", VERDICTS, ids=range(len(VERDICTS)))
def test_it_agrees_with_an_independent_solver(record):
    history = replay_record(json.dumps(record))
    assert decided(history.game, history.position) == record["winnable"]


def agreed_verdicts(game, positions, most):
    verdicts = []
    for position in positions:
        if (truth := can_be_won(game, position, most)) is not None:
            assert decided(game, position) == truth
            verdicts.append(truth)
    return verdicts


@every_variant
def test_pruning_changes_no_verdict_in_mid_game(game):
    positions = [make(game, seed) for make in (near_a_win, nearly_stuck) for seed in range(4)]
    positions += [near_a_win(game, seed, farthest=6) for seed in range(4, 8)]
    assert len(agreed_verdicts(game, positions, 300 if game.repeats_cards else 120)) >= 4


@pytest.mark.parametrize("key", BUILDING_GAMES)
def test_pruning_changes_no_verdict_in_small_endgames(key):
    positions = [scrambled_endgame(VARIANTS[key], seed) for seed in range(25)]
    positions += [played_out(VARIANTS[key], seed) for seed in range(12)]
    assert set(agreed_verdicts(VARIANTS[key], positions, 100)) == {True, False}


@pytest.mark.parametrize("key", COLUMN_GAMES)
def test_pruning_changes_no_verdict_in_games_of_columns(key):
    verdicts = []
    for columns in (1, 2, 3):
        verdicts += agreed_verdicts(*cramped_endgame(VARIANTS[key], columns, range(25)), 150)
    assert min(verdicts.count(True), verdicts.count(False)) >= 2


@pytest.mark.parametrize(("key", "make"), [("aces-up", last_aces_up), ("montana", last_gaps)])
def test_pruning_changes_no_verdict_in_the_other_short_games(key, make):
    positions = [make(VARIANTS[key], seed) for seed in range(30)]
    assert set(agreed_verdicts(VARIANTS[key], positions, 200)) == {True, False}


@pytest.mark.parametrize("key", ["golf", "tripeaks", "pyramid", "black-hole"])
def test_pruning_changes_no_verdict_with_few_cards_to_clear(key):
    positions = [thinned(VARIANTS[key], seed) for seed in range(40)]
    assert set(agreed_verdicts(VARIANTS[key], positions, 300)) == {True, False}


@pytest.mark.parametrize("key", ["klondike-draw1", "klondike-draw3", "vegas-1pass"])
def test_a_win_that_needs_a_card_back_from_home(key):
    history = arranged(key, home="9S KH KD KC", c1="TS QS KS | JS")
    solution = solve(history.game, history.position, lambda _: False)
    assert wins(history.game, history.position, solution.moves)
    assert solution.moves[0].source in history.game.homes


def test_a_win_that_needs_a_lone_king_in_a_cell():
    columns = (
        *("KS", "QH 8D 4C KH TD QS", "TH 9S 7S 5D QC", "9D 8C 7H TC 6D"),
        *("4D 5H JS 6H KD", "5C JC 9H 7D", "8S 8H 9C 6S", "JD JH TS QD"),
    )
    piles = {f"c{n}": column for n, column in enumerate(columns, 1)}
    cells = {"cell_1": "KC", "cell_2": "7C", "cell_3": "6C"}
    history = arranged("bakers-game", home="5S 4H 3C 3D", **piles, **cells)
    assert decided(history.game, history.position)


def test_out_of_time_is_never_called_lost():
    game = VARIANTS["freecell"]
    assert decided(game, game.start(game.deal(11982)), most=2_000) is None
