"""Cards and moves as small integers.

A card is four times its rank plus its suit, where ranks count from the one that starts the
foundations. A set of cards, or of piles, is a mask with a bit for each. Compiled code cannot shift
by 64 or more, so never look for a face-down card in a set.
"""

# These three stand in for cards, and have the rank 0.
GAP, UNSEEN_CARD, BOTTOM = range(3)
# This is added to a card that is face down.
FACE_DOWN = 64
CODES = 2 * FACE_DOWN
SUITS, RANKS = 4, 13
# This includes the rank above the king, which an ace has in Aces Up.
_ALL_CLUBS = sum(1 << (rank * SUITS) for rank in range(1, RANKS + 2))

# A move's source or target is the number of a pile, or one of these.
STOCK_TOP, WASTE_TOP, HOME, NOWHERE = range(60, 64)
NO_MOVE, DRAW = 0, NOWHERE
MOVE_BITS = 20
# This is added to a move that goes on to send home the card that it uncovers.
THEN_HOME = 1 << (MOVE_BITS - 1)


def card_of(rank: int, suit: int) -> int:
    return rank * SUITS + suit


def rank_of(card: int) -> int:
    return card >> 2


def suit_of(card: int) -> int:
    return card & 3


def face_of(card: int) -> int:
    """Return the card as it would be face up."""
    return card & (FACE_DOWN - 1)


def has(mask: int, member: int) -> bool:
    return ((mask >> member) & 1) == 1


def all_below(member: int) -> int:
    """Return the set of all cards, or piles, with a lower number."""
    return (1 << member) - 1


def whole_suit(suit: int) -> int:
    return _ALL_CLUBS << suit


def lower_in_suit(card: int) -> int:
    return whole_suit(suit_of(card)) & all_below(card)


def move_of(source: int, count: int, target: int) -> int:
    """Pack a move of `count` cards into 6, 7 and 6 bits.

    From the talon, `count` is instead the card's depth, and from home it is the card.
    """
    return source | (count << 6) | (target << 13)


def source_of(move: int) -> int:
    return move & 63


def count_of(move: int) -> int:
    return (move >> 6) & 127


def target_of(move: int) -> int:
    return (move >> 13) & 63
