"""Moves made for the player: sending safe cards home, finishing, and “Next playable”."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain

from bot.engine.cards import UNSEEN
from bot.engine.game import Game
from bot.engine.history import History
from bot.engine.moves import DRAW, Move, Refusal, Transfer
from bot.engine.position import Position
from bot.text import Text


def play_with_automatic(
    history: History, chosen: Sequence[Move], *, safe_cards: bool = True
) -> History:
    """Play the chosen moves, send safe cards home and finish a sure win, all as one step."""
    game = history.game
    automatic: list[Move] = []
    trial = history.play(chosen)
    while safe_cards and (safe := _safe_move(trial)):
        automatic.append(safe)
        trial = trial.play([safe])
    if len(trial.seen) == sum(map(len, trial.position.cards.values())):
        automatic += finishing_moves(game, trial.position)
    return history.play(chosen, automatic) if automatic else trial


def _safe_move(history: History) -> Transfer | None:
    game, position = history.game, history.position
    held = history.last_step.held if history.last_step else frozenset()
    for move in game.transfers(position, targets=game.homes):
        if move.card not in held and game.is_safe(position, move):
            return move
    return None


def finishing_moves(game: Game, view: Position) -> list[Move]:
    """Return a win that only sends cards home and draws for free, or [] if there is none."""
    if view.has_unseen_cards:
        return []
    moves: list[Move] = []
    while not game.is_won(view):
        for draws, position in enumerate(chain([view], free_draws(game, view))):
            if home := next(game.transfers(position, targets=game.homes), None):
                moves += [*[DRAW] * draws, home]
                view = game.play(position, home)
                break
        else:
            return []
    return moves


def moves_home(game: Game, view: Position) -> Iterator[Move]:
    """Yield moves home until no card can go, whether or not they are safe."""
    while move := next(game.transfers(view, targets=game.homes), None):
        yield move
        view = game.play(view, move)


def free_draws(game: Game, position: Position) -> Iterator[Position]:
    """Yield the position after each draw that costs no point or pass, until the stock repeats."""
    stock, start = game.stock, position
    while stock and game.can_draw(position):
        after = game.play(position, DRAW)
        if after.score < position.score or stock.recycles_left(after) != stock.recycles_left(start):
            return
        # When drawing three, the first recycle regroups the cards and the second changes nothing.
        if after.recycles > start.recycles + 1:
            return
        yield (position := after)


def _one_pass(game: Game, start: Position) -> Iterator[Position]:
    for position in free_draws(game, start):
        yield position
        assert game.stock
        if position.recycles > start.recycles and len(position[game.stock]) <= len(
            start[game.stock]
        ):
            return


def may_draw_to_a_new_card(game: Game, view: Position) -> bool:
    """Say whether drawing can reach an unseen card without costing a point or a pass."""
    stock = game.stock
    return bool(stock and stock.waste and UNSEEN in view[stock] and any(free_draws(game, view)))


def draws_to_next_playable(history: History) -> list[Move]:
    return draws_until(history, lambda position: any(history.game.talon_transfers(position)))


def draws_until(history: History, is_wanted: Callable[[Position], bool]) -> list[Move]:
    """Return the free draws that reach a wanted position, going once round the stock at most."""
    game, start = history.game, history.position
    draws: list[Move] = []
    position = start
    for position in _one_pass(game, start):
        draws.append(DRAW)
        if position.cards != start.cards and is_wanted(position):
            return draws
    if not draws:
        raise Refusal(
            game.refusal(start, DRAW)
            or Text("The next draw costs points or a pass. Press Draw if you want it.")
        )
    nothing_new = all(card in history.seen for pile in game.talon for card in start[pile])
    if position.cards == start.cards and nothing_new:
        raise Refusal(Text("No other card in the stock can be played now."))
    return draws
