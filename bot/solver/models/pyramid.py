"""Pyramid, where only ranks matter."""

from collections import defaultdict
from collections.abc import Hashable
from functools import lru_cache

from bot.engine.cards import KING
from bot.engine.game import Game
from bot.engine.position import Position
from bot.solver.model import Model
from bot.solver.models.overlap import Overlap

# A state is the pyramid's cards, the ranks in the waste and in the stock with their tops last, and
# the recycles left.
State = tuple[int, bytes, bytes, int]
# This is a card's bit, and a mask of the cards that lie on it.
Covered = tuple[int, int]
_KING = bytes([KING])


class PyramidModel(Model[State]):
    capacity = 600_000

    def __init__(self, game: Game, position: Position) -> None:
        self._table = Overlap(game, position)
        self._stock_needs = lru_cache(maxsize=50_000)(self._count_stock_needs)
        super().__init__(game, position)

    def encode(self, position: Position) -> State:
        assert self.game.stock
        stock, waste = (bytes(card.rank for card in position[pile]) for pile in self.game.talon)
        return (
            self._table.encode(position),
            waste,
            stock,
            self.game.stock.recycles_left(position) or 0,
        )

    def is_won(self, state: State) -> bool:
        return not state[0]

    def split_resources(self, state: State) -> tuple[Hashable, int]:
        left, waste, stock, recycles = state
        return (left, waste + stock[::-1]), recycles * len(self.game.deck) + len(stock)

    def is_hopeless(self, state: State) -> bool:
        left, waste, stock, _ = state
        talon = waste + stock
        return any(talon.count(rank) < count for rank, count in self._stock_needs(left))

    def successors(self, state: State, thorough: bool) -> list[State]:
        """Return the next states. Draws count as part of the move that takes a stock card."""
        left, waste, stock, recycles = state
        free, following = self._table.free(left), []
        if waste[-1:] == _KING:
            return [(left, waste[:-1], stock, recycles)]
        if stock[-1:] == _KING:
            return [(left, waste, stock[:-1], recycles)]
        partners: dict[int, list[int]] = {}
        for card, rank in free:
            if rank == KING:
                return [(left ^ card, waste, stock, recycles)]
            following += [
                (left ^ card ^ other, waste, stock, recycles) for other in partners.get(rank, ())
            ]
            partners.setdefault(KING - rank, []).append(card)
        if waste:
            cards = partners.get(waste[-1], ())
            following += [(left ^ card, waste[:-1], stock, recycles) for card in cards]
        # Cards are tried in drawing order. Taking one a pass later would only waste that pass.
        order, at = waste + stock[::-1], len(waste)
        for index in [*range(at, len(order)), *range(at if recycles else 0)]:
            rank, kept = order[index], recycles - (index < at)
            before, after = order[:index], order[:index:-1]
            if rank == KING:
                # Removing a king is always safe, so there is no need to draw past it.
                return [*following, (left, before, after, kept)]
            following += [(left ^ card, before, after, kept) for card in partners.get(rank, ())]
            if before and before[-1] + rank == KING:
                following.append((left, before[:-1], after, kept))
        return following

    def _count_stock_needs(self, left: int) -> list[tuple[int, int]]:
        """Return how many cards of each rank must come from the stock.

        A card in the pyramid cannot pair with one that covers it.
        """
        by_rank: dict[int, list[Covered]] = defaultdict(list)
        for bit, rank, covers in self._table.cards:
            if bit & left:
                by_rank[rank].append((bit, covers))
        wanted = []
        for low in range(1, KING // 2 + 1):
            lows, highs = by_rank[low], by_rank[KING - low]
            pairs = _most_pairs(tuple(lows), tuple(highs))
            wanted += [(KING - low, len(lows) - pairs), (low, len(highs) - pairs)]
        return [entry for entry in wanted if entry[1]]


@lru_cache(maxsize=10_000)
def _most_pairs(cards: tuple[Covered, ...], partners: tuple[Covered, ...]) -> int:
    if not cards:
        return 0
    (bit, covers), others = cards[0], cards[1:]
    most = _most_pairs(others, partners)
    for index, (partner, on_it) in enumerate(partners):
        if not (partner & covers or bit & on_it):
            most = max(most, 1 + _most_pairs(others, partners[:index] + partners[index + 1 :]))
    return most
