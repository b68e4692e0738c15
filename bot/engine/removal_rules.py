"""The description of a removal game, in which nothing builds and the aim is an empty tableau."""

from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto

from bot.engine.cards import ACE, KING, SUITS, Card
from bot.engine.column_rules import MAX_COLUMNS, MAX_IN_A_ROW
from bot.engine.draws import Draws
from bot.text import Text

# With fewer columns, the cards would be too tall for the picture.
_FEWEST_COLUMNS = 7


class Shape(Enum):
    COLUMNS = auto()
    # This is seven rows, all face up.
    PYRAMID = auto()
    # This is three peaks of four rows, of which only the front one is face up.
    PEAKS = auto()
    # This is five rows of five. Every card is free, but the two of a pair must touch.
    GRID = auto()


class Takes(Enum):
    # A free card goes onto the waste if it is one rank above or below the waste's top card.
    CHAIN = auto()
    # Two free cards leave if they are of one rank.
    RANK = auto()
    # Two free cards leave if they make this total. A king is 13, so it may leave alone.
    THIRTEEN = auto()
    FOURTEEN = auto()


class WasteStarts(Enum):
    EMPTY = auto()
    WITH_A_CARD = auto()
    WITH_ACE_OF_SPADES = auto()


class Pays(Enum):
    CARDS = auto()
    # This pays more for each card in a row, and for each summit.
    STREAKS = auto()
    # This pays a little for each move, and more for each row that is cleared.
    ROWS = auto()


_TOTALS = {Takes.THIRTEEN: 13, Takes.FOURTEEN: 14}
_CARDS_IN = {Shape.PYRAMID: 28, Shape.PEAKS: 28, Shape.GRID: 25}


@dataclass(frozen=True)
class RemovalRules:
    shape: Shape
    takes: Takes
    draws: Draws = Draws.NEVER
    waste: WasteStarts = WasteStarts.EMPTY
    _: KW_ONLY
    # With `Shape.COLUMNS`, this gives the number of cards dealt to each.
    dealt: Sequence[int] = ()
    # If true, the deal puts no two cards of one rank in a column.
    apart: bool = False
    # If true, king and ace are neighbours in a chain.
    wraps: bool = False
    # A draw turns this many cards onto the waste.
    turn: int = 1
    # If true, the stock's top card is face up, and free.
    open_stock: bool = False
    # The cells start empty.
    cells: int = 0
    # The reserve has this many cards in each pile, all face up.
    reserve: int = 0
    reserve_piles: int = 1
    pays: Pays = Pays.CARDS

    def __post_init__(self) -> None:
        # Equal rules must compare and hash as equal, whether they were given a range or a list.
        object.__setattr__(self, "dealt", tuple(self.dealt))
        if reason := next(_faults(self), None):
            raise ValueError(reason)

    @property
    def pairs(self) -> bool:
        return self.takes is not Takes.CHAIN

    @property
    def total(self) -> int | None:
        """What the ranks of a pair add up to, in a game where they must."""
        return _TOTALS.get(self.takes)

    @property
    def stock_size(self) -> int:
        tableau = _CARDS_IN.get(self.shape, sum(self.dealt))
        on_the_waste = int(self.waste is not WasteStarts.EMPTY)
        return KING * len(SUITS) - tableau - self.reserve * self.reserve_piles - on_the_waste

    def partner_rank(self, card: Card) -> int:
        """Return the rank that pairs with the card. It is 0 if the card needs no partner."""
        return self.total - card.rank if self.total else card.rank

    def matches(self, one: Card, other: Card) -> bool:
        """Say whether the two cards make a pair, or are neighbours in a chain."""
        if self.pairs:
            return other.rank == self.partner_rank(one)
        gap = abs(one.rank - other.rank)
        return gap == 1 or (gap == KING - ACE and self.wraps)

    def leaves_alone(self, card: Card) -> bool:
        return card.rank == self.total


