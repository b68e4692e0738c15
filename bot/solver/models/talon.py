"""A stock and waste, modelled as the cards that drawing can reach, so that a draw is not a move."""

from collections.abc import Mapping
from functools import lru_cache

from bot.engine.cards import Card
from bot.engine.game import Game
from bot.engine.piles.stock import TurningStock
from bot.engine.position import Position

DECK = 52
ALL = (1 << DECK) - 1
LEFT = DECK + 6


class Talon:
    """A stock and waste as a key: a bit per card, the waste's size and the recycles left."""

    def __init__(self, game: Game, position: Position, bit: Mapping[Card, int]) -> None:
        assert isinstance(game.stock, TurningStock)
        self._stock, self._bit = game.stock, bit
        self._order = self._in_turning_order(position)
        self.reach = lru_cache(maxsize=50_000)(self._reach)

    def encode(self, position: Position) -> int:
        cards, left = self._in_turning_order(position), self._stock.recycles_left(position)
        return self._key(sum(cards), len(position[self._stock.waste]), left or 0)

    def take(self, key: int, card: int) -> int:
        """Return the key after a reachable card has been taken."""
        _, this_pass, cards = self.reach(key)
        left = key >> LEFT
        if left and not card & this_pass:
            left -= 1
        return self._key(key & ALL ^ card, cards.index(card), left)

    def _reach(self, key: int) -> tuple[int, int, list[int]]:
        """Return the reachable cards, those that need no recycle, and all the cards in order."""
        turn, waste = self._stock.turn, key >> DECK & 63
        cards = [card for card in self._order if card & key]
        this_pass = sum(cards[(waste or turn) - 1 :: turn]) | sum(cards[-1:])
        recycles = self._stock.passes is None or key >> LEFT
        return this_pass | (sum(cards[turn - 1 :: turn]) if recycles else 0), this_pass, cards

    def _key(self, cards: int, waste: int, left: int) -> int:
        # With unlimited passes, a waste of these sizes reaches the same cards as an empty one.
        in_step = not waste % self._stock.turn or waste == cards.bit_count()
        if in_step and self._stock.passes is None:
            return cards
        return cards | waste << DECK | left << LEFT

    def _in_turning_order(self, position: Position) -> list[int]:
        cards = position[self._stock.waste] + position[self._stock][::-1]
        return [self._bit[card] for card in cards]
