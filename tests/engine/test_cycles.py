"""No cycle of moves gains points."""

import pytest

from bot.engine.moves import DRAW
from bot.engine.scoring import Award
from bot.games import VARIANTS
from bot.games.klondike import Klondike
from tests.tables import random_play

# Cards only ever leave the table, and the stock is turned once, so these can have no cycle.
ONE_WAY = ("golf", "tripeaks", "black-hole")
LONGEST_PASS = 35
# Russian builds in suit, so a card seldom has a way back, and it takes more deals to meet cycles.
DEALS_PLAYED = {"russian": 39}
# Black Hole has no stock, so random play is soon stuck and meets fewer moves.
FEWEST_MOVES = {"black-hole": 25}


def positions(game):
    deals = range(1, DEALS_PLAYED.get(game.key, 3) + 1)
    return [h.position for deal in deals for h in list(random_play(game, deal, 90))[::6]]


def gains_of_cycles(game):
    """Yield the gain of each way back to the same cards, in three moves or round the stock."""
    for start in positions(game):
        reached, ends = [start], []
        for _ in range(3):
            reached = [game.play(p, move) for p in reached for move in game.legal_moves(p)[:5]]
            ends += reached
        position = start
        for _ in range(LONGEST_PASS):
            if game.can_draw(position):
                ends.append(position := game.play(position, DRAW))
        for end in ends:
            if (end.cards, end.face_down) == (start.cards, start.face_down):
                yield end.score - start.score


@pytest.mark.parametrize("variant", [key for key in VARIANTS if key not in ONE_WAY])
def test_no_cycle_gains_points(variant):
    gains = list(gains_of_cycles(VARIANTS[variant]))
    assert len(gains) >= 3
    assert max(gains) <= 0


@pytest.mark.parametrize("variant", ONE_WAY)
def test_every_move_adds_to_a_waste_that_gives_nothing_back(variant):
    game = VARIANTS[variant]
    [waste] = [pile for pile in game.piles if pile.takes_chains]
    growth = [
        len(game.play(position, move)[waste]) - len(position[waste])
        for position in positions(game)
        for move in game.legal_moves(position)
    ]
    assert len(growth) >= FEWEST_MOVES.get(variant, 30)
    assert set(growth) == {1}


def test_a_game_that_pays_for_any_move_is_caught():
    class Generous(Klondike):
        def awards(self, before, move, after):
            yield Award("Anything", 1)

    assert max(gains_of_cycles(Generous())) > 0
