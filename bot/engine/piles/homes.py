"""The piles where cards end up: foundations, and Spider's finished runs."""

from bot.engine.cards import ACE, KING, SUIT_NAMES, Card, Cards, rank_label, rank_name
from bot.engine.pile_name import PileName
from bot.engine.piles.columns import Column
from bot.engine.position import Fan, Pile, Position
from bot.text import Plural, Text, capitalised
from bot.text.picture_text import PictureText

_SUIT_KEYS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
_KING_TO_ACE = list(range(KING, 0, -1))
# The suits alternate in colour from left to right, so that neighbours are easy to tell apart.
FOUNDATION_SUITS = "SHCD"


class Home(Pile):
    """A pile where cards end up. They stay there unless `gives_back` is true."""

    name = PileName(Text("home"), Text("Home"), key="home")
    token = "f"
    gives_back = False
    # The lesson says this the first time that cards come here without being moved by the player.
    lesson_on_arrival: str = ""

    def refuse_take(self, position: Position, cards: Cards) -> str | None:
        if not self.gives_back:
            return Text("{card} is home, and stays there in this game.", card=cards[0])
        return super().refuse_take(position, cards)

    def label(self, card: str, onto: str) -> str:
        return Text("{card} → Home", card=card)

    def describe_move(self, card: Card, onto: Card | None) -> str:
        return Text("Sent {cards} home.", cards=card)

    def describe_automatic(self, cards: str, count: int) -> str:
        """Describe the automatic moves of `cards` to this pile."""
        return Plural("{cards} went home.", "{cards} went home.", count, cards=cards)

    def lesson_on_taking(self, *, is_one_card: bool) -> str:
        return Text("You can take a card back from home to build on it.")


class Foundation(Home):
    """A pile that builds one suit upwards."""

    kind: str = Text("Foundations")
    # This rank starts every foundation. None means whichever rank was dealt home.
    base: int | None = ACE

    def __init__(self, x: float, suit: str, *, y: float = 0) -> None:
        super().__init__(x, y)
        self.name = PileName(
            Text("the {suit} foundation", suit=SUIT_NAMES[suit]),
            capitalised(Text("{suit} foundation", suit=SUIT_NAMES[suit])),
            key=f"the {_SUIT_KEYS[suit]} foundation",
        )
        self.suit = suit

    def base_rank(self, position: Position) -> int:
        if self.base:
            return self.base
        return next(position[pile][0].rank for pile in position.piles(Foundation) if position[pile])

    def refuse_put(self, position: Position, cards: Cards, source: Pile) -> str | None:
        card = cards[0]
        if self.suit not in ("", card.suit):
            return Text("Only {suit} go on that foundation.", suit=SUIT_NAMES[self.suit])
        if len(cards) > 1:
            return Text(
                "{card} cannot go home while {rider} lies on it.", card=card, rider=cards[1]
            )
        if len(position[self]) == KING:
            return Text("That foundation is full.")
        rank = (self.base_rank(position) + len(position[self]) - 1) % KING + 1
        if card.rank != rank:
            return Text(
                "{card} cannot go home yet: its foundation needs the {rank} next.",
                card=card,
                rank=rank_name(rank),
            )
        return None

    def might_take(self, card: Card, onto: Card | None) -> bool:
        return card.suit == self.suit and (onto is None or card.rank == onto.rank % KING + 1)

    def placeholder(self, position: Position) -> str:
        return rank_label(self.base_rank(position))

    def lesson_on_putting(self, onto: Card | None) -> str:
        if onto:
            return Text("A foundation builds up in its suit, one rank at a time.")
        if self.base != ACE:
            return Text("The rank that was dealt home starts each foundation.")
        return Text("An ace starts a foundation.")


