"""Piles, and positions that say which cards are in each. They refer to each other."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property

from bot.engine.cards import UNSEEN, Card, Cards
from bot.engine.pile_name import PileName
from bot.engine.scoring import Award
from bot.text import Text

# This is the distance between the cards of a sideways fan, in card columns.
FAN_STEP = 0.48


class Fan(Enum):
    SQUARED = auto()
    DOWN = auto()
    RIGHT = auto()


class Pile:
    """A place on the table. By default its top card can be taken, and nothing can be put on it.

    `x` counts card columns from the left, and `y` counts card rows from the top.
    """

    name: PileName
    # This labels the piles of this kind in the diagram of the layout.
    kind: str = ""
    # This names the pile in move notation.
    token = ""
    # This labels the pile in the picture and its button on the pad. Without one it has no button.
    sign = ""
    # If true, other cards lie just above the pile, so its sign is drawn on its lower edge.
    has_sign_below = False
    # If true, a tap on the pile's button may also bring another card to it.
    is_tapped_as_target = False
    fan = Fan.SQUARED
    # A sideways fan shows at most this many cards.
    fan_limit = 1
    # If a pile fans downwards and another lies below it, this is that pile's `y`.
    floor: float | None = None
    # If this is set, the pile takes only cards of this suit.
    suit = ""
    # If true, a move onto the pile makes a pair, which is written with the higher card first.
    pairs = False
    # If true, one click can play several cards in a row to the pile.
    takes_chains = False
    # This word stands for the empty pile where several piles are described in one sentence.
    when_empty = ""
    # If true, the pile's outline is drawn while it is empty.
    leaves_slot = True
    # If true, the pile's card is shaded, so that nobody takes it for one that can be played.
    is_shaded = False
    # If true, the pile is drawn on a tray beside the columns.
    at_side = False

    def __init__(
        self,
        x: float,
        y: float,
        *,
        dealt: int = 0,
        face_down: int = 0,
        covered_by: Sequence[Pile] = (),
    ) -> None:
        self.x, self.y = x, y
        self.dealt = dealt
        self.dealt_face_down = face_down
        self.covered_by = covered_by

    def __repr__(self) -> str:
        return f"<{self.name}>"

    @property
    def key(self) -> str:
        return self.name.key

    @property
    def heading(self) -> str:
        return self.name.heading

    @property
    def fan_width(self) -> float:
        """How far the pile's fan can reach to the right, in card columns."""
        return (self.fan_limit - 1) * FAN_STEP

    @property
    def swap_key(self) -> object:
        """A key that is equal for piles that could swap places with no effect on play."""
        return type(self)

    def face_up(self, position: Position) -> Cards:
        return position.cards[self][position.face_down.get(self, 0) :]

    def is_covered(self, position: Position) -> bool:
        return any(map(position.cards.get, self.covered_by))

    def refuse_take(self, position: Position, cards: Cards) -> str | None:
        """Return why `cards` cannot be taken from this pile, or None if they can."""
        if len(cards) > 1:
            return Text("Only the top card of {pile} can be played.", pile=self.name)
        if self.is_covered(position):
            return Text("{card} is still covered.", card=cards[0])
        return None

    def refuse_put(self, position: Position, cards: Cards, source: Pile) -> str | None:
        """Return why `cards` cannot be put on this pile, or None if they can."""
        return Text("Cards cannot be moved to {pile}.", pile=self.name)

    @cached_property
    def takes_cards(self) -> bool:
        """Say whether a card can ever be put here. By default `refuse_put` refuses them all."""
        return type(self).refuse_put is not Pile.refuse_put

    def might_take(self, card: Card, onto: Card | None) -> bool:
        """Rule out a move quickly, without building the text of a refusal.

        This may return False only where `refuse_put` would refuse.
        """
        return True

    def why_no_move(self, position: Position, card: Card, source: Pile) -> str:
        """Tell a player whose card has no move what it would need to go to a pile of this kind."""
        return ""

    def why_empty(self) -> str:
        """Tell a player who has tapped this pile while it is empty why nothing moved."""
        return Text("There is no card in {pile}.", pile=self.name)

    def label(self, card: str, onto: str) -> str:
        """Return the button label for a move to this pile."""
        return f"{card} → {onto}" if onto else Text("{card} → Empty", card=card)

    def describe_move(self, card: Card, onto: Card | None) -> str:
        """Return a sentence about a move to this pile that has just been made."""
        return Text("Moved {card} to {pile}.", card=card, pile=self.name)

    def lesson_on_putting(self, onto: Card | None) -> str:
        """Return what the lesson says at the first move to a pile of this kind."""
        return ""

    def lesson_on_taking(self, *, is_one_card: bool) -> str:
        """Return what the lesson says at the first move from a pile of this kind."""
        return ""

    def placeholder(self, position: Position) -> str:
        """Return the text that is drawn on this pile while it is empty."""
        return ""

    def placeholder_suit(self, position: Position) -> str:
        return self.suit

    def notes(self, position: Position) -> list[str]:
        """Return the counts to show with this pile, such as how many cards are left."""
        return []


