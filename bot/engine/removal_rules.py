"""The description of a removal game, in which nothing builds and the aim is an empty tableau."""

from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto

from bot.engine.draws import Draws


class Shape(Enum):
    COLUMNS = auto()
    # This is seven rows, all face up.
    PYRAMID = auto()
    # This is three peaks of four rows, of which only the front one is face up.
    PEAKS = auto()


class Takes(Enum):
    # A free card goes onto the waste if it is one rank above or below the waste's top card.
    CHAIN = auto()
    # Two free cards leave if they total 13, and a king leaves alone. The stock's top card is free.
    THIRTEEN = auto()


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


@dataclass(frozen=True)
class RemovalRules:
    shape: Shape
    takes: Takes
    draws: Draws = Draws.NEVER
    waste: WasteStarts = WasteStarts.EMPTY
    _: KW_ONLY
    # With `Shape.COLUMNS`, this gives the number of cards dealt to each.
    dealt: tuple[int, ...] = ()
    # If true, king and ace are neighbours in a chain.
    wraps: bool = False
    pays: Pays = Pays.CARDS

    def __post_init__(self) -> None:
        if self.takes is Takes.CHAIN:
            is_turned_once = self.draws in (Draws.NEVER, Draws.ONCE_THROUGH)
            if self.waste is WasteStarts.EMPTY or not is_turned_once:
                raise ValueError("A chain needs a card on the waste, and one pass at most.")
        elif not (self.shape is Shape.PYRAMID and self.draws.has_waste):
            raise ValueError("Pairs need a pyramid, and a stock that is turned onto a waste.")
        if self.pays is Pays.STREAKS and self.shape is not Shape.PEAKS:
            raise ValueError("Paying for streaks needs peaks.")
        if self.pays is Pays.ROWS and self.shape is not Shape.PYRAMID:
            raise ValueError("Paying for rows needs a pyramid.")
