"""Where every card lies at one moment."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from bot.engine.cards import UNSEEN, Card, Cards

if TYPE_CHECKING:
    from bot.engine.piles import Pile


class Award(NamedTuple):
    """Points gained or lost, under the label that itemises them."""

    label: str
    points: int

    def times(self, count: int) -> Award:
        return Award(self.label, self.points * count)


@dataclass(frozen=True, slots=True)
class Position:
    """Immutable: every change returns a new position. A pile lists its deepest card first."""

    cards: Mapping[Pile, Cards]
    face_down: Mapping[Pile, int]
    tally: Mapping[str, int] = field(default_factory=dict)
    recycles: int = 0
    # Card moves since the stock was last turned.
    streak: int = 0

    def __getitem__(self, pile: Pile) -> Cards:
        return self.cards[pile]

    @property
    def score(self) -> int:
        return sum(self.tally.values())

    def top(self, pile: Pile) -> Card | None:
        cards = self.cards[pile]
        return cards[-1] if cards else None

    def piles(self, kind: type[Pile]) -> list[Pile]:
        return [pile for pile in self.cards if isinstance(pile, kind)]

    def empty(self, kind: type[Pile]) -> list[Pile]:
        return [pile for pile, cards in self.cards.items() if not cards and isinstance(pile, kind)]

    def face_up(self) -> frozenset[Card]:
        return frozenset(card for pile in self.cards for card in pile.face_up(self))

    def with_cards(self, changed: Mapping[Pile, Cards]) -> Position:
        # Not dataclasses.replace, which would be a third of the cost of a move.
        cards = {**self.cards, **changed}
        return Position(cards, self.face_down, self.tally, self.recycles, self.streak)

    def with_streak(self, streak: int) -> Position:
        return Position(self.cards, self.face_down, self.tally, self.recycles, streak)

    def shift(self, card: Card, source: Pile, target: Pile) -> Position:
        """Move a card with all that lies on it, whatever the rules say."""
        cards = self[source]
        # From the top, since in a view every unseen card is the same.
        depth = len(cards) - 1 - cards[::-1].index(card)
        return self.with_cards({source: cards[:depth], target: self[target] + cards[depth:]})

    def awarded(self, awards: Iterable[Award]) -> Position:
        tally = dict(self.tally)
        for label, points in awards:
            if points:
                tally[label] = tally.get(label, 0) + points
        if tally == self.tally:
            return self
        return Position(self.cards, self.face_down, tally, self.recycles, self.streak)

    def as_seen(self, seen: frozenset[Card]) -> Position:
        """The player's view: cards outside `seen` lose their identity."""
        return self.with_cards(
            {
                pile: tuple([card if card in seen else UNSEEN for card in cards])
                for pile, cards in self.cards.items()
                if not seen.issuperset(cards)
            }
        )
