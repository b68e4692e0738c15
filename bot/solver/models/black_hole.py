"""Black Hole. A state is the waste's rank in four bits, and above it a bit for each card left."""

from bot.engine.cards import ACE, KING
from bot.engine.position import Position
from bot.engine.removal_game import RemovalGame
from bot.solver.model import GuidedModel, bits

_RANKS = range(ACE, KING + 1)
_CARDS = 4
# A column has a bit for each of its three cards, deepest first, and then one that is never set.
_BITS_PER_COLUMN = 4
_DEEPEST = sum(1 << _BITS_PER_COLUMN * column for column in range(17))
# These costs are tuned to find wins in the fewest states.
_MIDDLE, _LAST, _UNEVEN = 2, 5, 1


class BlackHoleModel(GuidedModel[int]):
    game: RemovalGame
    capacity = 900_000
    restart_slices = 40

    def __init__(self, game: RemovalGame, position: Position) -> None:
        self._rank = {
            1 << _BITS_PER_COLUMN * index + depth: card.rank
            for index, [column] in enumerate(game.tableau)
            for depth, card in enumerate(position[column])
        }
        self._of_rank = [sum(b for b, r in self._rank.items() if r == rank) for rank in _RANKS]
        self._next_to = {
            rank: self._of_rank[rank - 2] | self._of_rank[rank % KING] for rank in _RANKS
        }
        super().__init__(game, position)

    def encode(self, position: Position) -> int:
        heights = enumerate(len(position[column]) for [column] in self.game.tableau)
        left = sum(2**height - 1 << _BITS_PER_COLUMN * index for index, height in heights)
        return left << _CARDS | position[self.game.waste][-1].rank

    def is_won(self, state: int) -> bool:
        return not state >> _CARDS

    def successors(self, state: int, thorough: bool) -> list[int]:
        left = state >> _CARDS
        playable = left & ~(left >> 1) & self._next_to[state & 15]
        return [(left ^ card) << _CARDS | self._rank[card] for card in bits(playable)]

    def stage(self, state: int) -> int:
        return (state >> _CARDS).bit_count()

    def cost(self, state: int) -> int:
        """Charge for cards that bury others, and for ranks used up faster than the rest."""
        left = state >> _CARDS
        uneven = sum([(left & cards).bit_count() ** 2 for cards in self._of_rank])
        buried = _MIDDLE * (left >> 1 & _DEEPEST).bit_count()
        return buried + _LAST * (left >> 2 & _DEEPEST).bit_count() + _UNEVEN * uneven
