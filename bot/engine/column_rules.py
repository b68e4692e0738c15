"""The description of a game of columns. An enum's value is that rule's line in the guide."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from enum import Enum
from itertools import chain

from bot.engine.cards import ACE, KING, SUITS, Card, Cards, deck_of
from bot.engine.column_scores import STANDARD, Scores
from bot.engine.draws import Draws
from bot.text import Text

# A redeal puts this many cards in each column.
REDEALT_SIZE = 4
# The picture and the pad have room for no more than these.
MAX_COLUMNS, MAX_CELLS, MAX_RESERVE_PILES, MAX_IN_A_PILE, MAX_TURNED = 18, 12, 16, 20, 3
# A row of piles is easy to read up to the first of these lengths, and possible up to the second.
MAX_IN_A_ROW, MAX_IN_A_TIGHT_ROW = 10, 13
# Above the columns, a pile of the reserve can show this many cards.
_MOST_IN_A_SHALLOW_PILE = 4


class Builds(Enum):
    ANY_SUIT = Text("Columns build down, in any suit.")
    SAME_SUIT = Text("Columns build down in the same suit.")
    OTHER_COLOUR = Text("Columns build down in alternating colours.")
    SAME_COLOUR = Text("Columns build down in the same colour.")
    OTHER_SUIT = Text("Columns build down, and a card goes on any suit but its own.")


class Lifts(Enum):
    ONE_CARD = Text("Only one card moves at a time.")
    BY_ROOM = Text("You can move a whole run if there is room to move it one card at a time.")
    RUN = Text("Cards that are built in order can move together.")
    RUN_IN_SUIT = Text("Only a run going down in one suit moves together.")
    WHOLE_COLUMN = Text("You can move a column's last card, or the whole column if it is a run.")
    ANYTHING = Text(
        "You can move any face-up card with all the cards on top of it, even if they are not "
        "in order."
    )


class Fills(Enum):
    ANY_CARD = Text("Any card can go on an empty column.")
    # Where columns wrap, this means the rank just below the one that starts the foundations.
    KINGS = Text("Only a king can go on an empty column.")
    NOTHING = Text("An empty column stays empty.")
    RESERVE = Text(
        "An empty column takes the reserve's top card at once. When the reserve is gone, "
        "anything can go there."
    )
    WASTE = Text(
        "An empty column takes the waste's top card at once, or else the stock's. When both are "
        "gone, anything can go there."
    )


class Homes(Enum):
    KEEP = Text("A card that has gone home cannot be taken back.")
    GIVE_BACK = Text("A card that has gone home can be taken back.")
    ANY_SUIT = Text("Foundations build up in any suit, and their cards cannot be taken back.")
    TAKE_RUNS = Text("A run from king to ace in one suit is removed automatically.")


class StartsHome(Enum):
    NOTHING = ""
    ACES = Text("The aces start at home.")
    TWOS = Text("The twos start at home. Foundations end with an ace on the king.")
    # Whichever rank these deal home, it starts every foundation.
    ONE_CARD = Text("Foundations build up in suit, and an ace goes on a king.")
    THREE_CARDS = Text("Three cards of one rank start at home. An ace goes home on a king.")


class Sinks(Enum):
    NOTHING = ""
    KINGS = Text("The deal puts each king at the back of its column.")
    BASE = Text("Any other card of the rank that starts at home is at the back of its column.")


@dataclass(frozen=True)
class Rules:
    builds: Builds
    lifts: Lifts
    fills: Fills
    draws: Draws = Draws.NEVER
    homes: Homes = Homes.KEEP
    _: KW_ONLY
    # If true, a card may also be put on the next lower rank.
    both_ways: bool = False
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
    # Each pile of the reserve is dealt this many cards. A lone pile shows only its top card.
    reserve: int = 0
    reserve_piles: int = 1
    starts_home: StartsHome = StartsHome.NOTHING
    sinks: Sinks = Sinks.NOTHING
    # If true, a deal number gives the cards that it does in Microsoft's FreeCell.
    microsoft_deals: bool = False
    scores: Scores = STANDARD

    def __post_init__(self) -> None:
        # Equal rules must compare and hash as equal, whether they were given a range or a list.
        object.__setattr__(self, "dealt", tuple(self.dealt))
        object.__setattr__(self, "face_down", tuple(self.face_down))
        # A class may state its deal beside its rules. The deal is then checked once it is added.
        faults = chain(_clashes(self), _faults_of_deal(self) if self.dealt else ())
        if reason := next(faults, None):
            raise ValueError(reason)

    @property
    def repeats_cards(self) -> bool:
        return self.decks > 1 or self.suits != SUITS

    @property
    def deck(self) -> Cards:
        return deck_of(self.suits * (self.decks * len(SUITS) // len(self.suits)))

    @property
    def dealt_home(self) -> int:
        """The number of cards that start on the foundations."""
        if self.starts_home in (StartsHome.ACES, StartsHome.TWOS):
            return len(SUITS) * self.decks
        return {StartsHome.ONE_CARD: 1, StartsHome.THREE_CARDS: 3}.get(self.starts_home, 0)

    @property
    def left_over(self) -> int:
        """The number of cards that start in the stock or, if there is none, in the cells."""
        placed = sum(self.dealt) + self.reserve * self.reserve_piles + self.dealt_home
        return self.decks * len(SUITS) * KING - placed

    @property
    def reserve_depth(self) -> int:
        """The most cards that a pile of the reserve can come to hold."""
        deals = math.ceil(self.left_over / self.reserve_piles)
        return self.reserve + (deals if self.draws is Draws.ONTO_RESERVE else 0)

    @property
    def has_deep_reserve(self) -> bool:
        """Whether the reserve's piles need as much room as columns do."""
        return self.reserve_piles > 1 and self.reserve_depth > _MOST_IN_A_SHALLOW_PILE

    @property
    def base(self) -> int | None:
        """The rank that starts every foundation, or None if the shuffle picks it."""
        if self.starts_home in (StartsHome.ONE_CARD, StartsHome.THREE_CARDS):
            return None
        return 2 if self.starts_home is StartsHome.TWOS else ACE

    @property
    def wraps(self) -> bool:
        """Whether king and ace are neighbours, as they are unless aces always start foundations."""
        return self.base != ACE

    @property
    def stock_fills_spaces(self) -> bool:
        """Whether spaces fill straight from the stock, because there is no waste to fill them."""
        return self.fills is Fills.WASTE and not self.draws.has_waste

    def suits_match(self, parent: Card, card: Card) -> bool:
        """Say whether `card` is of a suit that may be put on `parent`."""
        match self.builds:
            case Builds.OTHER_COLOUR:
                return parent.red != card.red
            case Builds.SAME_COLOUR:
                return parent.red == card.red
            case Builds.SAME_SUIT:
                return parent.suit == card.suit
            case Builds.OTHER_SUIT:
                return parent.suit != card.suit
        return True

    def allows(self, parent: Card, card: Card) -> bool:
        """Say whether `card` may be put on `parent`."""
        step = parent.rank - card.rank
        if self.both_ways:
            is_next = abs(step) == 1 or (abs(step) == KING - ACE and self.wraps)
        else:
            is_next = step == 1 or (step == ACE - KING and self.wraps)
        return is_next and self.suits_match(parent, card)

    def joins(self, parent: Card, card: Card) -> bool:
        """Say whether the two cards are part of one run."""
        is_in_suit = parent.suit == card.suit
        return self.allows(parent, card) and (is_in_suit or self.lifts is not Lifts.RUN_IN_SUIT)

    def carries(self, parent: Card, card: Card) -> bool:
        """Say whether a face-up `parent` can be moved with `card` on it.

        `BY_ROOM` and `WHOLE_COLUMN` also limit the length of the run.
        """
        if self.lifts is Lifts.ANYTHING:
            return True
        return self.lifts is not Lifts.ONE_CARD and self.joins(parent, card)

    def may_start(self, card: Card) -> bool:
        """Say whether a player may move the card to an empty column.

        The card's rank counts from the one that starts the foundations, as if that were the ace.
        """
        return card.rank == KING if self.fills is Fills.KINGS else self.fills is not Fills.NOTHING

    def room(self, free_cells: int, other_spaces: int) -> int:
        """Return the most cards that can move together through the free cells and columns."""
        takes_any_card = self.fills not in (Fills.KINGS, Fills.NOTHING)
        return (free_cells + 1) << (other_spaces if takes_any_card else 0)


