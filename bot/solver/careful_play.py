"""Telling whether a deal can be won by thought alone, without a lucky guess.

Careful play plans as the hints do, from the cards that it has seen, and never undoes. Each try
guesses differently at the other cards, and so settles close choices differently.
"""

from bot.engine.game import Game
from bot.engine.history import History
from bot.solver.planner import Planner
from bot.solver.solve import POSITIONS_A_SECOND, solve, up_to

_MAX_PLANS = 150
_POSITIONS_TO_FINISH = POSITIONS_A_SECOND // 20


def wins_with_care(game: Game, deal_number: int, seed: int) -> bool:
    """Say whether one try at the deal wins it."""
    history = History.begin(game, game.deal(deal_number))
    # A seed of 0 would turn the noise off.
    return game.is_won(played_with_care(history, Planner(game), seed + 1).position)


def played_with_care(history: History, planner: Planner, seed: int) -> History:
    game = history.game
    for _ in range(_MAX_PLANS):
        view = history.view
        if not view.has_unseen_cards:
            # Nothing is left to guess, so the solver knows no more than the player.
            win = solve(game, view, up_to(_POSITIONS_TO_FINISH)).moves
            return history.play(win) if win else history
        if game.is_won(view) or not (plan := planner.plan(view, [], seed)):
            break
        history = history.play(plan)
    return history
