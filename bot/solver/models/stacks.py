"""Columns as bytes, which are small and quick to slice and compare."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache

from bot.engine.cards import KING, Card, Cards
from bot.engine.column_rules import Rules
from bot.engine.moves import Transfer
from bot.engine.position import Pile, Position
from bot.engine.safety import is_safe
from bot.solver.model import GuidedModel

# A card is four times its rank plus its suit. Bit 1 is then its colour, and twins differ in bit 0.
SUIT_ORDER = "CSDH"
FACE_DOWN = 64
CARDS = range(4, 4 * KING + 4)
SEPARATOR = b"\0"
CARD_OF = {card: Card(card >> 2, SUIT_ORDER[card & 3]) for card in CARDS}
_FINISHED = tuple(bytes(range(4 * KING + suit, 3, -4)) for suit in range(4))
_SHOWING = bytes(range(FACE_DOWN))


def byte(card: Card) -> int:
    return card.rank * 4 + SUIT_ORDER.index(card.suit)


def stack(position: Position, pile: Pile) -> bytes:
    return _stack(position[pile], position.face_down.get(pile, 0))


@lru_cache(maxsize=1_000)
def _stack(cards: Cards, hidden: int) -> bytes:
    return bytes(byte(card) + FACE_DOWN * (n < hidden) for n, card in enumerate(cards))


def needed_cards(position: Position, homes: Iterable[Pile]) -> bytes:
    """Return the card that each suit's foundation needs next, as bytes."""
    counts = {pile.suit: len(position[pile]) for pile in homes}
    return bytes((counts[suit] + 1) * 4 + index for index, suit in enumerate(SUIT_ORDER))


def raised(needed: bytes, card: int) -> bytes:
    """Return the cards that are needed next once `card` has gone home."""
    return needed.replace(bytes([card]), bytes([card + 4]))


def parent_pair(card: int) -> int:
    """Return the value of `parent >> 1` for the two cards that this card can go on."""
    return (card >> 1 ^ 1) + 2


@cache
def safe_cards(rules: Rules, *, cautious: bool = False) -> Callable[[bytes], bytes]:
    """Return a function that picks the safe cards from those that are needed next."""

    @lru_cache(maxsize=20_000)
    def safe(needed: bytes) -> bytes:
        heights = [(SUIT_ORDER[card & 3], (card >> 2) - 1) for card in needed]
        cards = (card for card in needed if card in CARDS)
        return bytes(c for c in cards if is_safe(rules, CARD_OF[c], heights, cautious=cautious))

    return safe


def run_splitter(joins: Callable[[int, int], bool]) -> Callable[[bytes], list[tuple[bytes, bytes]]]:
    """Return a function that lists the ways to cut a run off a column, shortest run first."""

    @lru_cache(maxsize=30_000)
    def cuts(column: bytes) -> list[tuple[bytes, bytes]]:
        found = []
        for depth in reversed(range(len(column))):
            found.append((turned_up(column[:depth]), column[depth:]))
            if not joins(column[depth - 1], column[depth]):
                break
        return found

    return cuts


def turned_up(column: bytes) -> bytes:
    if column and column[-1] >= FACE_DOWN:
        return column[:-1] + bytes([column[-1] - FACE_DOWN])
    return column


def without_finished_run(column: bytes) -> bytes:
    while column.endswith(_FINISHED):
        column = turned_up(column[:-KING])
    return column


class StackModel(GuidedModel[bytes]):
    """A model whose state is a few bytes of its own, and then each column after a separator."""

    def is_won(self, state: bytes) -> bool:
        return not state.partition(SEPARATOR)[2].strip(SEPARATOR)

    def hidden(self, state: bytes) -> int:
        return len(state.translate(None, _SHOWING))

    def candidates(self, position: Position, after: bytes) -> Iterator[Transfer]:
        # Trying a move is slow, so those between piles that have changed come first.
        kept = set(after.split(SEPARATOR)) - {b""}
        changed = [pile for pile in self.game.piles if stack(position, pile) not in kept]
        yield from self.game.transfers(position, changed, changed)
        yield from self.game.transfers(position)