def _clashes(rules: Rules) -> Iterator[str]:
    """Yield the reason for each way in which the rules do not go together."""
    takes_runs = rules.homes is Homes.TAKE_RUNS
    if rules.decks not in (1, 2):
        yield Text("A game has one deck or two.")
    if len(rules.suits) not in (1, 2, 4) or len(set(rules.suits) & set(SUITS)) < len(rules.suits):
        yield Text("A game has one suit, two or four.")
    if rules.suits != SUITS and not takes_runs:
        yield Text("Foundations need all four suits.")
    if rules.dealt_home and takes_runs:
        yield Text("No card can start at home in a game with no foundations.")
    if rules.base is None and rules.homes is Homes.GIVE_BACK:
        yield Text("Cards must stay home if the shuffle picks the rank that starts there.")
    if rules.sinks is Sinks.BASE and rules.base is not None:
        yield Text("The rank that starts at home can sink only if the shuffle picks it.")
    if rules.draws is Draws.CLOSE_UP:
        yield Text("Only a grid can close up.")
    if not 1 <= rules.turn <= MAX_TURNED:
        yield Text("A draw turns from 1 to {most} cards.", most=MAX_TURNED)
    if rules.turn > 1 and not rules.draws.has_waste:
        yield Text("Turning several cards needs a waste.")
    if rules.draws is Draws.ONTO_RESERVE and rules.reserve_piles == 1:
        yield Text("Dealing onto the reserve needs a reserve of several piles.")
    if rules.draws.redeals and (rules.fills is not Fills.NOTHING or any(rules.face_down)):
        yield Text("A redeal needs columns that are face up, and that stay empty once emptied.")
    if rules.fills is Fills.RESERVE and not (rules.reserve and rules.reserve_piles == 1):
        yield Text("Filling a space from the reserve needs a reserve of one pile.")
    if rules.fills is Fills.WASTE and (rules.draws is Draws.NEVER or rules.draws.redeals):
        yield Text("Filling a space from the waste needs a stock.")
    if rules.fills in (Fills.RESERVE, Fills.WASTE) and (takes_runs or 0 in rules.dealt):
        yield Text("A space can fill itself only with foundations, and a card in every column.")


