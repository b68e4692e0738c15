"""The description of a game of columns. An enum's value is that rule's line in the guide."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from enum import Enum

from bot.engine.cards import ACE, KING, SUITS, Card, Cards, deck_of
from bot.engine.column_scores import STANDARD, Scores
from bot.engine.draws import Draws
from bot.text import Text


class Builds(Enum):
    ANY_SUIT = Text("Columns build down, in any suit.")
    SAME_SUIT = Text("Columns build down in the same suit.")
    OTHER_COLOUR = Text("Columns build down in alternating colours.")


class Lifts(Enum):
    ONE_CARD = Text("Only one card moves at a time.")
    BY_ROOM = Text("You can move a whole run if there is room to move it one card at a time.")
    RUN = Text("Cards that are built in order can move together.")
    RUN_IN_SUIT = Text("Only a run going down in one suit moves together.")
    ANYTHING = Text(
        "You can move any face-up card with all the cards on top of it, even if they are not "
        "in order."
    )


class Fills(Enum):
    ANY_CARD = Text("Any card can go on an empty column.")
    KINGS = Text("Only a king can go on an empty column.")
    NOTHING = Text("An empty column stays empty.")
    RESERVE = Text(
        "An empty column takes the reserve's top card at once. When the reserve is gone, "
        "anything can go there."
    )


class Homes(Enum):
    KEEP = Text("A card that has gone home cannot be taken back.")
    GIVE_BACK = Text("A card that has gone home can be taken back.")
    TAKE_RUNS = Text("A run from king to ace in one suit is removed automatically.")


class StartsHome(Enum):
    NOTHING = ""
    ACES = Text("The aces start at home.")
    # Whichever card is dealt home, its rank starts every foundation.
    ONE_CARD = Text("Foundations build up in suit, and an ace goes on a king.")


class Sinks(Enum):
    NOTHING = ""
    KINGS = Text("The deal puts each king at the back of its column.")


@dataclass(frozen=True)
class Rules:
    builds: Builds
    lifts: Lifts
    fills: Fills
    draws: Draws = Draws.NEVER
    homes: Homes = Homes.KEEP
    _: KW_ONLY
    # These give the number of cards dealt to each column, and how many of them are face down.
    dealt: Sequence[int] = ()
    face_down: Sequence[int] = ()
    decks: int = 1
    # With fewer suits, each is repeated to make up the decks.
    suits: str = SUITS
    # A draw turns this many cards onto the waste.
    turn: int = 1
    # In a game with no stock, the cards left over from the deal start in the cells.
    cells: int = 0
    # The reserve is one pile of this many cards, of which only the top one shows.
    reserve: int = 0
    starts_home: StartsHome = StartsHome.NOTHING
    sinks: Sinks = Sinks.NOTHING
    # If true, a deal number gives the cards that it does in Microsoft's FreeCell.
    microsoft_deals: bool = False
    scores: Scores = STANDARD

    def __post_init__(self) -> None:
        # Equal rules must compare and hash as equal, whether they were given a range or a list.
        object.__setattr__(self, "dealt", tuple(self.dealt))
        object.__setattr__(self, "face_down", tuple(self.face_down))
        takes_runs = self.homes is Homes.TAKE_RUNS
        if self.suits != SUITS and not takes_runs:
            raise ValueError("Foundations need all four suits.")
        if self.dealt_home and takes_runs:
            raise ValueError("No card can start at home in a game with no foundations.")
        if self.reserve and (self.decks > 1 or self.suits != SUITS):
            raise ValueError("A reserve needs one ordinary deck.")

    @property
    def deck(self) -> Cards:
        return deck_of(self.suits * (self.decks * len(SUITS) // len(self.suits)))

    @property
    def dealt_home(self) -> int:
        """The number of cards that start on the foundations."""
        counts = {StartsHome.ACES: len(SUITS) * self.decks, StartsHome.ONE_CARD: 1}
        return counts.get(self.starts_home, 0)

    @property
    def wraps(self) -> bool:
        """Whether king and ace are neighbours, as they are when any rank may start a foundation."""
        return self.starts_home is StartsHome.ONE_CARD

    def suits_match(self, parent: Card, card: Card) -> bool:
        """Say whether `card` is of a suit that may be put on `parent`."""
        if self.builds is Builds.OTHER_COLOUR:
            return parent.red != card.red
        return self.builds is Builds.ANY_SUIT or parent.suit == card.suit

    def allows(self, parent: Card, card: Card) -> bool:
        """Say whether `card` may be put on `parent`."""
        step = parent.rank - card.rank
        is_next = step == 1 or (step == ACE - KING and self.wraps)
        return is_next and self.suits_match(parent, card)

    def joins(self, parent: Card, card: Card) -> bool:
        """Say whether the two cards are part of one run."""
        is_in_suit = parent.suit == card.suit
        return self.allows(parent, card) and (is_in_suit or self.lifts is not Lifts.RUN_IN_SUIT)

    def carries(self, parent: Card, card: Card) -> bool:
        """Say whether a face-up `parent` can be moved with `card` on it."""
        if self.lifts is Lifts.ANYTHING:
            return True
        return self.lifts is not Lifts.ONE_CARD and self.joins(parent, card)

    def may_start(self, card: Card) -> bool:
        """Say whether a player may move the card to an empty column."""
        return card.rank == KING if self.fills is Fills.KINGS else self.fills is not Fills.NOTHING

    def room(self, free_cells: int, other_spaces: int) -> int:
        """Return the most cards that can move together through the free cells and columns."""
        return (free_cells + 1) << (other_spaces if self.fills is Fills.ANY_CARD else 0)
