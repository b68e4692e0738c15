"""No cycle of moves gains points."""

import pytest

from bot.engine.moves import DRAW
from bot.engine.removal_game import RemovalGame
from bot.engine.scoring import Award
from bot.games import VARIANTS
from bot.games.klondike import Klondike
from tests.tables import KINDS, random_play

# In a removal game, a card that scores has left the table for good.
ONE_WAY = [key for key, game in KINDS.items() if isinstance(game, RemovalGame) and key != "pyramid"]
# These build in suit, so random play seldom finds a way back. They score only for cards at home.
FEW_CYCLES = ["american-toad", "cruel", "perseverance"]
LONGEST_PASS = 35


def positions(game):
    return [h.position for deal in (1, 2, 3) for h in list(random_play(game, deal, 90))[::6]]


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


@pytest.mark.parametrize("variant", [key for key in KINDS if key not in ONE_WAY + FEW_CYCLES])
def test_no_cycle_gains_points(variant):
    gains = list(gains_of_cycles(VARIANTS[variant]))
    assert len(gains) >= 3
    assert max(gains) <= 0


@pytest.mark.parametrize("variant", FEW_CYCLES)
def test_the_score_follows_from_the_position(variant):
    game = VARIANTS[variant]
    scores = {(position.score, game.cards_home(position)) for position in positions(game)}
    assert len(scores) > 1
    assert all(score == 10 * home for score, home in scores)


@pytest.mark.parametrize("variant", ONE_WAY)
def test_no_card_comes_back_and_a_move_scores_only_by_using_one_up(variant):
    game = VARIANTS[variant]

    def cards_left(position):
        return sum(len(position[pile]) for pile in (*game.to_clear, game.stock) if pile)

    pairs = [(p, game.play(p, move)) for p in positions(game) for move in game.legal_moves(p)]
    assert len(pairs) >= 25
    for before, after in pairs:
        assert cards_left(after) <= cards_left(before)
        assert cards_left(after) < cards_left(before) or after.score == before.score


def test_a_game_that_pays_for_any_move_is_caught():
    class Generous(Klondike):
        def awards(self, before, move, after):
            yield Award("Anything", 1)

    assert max(gains_of_cycles(Generous())) > 0
