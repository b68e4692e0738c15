"""Sets of cards as 52-bit masks, laid out so that a card's two parents are four bits higher.

A card's twin has the same rank and colour. Twins are neighbours, and make a pair.
"""

from functools import cache

from bot.engine.cards import KING, SUITS, Card, deck_of
from bot.engine.safety import is_safe
from bot.games.klondike import Klondike

BIT = {
    card: 1 << 4 * (card.rank - 1) + 2 * ((card.red + card.rank) % 2) + (card.suit in "HS")
    for card in deck_of(SUITS)
}
CARD = {bit: card for card, bit in BIT.items()}
NEXT_IN_SUIT = {bit: BIT.get(card._replace(rank=card.rank + 1), 0) for card, bit in BIT.items()}
KINGS = 0b1111 << 4 * (KING - 1)
# This mask has the first card of each pair. Multiplying such a mask by three gives whole pairs.
FIRSTS = int("01" * 26, 2)


def pairs_of(cards: int) -> int:
    return ((cards | cards >> 1) & FIRSTS) * 3


@cache
def foundations(home: int) -> tuple[int, int, int]:
    """Return masks of the cards needed next, the safe ones, and those worth taking down."""
    heights = {suit: (home & mask).bit_count() for suit, mask in _SUIT_MASKS.items()}
    needed = safe = droppable = 0
    for suit, height in heights.items():
        needed |= (bit := BIT.get(Card(height + 1, suit), 0))
        if is_safe(Klondike.rules, Card(height + 1, suit), heights.items()):
            safe |= bit
        # A card that would be safe need never come down.
        if not is_safe(Klondike.rules, Card(height, suit), heights.items()):
            droppable |= BIT[Card(height, suit)]
    return needed, safe, droppable


_SUIT_MASKS = {suit: sum(bit for card, bit in BIT.items() if card.suit == suit) for suit in SUITS}
