"""Counting a model's moves as the table does, for the search for a short win.

A model asks only whether a game can be won, so its draws cost nothing.
"""

from typing import Any, Generic

from bot.engine.column_game import ColumnGame
from bot.engine.game import Game
from bot.engine.position import Position
from bot.solver.model import GuidedModel, Model, State
from bot.solver.models import model_of, pyramid
from bot.solver.models.card_bits import BIT
from bot.solver.models.klondike import HOME, TALON, KlondikeModel
from bot.solver.models.talon import ALL, DECK
from bot.solver.models.up_or_down import UpOrDownModel, stock_size


class MoveCounter(Generic[State]):
    """Counts the moves between a model's states, and estimates how many are left.

    Beside each state goes the size of the waste, which a model may leave out.
    """

    def __init__(self, model: Model[State]) -> None:
        self.model = model

    def draws(self, state: State, waste: int, after: State) -> tuple[int, int]:
        """Return the draws that come before the move to `after`, and the waste's size after it."""
        return 0, 0

    def moves_left(self, state: State) -> float:
        raise NotImplementedError


class GuidedCounter(MoveCounter[State]):
    model: GuidedModel[State]

    def moves_left(self, state: State) -> float:
        return self.model.cost(state)


class KlondikeCounter(MoveCounter[int]):
    # A card in the stock or face down takes about this many moves more than one that is face up.
    _IN_THE_STOCK, _FACE_DOWN = 2.5, 3

    def __init__(self, game: ColumnGame, position: Position) -> None:
        super().__init__(KlondikeModel(game, position))
        self._turn = game.rules.turn
        self._order = [BIT[card] for card in position[game.talon[0]][::-1]]

    def draws(self, state: int, waste: int, after: int) -> tuple[int, int]:
        cards = state >> TALON & ALL
        if not (taken := cards & ~(after >> TALON)):
            return 0, waste
        place = 1 + (cards & sum(self._order[: self._order.index(taken)])).bit_count()
        size, draws = cards.bit_count(), 0
        while waste != place:
            waste, draws = 0 if waste == size else min(size, waste + self._turn), draws + 1
        return draws, place - 1

    def moves_left(self, state: int) -> float:
        up, home, stock = ((state >> shift & ALL).bit_count() for shift in (0, HOME, TALON))
        down = DECK - up - home - stock
        return DECK - home + self._IN_THE_STOCK * stock + self._FACE_DOWN * down


class PyramidCounter(MoveCounter[pyramid.State]):
    def draws(self, state: pyramid.State, waste: int, after: pyramid.State) -> tuple[int, int]:
        (_, turned, stock, recycles), (*_, stock_after, recycles_after) = state, after
        recycle = len(turned) + len(stock) + 1 if recycles_after < recycles else 0
        # The stock's top card can be played without being drawn.
        return max(0, recycle + len(stock) - len(stock_after) - 1), 0

    def moves_left(self, state: pyramid.State) -> float:
        return 3 * state[0].bit_count()


class UpOrDownCounter(MoveCounter[int]):
    def draws(self, state: int, waste: int, after: int) -> tuple[int, int]:
        return stock_size(state) - stock_size(after), 0

    def moves_left(self, state: int) -> float:
        # Every step takes one card, so all that have made as many steps have as many left.
        return 0


def counter_of(game: Game, start: Position) -> MoveCounter[Any]:
    """Return the counter for a game at its start."""
    match model := model_of(game, start):
        case KlondikeModel():
            return KlondikeCounter(model.game, start)
        case pyramid.PyramidModel():
            return PyramidCounter(model)
        case UpOrDownModel():
            return UpOrDownCounter(model)
    return GuidedCounter(model)
