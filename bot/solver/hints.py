"""Hints, made from the player's view alone.

No hint leads back to a position that the game has passed through, so they cannot go in circles.
"""

from functools import reduce
from itertools import accumulate, pairwise, takewhile
from typing import NamedTuple

from bot.aids.autoplay import finishing_moves, may_draw_to_a_new_card
from bot.aids.choices import choices
from bot.aids.clicks import is_filling
from bot.aids.dead_end import is_dead_end
from bot.aids.sequences import chain_from, fill_and_deal
from bot.engine.cards import UNSEEN, Cards
from bot.engine.game import Game
from bot.engine.history import MAX_MOVES, History
from bot.engine.moves import DRAW, Move
from bot.engine.position import Position
from bot.solver.guesses import guess, unseen_cards
from bot.solver.known_wins import hides_nothing, known_win, quick_win
from bot.solver.model import GuidedModel
from bot.solver.models import model_of
from bot.solver.reasons import FOR_NEW_CARDS, reason_for
from bot.solver.steering import steer
from bot.solver.voting import vote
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
    """Return the whole plan. Its reason is empty unless `reason_for` could not work it out."""
    game, view = history.game, history.view
    if game.is_won(view):
        return Hint([], Text("The game is already won."))
    for move in game.transfers(view, targets=game.homes):
        if game.is_safe(view, move):
            return Hint([move], Text("This is safe, because no other card needs it."))
    if finish := finishing_moves(game, view):
        return Hint(finish, Text("Every card can go home from here."))
    plan = _plan(game, view, passed := _recent_views(history))
    if hides_nothing(history):
        plan = _kept_winnable(history, plan, passed)
    if plan and not (set(plan) == {DRAW} and is_dead_end(game, view)):
        return Hint(plan, "")
    if not plan and passed[1:] and _plan(game, view, [view]):
        return Hint([], Text("Every move leads back to an earlier position. Try Undo."))
    return Hint([], Text("No move helps from here."))


def _kept_winnable(history: History, plan: list[Move], passed: list[Position]) -> list[Move]:
    """Keep the plan unless it may lose a game that is known to be winnable.

    A short plan is easier to explain than the solver's win, so it is preferred.
    """
    game, view = history.game, history.view
    if not (win := known_win(history)) or win[:1] == plan[:1]:
        return win or plan
    behind = set(map(game.situation, passed))

    def goes_on(line: list[Move]) -> bool:
        _, *ahead = accumulate(line, game.play, initial=view)
        return behind.isdisjoint(map(game.situation, ahead))

    if plan and (rest := quick_win(game, game.play(view, plan[0]))) and goes_on([plan[0], *rest]):
        return plan
    return win if goes_on(win[:1]) else plan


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


def _plan(game: Game, view: Position, passed: list[Position]) -> list[Move]:
    unseen = unseen_cards(game, view)
    now = _guessed(game, view, unseen)
    if isinstance(model := model_of(game, now), GuidedModel):
        guessed = [now, *(_guessed(game, earlier, unseen) for earlier in passed[1:])]
        # A search may move cards to and fro, so first try to start without such a move.
        shuffles = [game.play(guessed[0], c.move) for c in choices(game, view) if c.rarely_helps]
        plan = (shuffles and steer(model, guessed, shuffles)) or steer(model, guessed)
        return plan or ([DRAW] if may_draw_to_a_new_card(game, view) else [])
    return vote(game, view, unseen, passed)


def _guessed(game: Game, view: Position, unseen: Cards) -> Position:
    """Guess the unseen cards.

    Where every stock card is within reach, the unseen ones are left out, so that no plan relies on
    a guess.
    """
    position, stock = guess(game, view, unseen, 0), game.stock
    if not (stock and stock.comes_round_again):
        return position
    return position.with_cards({stock: tuple(card for card in view[stock] if card != UNSEEN)})


def _recent_views(history: History) -> list[Position]:
    """Return the views back to the last card turned up, since no move turns one down again."""
    views: list[Position] = []
    for cursor in reversed(range(history.cursor + 1)):
        position = history.position_at(cursor)
        if position.face_down != history.position.face_down:
            break
        views.append(position.as_seen(history.seen))
    return views
