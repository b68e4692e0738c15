"""Hints, made from the player's view alone.

No hint leads back to a position that the game has passed through, so they cannot go in circles.
"""

from functools import reduce
from itertools import pairwise, takewhile
from typing import NamedTuple

from bot.aids.autoplay import finishing_moves
from bot.aids.clicks import is_filling
from bot.aids.dead_end import is_dead_end
from bot.aids.sequences import chain_from, fill_and_deal
from bot.engine.game import Game
from bot.engine.history import MAX_MOVES, History
from bot.engine.moves import DRAW, Move
from bot.engine.position import Position
from bot.solver.known_wins import cached_win
from bot.solver.planner import Planner, goes_back
from bot.solver.reasons import FOR_NEW_CARDS, reason_for
from bot.text import Text

_SEE_THE_STOCK = Text("See what else the stock holds.")


class Hint(NamedTuple):
    # This is one card move, or the draws that reach the next useful card. It is empty if nothing
    # helps.
    moves: list[Move]
    reason: str


def hint(history: History) -> Hint:
    game, (plan, reason) = history.game, _planned(history)
    return Hint(first_click(game, plan), reason or reason_for(game, history.view, plan))


def hinted_click(history: History) -> Hint:
    """Return a hint like `hint` does, but with as many moves as one click can make."""
    game, view, (plan, reason) = history.game, history.view, _planned(history)
    if not plan:
        return Hint([], reason)
    moves = whole_click(game, view, _with_chain(history, plan))
    if set(moves) == {DRAW} and game.stock and game.stock.comes_round_again and not reason:
        return Hint([DRAW] * len(view[game.stock]), _SEE_THE_STOCK)
    if is_filling(moves):
        return Hint(moves, FOR_NEW_CARDS)
    # The button is named after its card, so the reason must be about that card.
    draws = moves[:-1] if moves[0] is DRAW and moves[-1] is not DRAW else []
    reached = reduce(game.play, draws, view)
    return Hint(moves, reason or reason_for(game, reached, plan[len(draws) :]))


def _planned(history: History) -> Hint:
    """Return the whole plan, with a reason only where `reason_for` cannot give one."""
    game, view = history.game, history.view
    if game.is_won(view):
        return Hint([], Text("The game is already won."))
    for move in game.transfers(view, targets=game.homes):
        if game.is_safe(view, move):
            return Hint([move], Text("This is safe, because no other card needs it."))
    if finish := finishing_moves(game, view):
        return Hint(finish, Text("Every card can go home from here."))
    passed = _recent_views(history)
    plan = _known_win(game, passed) or Planner(game).plan(view, passed[1:])
    if plan and not (set(plan) == {DRAW} and is_dead_end(game, view)):
        return Hint(plan, "")
    if not plan and passed[1:] and Planner(game).plan(view, []):
        return Hint([], Text("Every move leads back to an earlier position. Try Undo."))
    return Hint([], Text("No move helps from here."))


def _known_win(game: Game, passed: list[Position]) -> list[Move]:
    """Return a win if the player has seen every card, unless it starts by going back."""
    view = passed[0]
    if view.has_unseen_cards:
        return []
    win = cached_win(game, passed[-1], view)
    return [] if goes_back(game, view, win, passed) else win


def _with_chain(history: History, plan: list[Move]) -> list[Move]:
    """Return the chain that the plan starts if hints would follow all of it, or else the plan."""
    if plan[0] is DRAW:
        return plan
    chain = chain_from(history.game, history.view, plan[0])
    for move, following in pairwise(chain):
        history = history.play([move])
        if _planned(history).moves[:1] != [following]:
            return plan
    return [*chain] if chain[1:] else plan


def whole_click(game: Game, view: Position, plan: list[Move]) -> list[Move]:
    """Return as much of a plan as one click can make, without naming an unseen card."""
    if (first := plan[0]) is DRAW:
        draws = first_click(game, plan)
        reached, wanted = reduce(game.play, draws, view), plan[len(draws) : len(draws) + 1]
        return draws + [move for move in game.talon_transfers(reached) if move in wanted]
    filling = list(takewhile(lambda move: move is not DRAW and move.onto is None, plan))
    if len(filling) + 1 == len(fill_and_deal(game, view)) and plan[len(filling) :][:1] == [DRAW]:
        return [*filling, DRAW]
    chain = chain_from(game, view, first)
    return plan[: len(chain)] if plan[: len(chain)] == chain else [first]


def first_click(game: Game, plan: list[Move]) -> list[Move]:
    """Return the plan's first move, or all the draws to the waste that it starts with."""
    turns = list(takewhile(lambda move: move is DRAW, plan))
    return turns if turns and game.stock and game.stock.waste else plan[:1]


def follow_hints(history: History) -> History:
    while history.cursor < MAX_MOVES and (moves := hint(history).moves):
        history = history.play(moves[:1])
    return history


def _recent_views(history: History) -> list[Position]:
    """Return the views back to the last new card, latest first. No plan can reach earlier ones."""
    views: list[Position] = []
    for cursor in reversed(range(history.cursor + 1)):
        views.append(history.position_at(cursor).as_seen(history.seen))
        if cursor and history.steps[cursor - 1].revealed:
            break
    return views
