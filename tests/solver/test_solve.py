import json
import random
from dataclasses import replace

import pytest

from bot.engine.column_game import ColumnGame
from bot.engine.column_rules import Builds, Fills, Homes, Lifts, Rules
from bot.engine.draws import Draws
from bot.games import VARIANTS
from bot.records import replay_record
from bot.solver.encodings import Aim, encoding_of, rules_of
from bot.solver.kernel.search import FULL, WON
from bot.solver.searcher import Searcher, Strategy
from bot.solver.solve import Verdict, solve
from tests.solver.positions import (
    can_be_won,
    cramped,
    endgame,
    game_with,
    plain_kernel_wins,
    random_column_rules,
    random_removal_rules,
    wins,
)
from tests.tables import WINS, arranged, every_variant, recorded_wins

VERDICTS = recorded_wins(WINS.with_stem("verdicts"))
# With some weights, this deal of Klondike leads the search into millions of lost positions.
TOO_HARD_TO_WIN = VERDICTS[12]


def decided(game, position, most=1_000_000):
    solution = solve(game, position, lambda states: states >= most)
    assert wins(game, position, solution.moves) == (solution.verdict is Verdict.WINNABLE)
    return {Verdict.WINNABLE: True, Verdict.UNWINNABLE: False}.get(solution.verdict)


@pytest.mark.parametrize("record", VERDICTS, ids=range(len(VERDICTS)))
def test_it_agrees_with_an_independent_solver(record):
    history = replay_record(json.dumps(record))
    if record is TOO_HARD_TO_WIN:
        assert decided(history.game, history.position, most=200_000) is not False
    else:
        assert decided(history.game, history.position) == record["winnable"]


def agreed_verdicts(game):
    """Check the solver on endgames until it has won some and lost some, and return its verdicts.

    Each is checked by the kernel with no pruning, and the first loss by the engine's own moves too.
    """
    chance, verdicts = random.Random(0), []
    if isinstance(game, ColumnGame):
        game = cramped(game, 2)
    for _ in range(100):
        position = endgame(game, chance, chance.randint(5, 14))
        truth = None if game.is_won(position) else plain_kernel_wins(game, position, 5_000)
        if truth is None or verdicts.count(truth) >= 4:
            continue
        assert decided(game, position) == truth
        if not truth and False not in verdicts:
            assert not can_be_won(game, position, 40)
        verdicts.append(truth)
        if len(verdicts) == 8:
            break
    return set(verdicts)


@every_variant
def test_pruning_changes_no_verdict(game):
    assert agreed_verdicts(game) == {True, False}


@pytest.mark.parametrize("random_rules", [random_column_rules, random_removal_rules])
def test_pruning_changes_no_verdict_under_rules_chosen_at_random(random_rules):
    games = [game_with(random_rules(random.Random(seed))) for seed in range(8)]
    assert sum(agreed_verdicts(game) == {True, False} for game in games) >= 4


def test_a_win_that_needs_a_card_from_the_stock_to_hold_the_reserves():
    game = game_with(replace(VARIANTS["klondike-draw1"].rules, homes=Homes.KEEP, reserve=2))
    table = arranged(game, home="TS QH KD KC", c1="KS", reserve="JS | QS", stock="KH")
    assert decided(game, table.position)


def test_a_card_is_not_made_to_come_back_from_home_to_its_one_parent():
    ways = Builds.SAME_SUIT, Lifts.RUN, Fills.NOTHING, Draws.ONTO_FULL_COLUMNS, Homes.GIVE_BACK
    game = game_with(Rules(*ways, dealt=(4,) * 7))
    start = encoding_of(game).encode(arranged(game, home="JS KH KD KC", c1="KS QS").position)
    assert Searcher(rules_of(game, Aim.QUICK_WIN), start, 999, thorough=True).advance(10**6) == WON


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


@pytest.mark.parametrize("strategy", [Strategy.BEST_FIRST, Strategy.DEPTH_FIRST])
def test_out_of_room_is_never_called_lost(strategy):
    game = VARIANTS["freecell"]
    start = encoding_of(game).encode(game.start(game.deal(11982)))
    searcher = Searcher(rules_of(game, Aim.QUICK_WIN), start, 40, strategy, thorough=True)
    assert searcher.advance(10**7) == FULL
