"""Cards and moves as small integers.

A card is four times its rank plus its suit, where ranks count from the one that starts the
foundations. A set of cards, or of piles, is a mask with a bit for each.
"""

# These three stand in for cards, and have the rank 0.
GAP, UNSEEN_CARD, BOTTOM = range(3)
# This is added to a card that is face down.
FACE_DOWN = 64
CODES = 2 * FACE_DOWN
SUITS, RANKS = 4, 13
ALL_CLUBS = int("0001" * (RANKS + 1) + "0000", 2)

# A move's source or target is the number of a pile, or one of these.
STOCK_TOP, WASTE_TOP, HOME, NOWHERE = range(60, 64)
NO_MOVE, DRAW = 0, NOWHERE
MOVE_BITS = 20
# This is added to a move that goes on to send home the card that it uncovers.
THEN_HOME = 1 << MOVE_BITS - 1


def card_of(rank: int, suit: int) -> int:
    return rank * SUITS + suit


def rank_of(card: int) -> int:
    return card >> 2


def suit_of(card: int) -> int:
    return card & 3


def has(mask: int, member: int) -> bool:
    return mask >> member & 1 == 1


def move_of(source: int, count: int, target: int) -> int:
    """Pack a move of `count` cards.

    From the talon, `count` is instead the card's depth, and from home it is the card.
    """
    return source | count << 6 | target << 13


def source_of(move: int) -> int:
    return move & 63


def count_of(move: int) -> int:
    return move >> 6 & 127


def target_of(move: int) -> int:
    return move >> 13 & 63