def _faults(rules: RemovalRules) -> Iterator[str]:
    """Yield each reason why the rules cannot be played. Only a `Text` can reach a player."""
    yield from _faults_of_tableau(rules)
    yield from _faults_of_pairs(rules) if rules.pairs else _faults_of_chain(rules)
    if rules.draws is Draws.NEVER and rules.stock_size:
        yield "With no stock, the deal must use exactly 52 cards."
    if rules.draws is not Draws.NEVER and rules.stock_size <= 0:
        yield "The deal leaves no card for the stock."
    if rules.pays is Pays.STREAKS and rules.shape is not Shape.PEAKS:
        yield "Paying for streaks needs peaks."
    if rules.pays is Pays.ROWS and (rules.shape, rules.takes) != (Shape.PYRAMID, Takes.THIRTEEN):
        yield "Paying for rows needs a pyramid, and pairs that total 13."


def _faults_of_tableau(rules: RemovalRules) -> Iterator[str]:
    columns = len(rules.dealt)
    if (rules.shape is Shape.GRID) != (rules.draws is Draws.CLOSE_UP):
        yield "A grid closes up, and nothing else does."
    if rules.shape is not Shape.COLUMNS:
        if columns or rules.apart:
            yield "Only columns can be given sizes, or be dealt apart."
        return
    if not _FEWEST_COLUMNS <= columns <= MAX_COLUMNS:
        yield f"The picture has room for {_FEWEST_COLUMNS} to {MAX_COLUMNS} columns."
    # Columns in two rows have half the height.
    longest = 8 if columns <= MAX_IN_A_ROW else 5
    if not all(1 <= size <= longest for size in rules.dealt):
        yield f"A column needs 1 to {longest} cards."


def _faults_of_chain(rules: RemovalRules) -> Iterator[str]:
    if rules.draws not in (Draws.NEVER, Draws.ONCE_THROUGH):
        yield "A chain has a stock of one pass, or none."
    if rules.turn != 1 or rules.open_stock:
        yield "A chain's stock is face down, and turned singly."
    if rules.reserve:
        yield "Only a game of pairs can have a reserve."
    if rules.cells and (rules.cells not in (1, 2) or rules.draws is not Draws.NEVER):
        yield Text("The picture has room for two cells, in place of a stock.")


def _faults_of_pairs(rules: RemovalRules) -> Iterator[str]:
    if rules.wraps or rules.cells:
        yield "Only a chain can wrap, or have cells."
    if rules.shape is Shape.PEAKS:
        yield "Pairs need a pyramid, columns or a grid."
    if rules.draws.has_waste:
        if rules.shape is not Shape.PYRAMID:
            yield "Pairs can have a waste only beside a pyramid."
        if rules.turn not in (1, 2, 3):
            yield "A draw turns one, two or three cards."
        if rules.turn > 1 and rules.open_stock:
            yield "An open stock is turned singly."
    elif rules.draws not in (Draws.NEVER, Draws.CLOSE_UP):
        yield "Cards cannot be dealt onto the tableau of a removal game."
    elif rules.turn != 1 or rules.open_stock or rules.waste is not WasteStarts.EMPTY:
        yield "These rules have no waste to deal or turn cards onto."
    if rules.reserve and rules.draws is not Draws.NEVER:
        yield "A game cannot have both a reserve and a stock."
    if rules.reserve and not _has_room_for_reserve(rules):
        yield "The picture has no room for that reserve."


def _has_room_for_reserve(rules: RemovalRules) -> bool:
    if rules.shape is Shape.PYRAMID:
        return (rules.reserve_piles, rules.reserve) == (8, 3)
    # Single cards fit under one row of columns, if they leave room for the discards.
    fits_under = rules.reserve == 1 and 0 < rules.reserve_piles <= len(rules.dealt) - 3
    return fits_under and len(rules.dealt) <= MAX_IN_A_ROW