@dataclass(frozen=True, slots=True)
class Position:
    """Where every card lies at one moment.

    It is immutable, so every change returns a new position. A pile lists its deepest card first.
    """

    cards: Mapping[Pile, Cards]
    face_down: Mapping[Pile, int]
    # This maps each award's label to the points that it has given so far.
    tally: Mapping[str, int] = field(default_factory=dict)
    recycles: int = 0
    # This counts the card moves since the last draw.
    streak: int = 0

    def __getitem__(self, pile: Pile) -> Cards:
        return self.cards[pile]

    @property
    def score(self) -> int:
        return sum(self.tally.values())

    @property
    def has_unseen_cards(self) -> bool:
        return any(UNSEEN in cards for cards in self.cards.values())

    def top(self, pile: Pile) -> Card | None:
        cards = self.cards[pile]
        return cards[-1] if cards else None

    def piles(self, kind: type[Pile]) -> list[Pile]:
        return [pile for pile in self.cards if isinstance(pile, kind)]

    def empty(self, kind: type[Pile]) -> list[Pile]:
        return [pile for pile, cards in self.cards.items() if not cards and isinstance(pile, kind)]

    def face_up(self) -> frozenset[Card]:
        return frozenset(card for pile in self.cards for card in pile.face_up(self))

    def face_up_since(self, before: Position) -> list[Card]:
        """Return the face-up cards of the piles that have changed since that position."""
        has_turned = self.face_down is not before.face_down
        return [
            card
            for pile, cards in self.cards.items()
            if has_turned or cards is not before.cards[pile]
            for card in pile.face_up(self)
        ]

    def with_cards(self, changed: Mapping[Pile, Cards]) -> Position:
        # Using dataclasses.replace here would be a third of the cost of a move.
        cards = {**self.cards, **changed}
        return Position(cards, self.face_down, self.tally, self.recycles, self.streak)

    def with_streak(self, streak: int) -> Position:
        return Position(self.cards, self.face_down, self.tally, self.recycles, streak)

    def shift(self, card: Card, source: Pile, target: Pile) -> Position:
        """Move a card and all the cards on it, without checking the rules."""
        cards = self[source]
        # Search from the top, because all the unseen cards in a view are equal.
        depth = len(cards) - 1 - cards[::-1].index(card)
        return self.with_cards({source: cards[:depth], target: self[target] + cards[depth:]})

    def awarded(self, awards: Iterable[Award]) -> Position:
        tally = dict(self.tally)
        for award in awards:
            if award.points:
                tally[award.label] = tally.get(award.label, 0) + award.points
        if tally == self.tally:
            return self
        return Position(self.cards, self.face_down, tally, self.recycles, self.streak)

    def as_seen(self, seen: frozenset[Card]) -> Position:
        """Return the player's view, in which every card outside `seen` is UNSEEN."""
        return self.with_cards(
            {
                pile: tuple([card if card in seen else UNSEEN for card in cards])
                for pile, cards in self.cards.items()
                if not seen.issuperset(cards)
            }
        )