def _faults_of_deal(rules: Rules) -> Iterator[str]:
    """Yield the reason for each way in which the cards cannot be dealt, or shown."""
    if len(rules.dealt) > MAX_COLUMNS:
        yield Text("A game has at most {most} columns.", most=MAX_COLUMNS)
    if not all(0 <= size <= MAX_IN_A_PILE for size in rules.dealt):
        yield Text("A column is dealt from 0 to {most} cards.", most=MAX_IN_A_PILE)
    hidden = zip(rules.face_down, rules.dealt, strict=False)
    if any(not 0 <= n < max(size, 1) for n, size in hidden):
        yield Text("Only cards that lie under others in a column can be face down.")
    if not 0 <= rules.cells <= MAX_CELLS:
        yield Text("A game has from 0 to {most} cells.", most=MAX_CELLS)
    if not 1 <= rules.reserve_piles <= MAX_RESERVE_PILES or rules.reserve < 0:
        yield Text("A reserve has from 1 to {most} piles.", most=MAX_RESERVE_PILES)
    if rules.reserve_piles > 1 and not 1 <= rules.reserve <= MAX_IN_A_PILE:
        yield Text("Each pile of a reserve is dealt from 1 to {most} cards.", most=MAX_IN_A_PILE)
    elif rules.reserve_piles > 1 and not _has_room_for_reserve(rules):
        yield Text("The picture has no room for that reserve beside the cells and columns.")
    has_stock = rules.draws is not Draws.NEVER and not rules.draws.redeals
    if rules.left_over < 0:
        yield Text("The deal needs more cards than the game has.")
    if has_stock and not rules.left_over:
        yield Text("The deal leaves no card for the stock.")
    if not has_stock and rules.left_over > rules.cells:
        yield Text("The deal leaves cards over, with no stock or cells to hold them.")
    stay_home = 0 if rules.homes is Homes.GIVE_BACK else rules.dealt_home
    if rules.draws.redeals and len(rules.deck) - stay_home > REDEALT_SIZE * len(rules.dealt):
        yield Text("There are too few columns to redeal the cards in fours.")


def _has_room_for_reserve(rules: Rules) -> bool:
    if rules.cells:
        return False
    if rules.has_deep_reserve:
        return len(rules.dealt) + rules.reserve_piles <= MAX_IN_A_TIGHT_ROW
    # Only single cards leave room for a second row of the reserve.
    has_few_rows = rules.reserve_piles <= MAX_IN_A_ROW or rules.reserve_depth == 1
    return len(rules.dealt) <= MAX_IN_A_ROW and has_few_rows
