"""Pyramid, where only ranks matter."""

from functools import lru_cache

from bot.engine.cards import KING
from bot.engine.position import Position
from bot.games.pyramid import Pyramid
from bot.solver.model import Model
from bot.solver.models.overlap import Overlap

# The pyramid's cards, the ranks in the waste and the stock with their tops last, the recycles left.
State = tuple[int, bytes, bytes, int]


class PyramidModel(Model[State]):
    game: Pyramid
    capacity = 600_000

    def __init__(self, game: Pyramid, position: Position) -> None:
        self._table = Overlap(game, position)
        self._reliant = lru_cache(maxsize=50_000)(self._ranks_wanted)
        super().__init__(game, position)

    def encode(self, position: Position) -> State:
        stock, waste = (bytes(card.rank for card in position[pile]) for pile in self.game.talon)
        return (
            self._table.encode(position),
            waste,
            stock,
            self.game.stock.recycles_left(position) or 0,
        )

    def is_won(self, state: State) -> bool:
        return not state[0]

    def is_hopeless(self, state: State) -> bool:
        left, waste, stock, _ = state
        return not self._reliant(left).issubset(waste + stock)

    def successors(self, state: State, thorough: bool) -> list[State]:
        left, waste, stock, recycles = state
        free = self._table.free(left)
        on_waste, on_stock = waste[-1] if waste else None, stock[-1] if stock else None
        if on_waste == KING:
            return [(left, waste[:-1], stock, recycles)]
        if on_stock == KING:
            return [(left, waste, stock[:-1], recycles)]

        following: list[State] = []
        for card, rank in free:
            partner = KING - rank
            if not partner:
                return [(left ^ card, waste, stock, recycles)]
            if partner < rank:
                pairs = [card | other for other, its_rank in free if its_rank == partner]
                following[:0] = [(left ^ pair, waste, stock, recycles) for pair in pairs]
            if partner == on_waste:
                following.append((left ^ card, waste[:-1], stock, recycles))
            if partner == on_stock:
                following.append((left ^ card, waste, stock[:-1], recycles))
        if on_waste and on_stock and on_waste + on_stock == KING:
            following.append((left, waste[:-1], stock[:-1], recycles))
        if stock:
            following.append((left, waste + stock[-1:], stock[:-1], recycles))
        elif waste and recycles:
            following.append((left, b"", waste[::-1], recycles - 1))
        return following

    def _ranks_wanted(self, left: int) -> set[int]:
        """Partners that must come from the stock: the pyramid's all lie above or below."""
        cards = [entry for entry in self._table.cards if entry[0] & left]
        return {
            KING - rank
            for bit, rank, covers in cards
            if rank != KING
            and not any(r == KING - rank and not b & covers and not bit & c for b, r, c in cards)
        }
