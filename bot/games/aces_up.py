"""Aces Up."""

from collections.abc import Iterator

from bot.engine.about import About, Family, Skill
from bot.engine.cards import ACE, KING, SUIT_NAMES, Card, Cards
from bot.engine.game import Game
from bot.engine.guide import Guide
from bot.engine.moves import Move
from bot.engine.piles.columns import Column
from bot.engine.piles.pairs import Discards
from bot.engine.piles.stock import DealingStock
from bot.engine.position import Fan, Pile, Position
from bot.engine.scoring import Award
from bot.text import Text

DISCARDED = Award(Text("Cards discarded"), 10)
_TO_DISCARD = 48


def ace_high_rank(card: Card) -> int:
    """Return the card's rank, counting aces as high."""
    return KING + 1 if card.rank == ACE else card.rank


class AcesColumn(Column):
    run_rule = Text("Only a column's last card moves.")
    space_rule = Text("Any column's last card can move to an empty column.")

    def builds(self, parent: Card, card: Card) -> bool:
        return False

    def refuse_put(self, position: Position, cards: Cards, source: Pile) -> str | None:
        return Text("A card moves only to an empty column.") if position[self] else None

    def why_no_move(self, position: Position, card: Card, source: Pile) -> str:
        # The discards have the more useful reason.
        return ""


class AcesDiscards(Discards):
    fan, fan_limit = Fan.SQUARED, 1
    takes_chains = True

    def refuse_put(self, position: Position, cards: Cards, source: Pile) -> str | None:
        card, tops = cards[0], filter(None, map(position.top, position.piles(Column)))
        if any(top.suit == card.suit and ace_high_rank(top) > ace_high_rank(card) for top in tops):
            return None
        return Text("No other column ends in a higher card of {suit}.", suit=SUIT_NAMES[card.suit])

    def why_no_move(self, position: Position, card: Card, source: Pile) -> str:
        return Text("{card} needs a higher card of its suit to show.", card=card)

    def label(self, card: str, onto: str) -> str:
        return Text("{card} → Discard", card=card)

    def describe_move(self, card: Card, onto: Card | None) -> str:
        return Text("Discarded {card}.", card=card)

    def placeholder(self, position: Position) -> str:
        return ""

    def lesson_on_putting(self, onto: Card | None) -> str:
        return Text(
            "You can discard a card when another column ends in a higher card of the same "
            "suit. Aces are high."
        )


class AcesUp(Game):
    stock: DealingStock
    key, title = "aces-up", Text("Aces Up")
    about = About(Family.SHORT, skill=Skill.LITTLE, names=("idiots delight", "aces high"))
    aspect = 7 / 5
    guide = Guide(
        name=title,
        goal=Text("Discard every card but the four aces."),
        rules=[
            Text(
                "You can discard a card when another column ends in a higher card of the same "
                "suit. Aces are high."
            ),
            AcesColumn.space_rule,
            Text("Deal puts a card on each column, even an empty one."),
        ],
        scores=[DISCARDED],
        tips=[
            Text("Use an empty column to lift an ace off the cards that it buries."),
            Text("Otherwise, move a card that covers one you could discard."),
        ],
    )

    def __init__(self) -> None:
        self.stock = DealingStock(0, 0.12, dealt=48)
        self.columns = [AcesColumn(n, dealt=1, left=1.4, y=0.12) for n in range(1, 5)]
        discards = AcesDiscards(0, 1.2)
        self.stock.at_side = discards.at_side = True
        self.piles = [self.stock, *self.columns, discards]
        self.tableau = [[column] for column in self.columns]
        self.extras = {"stock": self.stock}

    def is_won(self, position: Position) -> bool:
        return self.cards_home(position) == _TO_DISCARD

    def progress(self, start: Position, position: Position) -> int:
        return 100 * self.cards_home(position) // _TO_DISCARD

    def awards(self, before: Position, move: Move, after: Position) -> Iterator[Award]:
        yield DISCARDED.times(self.cards_home(after) - self.cards_home(before))
