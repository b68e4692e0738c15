"""The kernel's moves are the engine's. It runs uncompiled here, so every index is checked."""

import random
from dataclasses import replace

import pytest

from bot.engine.column_rules import Lifts
from bot.games import VARIANTS
from bot.solver import compiler
from bot.solver.encodings import Aim, encoding_of, rules_of
from bot.solver.kernel import frontier, games, talon
from bot.solver.kernel.cards import DRAW, HOME, target_of
from bot.solver.kernel.search import WON
from bot.solver.kernel.table import HASH_MASK, load
from bot.solver.searcher import Searcher, new_table, played
from tests.solver.positions import NO_PRUNING, game_with, wandered
from tests.tables import arranged, every_variant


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


def check_move(game, kernel, position, move):
    steps, expected = kernel.play(position, move), kernel.summary()
    _, after = played(game, position, steps)
    assert kernel.summary_of(after) == expected


@every_variant
def test_each_move_of_the_kernel_does_the_same_in_the_engine(game):
    kernel, checked = Kernel(game), 0
    for position in positions_of(game):
        for move in kernel.moves(position)[:8]:
            check_move(game, kernel, position, move)
            checked += 1
    assert checked or not game.legal_moves(position)


@pytest.mark.parametrize(
    ("lifts", "column"),
    [
        pytest.param(Lifts.ANYTHING, "2S 9S TS 9S", id="equal cards in one lift"),
        pytest.param(Lifts.WHOLE_COLUMN, "2S 9S 8S", id="part of a column"),
        pytest.param(
            Lifts.ONE_CARD, "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS 5S", id="a finished run"
        ),
    ],
)
def test_moves_to_a_space_keep_to_the_rules_before_a_deal_too(lifts, column):
    game = game_with(replace(VARIANTS["spider-1suit"].rules, lifts=lifts))
    others = {f"c{n}": f"{n}S" for n in range(2, 10)}
    position = arranged(game, c1=column, stock="JS QS", **others).position
    kernel = Kernel(game)
    moves = kernel.moves(position)
    assert DRAW in moves
    for move in moves:
        check_move(game, kernel, position, move)


def test_columns_that_swap_their_last_cards_get_unrelated_hashes():
    kernel = Kernel(VARIANTS["freecell"])

    def sum_of_columns(**columns):
        kernel.load(arranged("freecell", **columns).position)
        return (kernel.table.hashes[0, 2] + kernel.table.hashes[1, 2]) & HASH_MASK

    gap = sum_of_columns(c1="KS 2H", c2="9D 5C") - sum_of_columns(c1="KS 5C", c2="9D 2H")
    assert abs(gap).bit_length() > 40


def test_an_entry_fits_its_integer_however_high_the_cost():
    assert frontier.entry_of(10**6, 1, DRAW) < frontier.entry_of(10**9, 1, DRAW) < 2**63


@every_variant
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
    for kernel in (compiler.fastest_kernel(), compiler.UNCOMPILED._replace(slowness=1)):
        start = encoding_of(game).encode(game.start(game.deal(2)))
        searcher = Searcher(rules_of(game, Aim.QUICK_WIN), start, 9_000, noise=20, kernel=kernel)
        assert searcher.advance(9_000) == WON
        wins.append((searcher.positions, searcher.steps_to(searcher.win)))
    assert wins[0] == wins[1]
