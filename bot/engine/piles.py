"""The piles that games are assembled from. A `refuse_` method gives its reason, or None."""

from collections.abc import Sequence
from enum import Enum, auto

from bot.engine.cards import ACE, KING, SUIT_NAMES, Card, Cards, rank_label, rank_name
from bot.engine.position import Position


class Fan(Enum):
    SQUARED = auto()
    DOWN = auto()
    RIGHT = auto()


class Pile:
    """A place on the table. By default it gives its top card and takes nothing.

    `x` counts card columns from the left and `y` card rows from the top.
    """

    name = ""  # in a sentence
    kind = ""  # over it and its like, in the picture of the layout
    token = ""  # as a move's target in notation
    fan = Fan.SQUARED
    fan_limit = 1  # cards that show in a sideways fan
    suit = ""  # the only suit it takes, if any
    pairs = False  # a move onto it makes a pair, which is written with the higher card first
    leaves_slot = True  # it is still drawn when empty

    def __init__(
        self,
        x: float,
        y: float,
        *,
        dealt: int = 0,
        face_down: int = 0,
        covered_by: Sequence["Pile"] = (),
    ) -> None:
        self.x, self.y = x, y
        self.dealt = dealt
        self.dealt_face_down = face_down
        self.covered_by = covered_by

    def __repr__(self) -> str:
        return f"<{self.name}>"

    def face_up(self, position: Position) -> Cards:
        return position.cards[self][position.face_down.get(self, 0) :]

    def is_covered(self, position: Position) -> bool:
        return any(map(position.cards.get, self.covered_by))

    def refuse_take(self, position: Position, cards: Cards) -> str | None:
        if len(cards) > 1:
            return f"Only the top card of {self.name} can be played."
        if self.is_covered(position):
            return f"{cards[0]} is still covered."
        return None

    def refuse_put(self, position: Position, cards: Cards, source: "Pile") -> str | None:
        return f"Cards cannot be moved to {self.name}."

    def might_take(self, card: Card, onto: Card | None) -> bool:
        """False only where `refuse_put` would refuse. Most moves end here, with no words made."""
        return True

    def label(self, card: str, onto: str) -> str:
        """A move to this pile, on a button."""
        return f"{card} → {onto or 'Empty'}"

    def arrival(self, card: Card, onto: Card | None) -> str:
        """A move to this pile, in the news."""
        return f"{card} to {self.name}"

    def wanted(self, position: Position) -> str:
        """What is printed on this pile while it is empty."""
        return ""

    def notes(self, position: Position) -> list[str]:
        """Counts to show with this pile."""
        return []


class Column(Pile):
    """Builds down in alternating colours, and gives any ordered run."""

    kind = "Columns"
    fan = Fan.DOWN
    rule = "Columns build down in alternating colours"
    run_rule = "Only a run going down in alternating colours moves together"

    def __init__(
        self, number: int, *, dealt: int, face_down: int = 0, left: float = 0, y: float = 1
    ) -> None:
        super().__init__(left + number - 1, y, dealt=dealt, face_down=face_down)
        self.name, self.token = f"column {number}", str(number)

    def builds(self, parent: Card, card: Card) -> bool:
        """Whether `card` may be put on `parent`."""
        return parent.rank == card.rank + 1 and parent.red != card.red

    def joins(self, parent: Card, card: Card) -> bool:
        """Whether the two are part of one ordered run."""
        return self.builds(parent, card)

    def appeal(self, stack: Cards) -> int:
        """How good a place the last of these cards has, where some places beat others."""
        return 0

    def refuse_take(self, position: Position, cards: Cards) -> str | None:
        if all(map(self.joins, cards, cards[1:])):
            return None
        return f"{cards[0]} is buried. {self.run_rule}."

    def refuse_put(self, position: Position, cards: Cards, source: Pile) -> str | None:
        parent = position.top(self)
        if parent is None or self.builds(parent, cards[0]):
            return None
        return f"{cards[0]} cannot go on {parent}. {self.rule}."

    def might_take(self, card: Card, onto: Card | None) -> bool:
        return onto is None or self.builds(onto, card)

    def wanted(self, position: Position) -> str:
        return "ANY"


class KingColumn(Column):
    """A column that only a king can start."""

    def refuse_put(self, position: Position, cards: Cards, source: Pile) -> str | None:
        if not position[self] and cards[0].rank != KING:
            return "Only a king can go on an empty column."
        return super().refuse_put(position, cards, source)

    def wanted(self, position: Position) -> str:
        return rank_label(KING)


class Home(Pile):
    """Where cards end up. They stay there unless it `gives_back`."""

    name = "home"
    token = "f"
    gives_back = False
    went = "went home"  # of cards that came by themselves

    def refuse_take(self, position: Position, cards: Cards) -> str | None:
        if not self.gives_back:
            return f"{cards[0]} is home, and stays there in this game."
        return super().refuse_take(position, cards)

    def label(self, card: str, onto: str) -> str:
        return f"{card} → Home"

    def arrival(self, card: Card, onto: Card | None) -> str:
        return f"{card} home"


class Foundation(Home):
    """Builds one suit upwards."""

    kind = "Foundations"

    def __init__(self, x: float, suit: str, *, y: float = 0, gives_back: bool = False) -> None:
        super().__init__(x, y)
        self.name = f"the {SUIT_NAMES[suit]} foundation"
        self.suit = suit
        self.gives_back = gives_back

    def base_rank(self, position: Position) -> int:
        return ACE

    def refuse_put(self, position: Position, cards: Cards, source: Pile) -> str | None:
        card = cards[0]
        if card.suit != self.suit:
            return f"Only {SUIT_NAMES[self.suit]} go on that foundation."
        if len(cards) > 1:
            return f"{card} cannot go home while {cards[1]} lies on it."
        rank = (self.base_rank(position) + len(position[self]) - 1) % KING + 1
        if card.rank != rank:
            return f"{card} cannot go home yet: its foundation needs the {rank_name(rank)} next."
        return None

    def might_take(self, card: Card, onto: Card | None) -> bool:
        return card.suit == self.suit and (onto is None or card.rank == onto.rank % KING + 1)

    def wanted(self, position: Position) -> str:
        return rank_label(self.base_rank(position))


# Left to right, in alternating colours so that neighbours are easy to tell apart.
FOUNDATION_SUITS = "SHCD"
