"""Hints, made from the player's view alone.

No hint leads back to a position that the game has passed through, so they cannot go in circles.
"""

from itertools import takewhile
from typing import NamedTuple

from bot.engine.autoplay import finishing_moves
from bot.engine.dead_end import is_dead_end
from bot.engine.game import Game
from bot.engine.history import MAX_MOVES, History
from bot.engine.moves import DRAW, Move
from bot.engine.position import Position
from bot.solver.guesses import guess, unseen_cards
from bot.solver.model import GuidedModel
from bot.solver.models import model_of
from bot.solver.reasons import reason_for
from bot.solver.steering import steer
from bot.solver.voting import vote
from bot.text import Text


class Hint(NamedTuple):
    # One card's move, or the draws that bring the next card wanted. Empty if nothing helps.
    moves: list[Move]
    reason: str


def hint(history: History) -> Hint:
    game, view = history.game, history.view
    if game.is_won(view):
        return Hint([], Text("the game is already won"))
    for move in game.transfers(view, targets=game.homes):
        if game.is_safe(view, move):
            return Hint([move], Text("is safe: no other card can need it"))
    if finish := finishing_moves(game, view):
        return Hint(
            first_click(game, finish), Text("starts the finish: every card can go home from here")
        )
    plan = _plan(game, view, passed := _recent_views(history))
    if plan and not (set(plan) == {DRAW} and is_dead_end(game, view)):
        return Hint(first_click(game, plan), reason_for(game, view, plan))
    if not plan and passed[1:] and _plan(game, view, [view]):
        return Hint([], Text("every way on leads back to where you have been, so try Undo"))
    return Hint([], Text("no move helps from here"))


def first_click(game: Game, plan: list[Move]) -> list[Move]:
    """Its first move, with any more turns of the stock that follow at once."""
    turns = list(takewhile(lambda move: move is DRAW, plan))
    return turns if turns and game.stock and game.stock.waste else plan[:1]


def follow_hints(history: History) -> History:
    while history.cursor < MAX_MOVES and (moves := hint(history).moves):
        history = history.play(moves[:1])
    return history


def _plan(game: Game, view: Position, passed: list[Position]) -> list[Move]:
    unseen = unseen_cards(game, view)
    model = model_of(game, guess(game, view, unseen, 0))
    if isinstance(model, GuidedModel):
        return steer(model, [guess(game, earlier, unseen, 0) for earlier in passed])
    return vote(game, view, unseen, passed)


def _recent_views(history: History) -> list[Position]:
    """Back to the last card turned up, since no move turns one down again."""
    views: list[Position] = []
    for cursor in reversed(range(history.cursor + 1)):
        position = history.position_at(cursor)
        if position.face_down != history.position.face_down:
            break
        views.append(position.as_seen(history.seen))
    return views