class TwinFoundation(Foundation):
    """One of a suit's two foundations.

    While they are level, the first takes and the second gives.
    """

    twin: Foundation
    is_first: bool

    @classmethod
    def pair(cls, suit: str) -> list["TwinFoundation"]:
        first, second = cls(0, suit), cls(0, suit)
        first.twin, first.is_first, second.twin, second.is_first = second, True, first, False
        second.name = PileName(
            Text("the second {suit} foundation", suit=SUIT_NAMES[suit]),
            Text("Second {suit} foundation", suit=SUIT_NAMES[suit]),
            key=f"the second {_SUIT_KEYS[suit]} foundation",
        )
        return [first, second]

    def refuse_take(self, position: Position, cards: Cards) -> str | None:
        other = Text("That card comes from the other foundation.")
        is_left_to_twin = self.is_first and self._is_level(position)
        return super().refuse_take(position, cards) or (other if is_left_to_twin else None)

    def refuse_put(self, position: Position, cards: Cards, source: Pile) -> str | None:
        if source is self.twin:
            return Text("{card} is home already.", card=cards[0])
        other = Text("That card goes on the other foundation.")
        is_left_to_twin = not self.is_first and self._is_level(position)
        return super().refuse_put(position, cards, source) or (other if is_left_to_twin else None)

    def _is_level(self, position: Position) -> bool:
        return len(position[self]) == len(position[self.twin])


class AnySuitFoundation(Foundation):
    """A foundation that ignores suit. Of those that are level, the first takes the card."""

    def __init__(self, number: int) -> None:
        Home.__init__(self, 0, 0)
        self.name = PileName(
            Text("foundation {number}", number=number),
            Text("Foundation {number}", number=number),
            key=f"foundation {number}",
        )

    def refuse_put(self, position: Position, cards: Cards, source: Pile) -> str | None:
        if reason := super().refuse_put(position, cards, source):
            waits = Text(
                "{card} cannot go home yet: no foundation needs its rank next.", card=cards[0]
            )
            return reason if cards[1:] else waits
        level = (f for f in position.piles(Foundation) if len(position[f]) == len(position[self]))
        return None if next(level) is self else Text("That card goes on another foundation.")

    def might_take(self, card: Card, onto: Card | None) -> bool:
        return onto is None or card.rank == onto.rank % KING + 1

    def lesson_on_putting(self, onto: Card | None) -> str:
        if onto:
            return Text("A foundation builds up one rank at a time, whatever the suit.")
        return super().lesson_on_putting(onto)


class FinishedRuns(Home):
    name = PileName(Text("the finished runs"), Text("Finished runs"), key="the finished runs")
    kind = Text("Finished runs")
    fan = Fan.RIGHT
    lesson_on_arrival = Text("A run from king to ace in one suit leaves the table.")

    def __init__(self, x: float, y: float, *, runs: int) -> None:
        super().__init__(x, y)
        self.runs = self.fan_limit = runs

    def collect(self, position: Position) -> Position:
        """Move each face-up run from king to ace at the end of a column to this pile."""
        for column in position.piles(Column):
            while _is_whole_suit(run := column.face_up(position)[-KING:]):
                position = position.shift(run[0], column, self)
        return position

    def describe_finished(self, before: Position, after: Position) -> str:
        if after[self] == before[self]:
            return ""
        number = len(after[self]) // KING
        return Text("Run {number} of {runs} is finished.", number=number, runs=self.runs)

    def face_up(self, position: Position) -> Cards:
        return position[self][::KING]

    def refuse_put(self, position: Position, cards: Cards, source: Pile) -> str | None:
        return Text("Only a whole suit from king to ace leaves, and it does so by itself.")

    def placeholder(self, position: Position) -> str:
        return "K–A"

    def notes(self, position: Position) -> list[str]:
        done = len(position[self]) // KING
        words = Text("{done} of {total}", done=done, total=self.runs)
        return [PictureText(words, f"{done}/{self.runs}")] if done else []


def _is_whole_suit(run: Cards) -> bool:
    return [card.rank for card in run] == _KING_TO_ACE and len({card.suit for card in run}) == 1
