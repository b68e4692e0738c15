"""Any game of chains with a stock, such as TriPeaks. Only ranks matter."""

from bot.engine.cards import ACE, KING
from bot.engine.game import Game
from bot.engine.piles.chains import UpOrDownWaste
from bot.engine.position import Position
from bot.solver.model import Model
from bot.solver.models.overlap import Overlap
from bot.solver.search import ParentMap, Search

# A state is the waste's rank in four bits, the stock's size in six, and then the cards left.
_STOCK, _CARDS = 4, 10
_STRAIGHT = {rank: (rank - 1, rank + 1) for rank in range(ACE, KING + 1)}
_WRAPPING = _STRAIGHT | {ACE: (KING, ACE + 1), KING: (KING - 1, ACE)}


class UpOrDownModel(Model[int]):
    def __init__(self, game: Game, position: Position) -> None:
        self._stock, self._waste = game.talon
        assert isinstance(self._waste, UpOrDownWaste)
        self._wraps = self._waste.wraps
        self._neighbours = _WRAPPING if self._wraps else _STRAIGHT
        self._table = Overlap(game, position)
        self._of_rank = [0] * (KING + 2)
        for card, rank, _ in self._table.cards:
            self._of_rank[rank] |= card
        self._draws = bytes(card.rank for card in position[self._stock])
        super().__init__(game, position)

    def encode(self, position: Position) -> int:
        rank, stock = position[self._waste][-1].rank, len(position[self._stock])
        return self.packed(self._table.encode(position), stock, rank)

    @staticmethod
    def packed(left: int, stock: int, rank: int) -> int:
        return left << _CARDS | stock << _STOCK | rank

    def is_won(self, state: int) -> bool:
        return not state >> _CARDS

    def successors(self, state: int, thorough: bool) -> list[int]:
        """Return the next states. Each card is played after the fewest draws, which saves stock."""
        left, tops = state >> _CARDS, self._tops(state)
        plays = []
        for card, rank in self._table.free(left):
            below, above = self._neighbours[rank]
            if (kept := max(tops.rfind(below), tops.rfind(above))) >= 0:
                plays.append((-kept, (left ^ card) << _CARDS | kept << _STOCK | rank))
        return [after for _, after in sorted(plays)]

    def exact_search(self) -> Search[int]:
        """Search draw by draw, meeting each table and rank once, with the most stock left."""
        tops, parents = self._tops(self.start), ParentMap[int]({self.start: None})
        # `tables` has the state that first reached each table.
        # `visited` has each table with a rank that has topped the waste.
        tables, visited = {self.start >> _CARDS: self.start}, set[tuple[int, int]]()
        for stock in reversed(range(len(tops))):
            waiting = [(left, tops[stock], state) for left, state in tables.items()]
            while waiting:
                left, top, state = waiting.pop()
                if not left:
                    yield parents.path_to(state)
                    return
                if (left, top) not in visited:
                    visited.add((left, top))
                    for card, rank in self._table.free(left):
                        if top in self._neighbours[rank]:
                            after = self.packed(left ^ card, stock, rank)
                            parents.setdefault(after, state)
                            tables.setdefault(left ^ card, after)
                            waiting.append((left ^ card, rank, after))
            yield None

    def is_hopeless(self, state: int) -> bool:
        """Say whether some card would lack a neighbour to go on, even if no card were buried."""
        if self._wraps:
            return False
        left, tops = state >> _CARDS, self._tops(state)
        counts = [(left & cards).bit_count() for cards in self._of_rank]
        places = [count + tops.count(rank) for rank, count in enumerate(counts)]
        for rank in range(ACE, KING + 1):
            if (unplaced := counts[rank] - places[rank - 1]) > places[rank + 1]:
                return True
            if unplaced > 0:
                places[rank + 1] -= unplaced
        return False

    def _tops(self, state: int) -> bytes:
        """Return the ranks that will be on top of the waste, with the present one last."""
        return self._draws[: stock_size(state)] + bytes([state & 15])


def stock_size(state: int) -> int:
    return state >> _STOCK & 63
