"""Telling whether a deal can be won by thought alone, without a lucky guess.

Careful play plans as the hints do, from the cards that it has seen, and never undoes. Each try
guesses differently at the other cards, and so settles close choices differently.
"""

import random

from bot.aids.autoplay import may_draw_to_a_new_card
from bot.engine.cards import UNSEEN
from bot.engine.game import Game
from bot.engine.history import History
from bot.engine.moves import DRAW, Move
from bot.engine.position import Position
from bot.solver.guesses import guess, unseen_cards
from bot.solver.model import GuidedModel
from bot.solver.models import model_of
from bot.solver.solve import solve
from bot.solver.steering import steer
from bot.solver.voting import vote

_MAX_PLANS, _STATES_TO_FINISH = 150, 20_000
# Each choice gets less work than a hint does, since a deal takes many tries to choose.
_TRIALS, _STATES_TO_STEER = 24, 500
# Steering hardly depends on its guess, so it is varied by overlooking this share of first moves.
_OVERLOOKED = 0.2


def wins_with_care(game: Game, deal_number: int, seed: int) -> bool:
    """Say whether one try at the deal wins it."""
    history, chance = History.begin(game, game.deal(deal_number)), random.Random(seed)
    passed: list[Position] = []
    for _ in range(_MAX_PLANS):
        view = history.view
        if game.is_won(view):
            return True
        if not any(UNSEEN in cards for cards in view.cards.values()):
            # Nothing is left to guess, so the solver knows no more than the player.
            return bool(solve(game, view, lambda states: states >= _STATES_TO_FINISH).moves)
        if not (plan := _plan(game, view, passed, chance)):
            return False
        for move in plan:
            passed.insert(0, history.view)
            history = history.play([move])
            if history.steps[-1].revealed:
                passed.clear()
                break
    return False


def _plan(game: Game, view: Position, passed: list[Position], chance: random.Random) -> list[Move]:
    """Plan some moves. `passed` holds the views since the last new card, the latest first."""
    unseen = unseen_cards(game, view)
    unseen = tuple(chance.sample(unseen, len(unseen)))
    now = guess(game, view, unseen, 0)
    if not isinstance(model := model_of(game, now), GuidedModel):
        plan = vote(game, view, unseen, [view, *passed], _TRIALS)
        return plan or ([DRAW] if may_draw_to_a_new_card(game, view) else [])
    guessed = [now, *(guess(game, earlier, unseen, 0) for earlier in passed)]
    moves = game.transfers(now)
    overlooked = [game.play(now, move) for move in moves if chance.random() < _OVERLOOKED]
    plan = steer(model, guessed, overlooked, _STATES_TO_STEER)
    # Dealing cannot be taken back, so a careful player looks again first.
    return plan if plan and plan[0] is not DRAW else steer(model, guessed, (), _STATES_TO_STEER)
