"""The kernel's moves are the engine's. It runs uncompiled here, so every index is checked."""

import random

import pytest

from bot.games import VARIANTS
from bot.solver import compiler
from bot.solver.arrays import array_of
from bot.solver.encodings import Aim, encoding_of, rules_of
from bot.solver.kernel import games, talon
from bot.solver.kernel.cards import FACE_DOWN, HOME, target_of
from bot.solver.kernel.search import WON
from bot.solver.kernel.table import load
from bot.solver.searcher import Searcher, new_table, played
from tests.games.hundred_columns import COLUMN_RULES, column_game
from tests.games.hundred_removal import REMOVAL_RULES, removal_game
from tests.solver.positions import wandered

GAMES = [*VARIANTS.values(), *map(column_game, COLUMN_RULES), *map(removal_game, REMOVAL_RULES)]
every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.key)
NO_PRUNING = {
    "safe_heights": array_of([[[14] * 4] * 2] * FACE_DOWN),
    **dict.fromkeys(("skips_draws", "has_free_stock", "runs_hop", "has_one_parent"), False),
    **dict.fromkeys(("builds_for_good", "is_pyramid"), False),
}


class Kernel:
    def __init__(self, game, **changes):
        self.encoding = encoding_of(game)
        self.rules = rules_of(game, Aim.QUICK_WIN)._replace(**changes)
        self.table = new_table(self.rules.talon + 1)

    def load(self, position):
        row = self.encoding.encode(position)
        load(self.rules, self.table, memoryview(row).cast("B", (1, len(row))), 0, is_undo=False)

    def moves(self, position):
        self.load(position)
        games.list_moves(self.rules, self.table, thorough=True)
        return self.table.moves[1 : self.table.moves[0] + 1].tolist()

    def play(self, position, move):
        """Return the move's steps, and leave the table after it."""
        self.load(position)
        games.play(self.rules, self.table, move)
        return self.table.steps[1 : self.table.steps[0] + 1].tolist()

    def summary(self):
        rules, table = self.rules, self.table
        place = games.position_hash(rules, table, talon.draws_left(table))
        return place, games.cost(rules, table), games.cards_left(rules, table)

    def summary_of(self, position):
        self.load(position)
        return self.summary()


def positions_of(game, seeds=2, stops=4):
    for seed in range(seeds):
        chance, position = random.Random(seed), game.start(game.deal(seed + 1))
        for _ in range(stops):
            yield position
            position = wandered(game, position, chance, chance.randint(3, 20))


@every_game
def test_each_move_of_the_kernel_does_the_same_in_the_engine(game):
    kernel, checked = Kernel(game), 0
    for position in positions_of(game):
        for move in kernel.moves(position)[:8]:
            steps, expected = kernel.play(position, move), kernel.summary()
            _, after = played(game, position, steps)
            assert kernel.summary_of(after) == expected
            checked += 1
    assert checked or not game.legal_moves(position)


@every_game
def test_with_no_pruning_the_kernel_has_every_move_of_the_engine(game):
    kernel = Kernel(game, **NO_PRUNING)
    for position in positions_of(game, stops=3):
        moves, reached = kernel.moves(position), {kernel.summary_of(position)[0]}
        if game.won_by_clearing and [*map(target_of, moves)] == [HOME]:
            # A king that leaves alone is the only move that is listed.
            continue
        for move in moves:
            kernel.play(position, move)
            reached.add(kernel.summary()[0])
        legal = (game.play(position, move) for move in game.legal_moves(position))
        assert {kernel.summary_of(after)[0] for after in legal} <= reached


@pytest.mark.parametrize("key", ["klondike-draw1", "spider-1suit", "tripeaks"])
def test_the_compiled_search_does_just_what_the_uncompiled_one_does(key):
    game, wins = VARIANTS[key], []
    for kernel in (compiler.compiled_kernel(), compiler.UNCOMPILED._replace(slowness=1)):
        start = encoding_of(game).encode(game.start(game.deal(2)))
        searcher = Searcher(rules_of(game, Aim.QUICK_WIN), start, 9_000, noise=20, kernel=kernel)
        assert searcher.advance(9_000) == WON
        wins.append((searcher.positions, searcher.steps_to(searcher.win)))
    assert wins[0] == wins[1]
