"""The kinds of move, and the errors that refuse one."""

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from bot.engine.cards import Card
from bot.engine.position import Pile
from bot.text import Text


class Refusal(Exception):
    """Raised when a request is refused and nothing has changed. Its text is for the player."""

    @property
    def text(self) -> str:
        """The original message object, so that a Text can still be translated."""
        return self.args[0] if self.args and isinstance(self.args[0], str) else str(self)


UNSEEN_CARD = Text("It depends on a card that you have not seen yet.")


class Draw(Enum):
    """The move that turns, deals or recycles the stock."""

    DRAW = "draw"


DRAW = Draw.DRAW


class Transfer(NamedTuple):
    """A move of `card` and all the cards on it. `onto` is the target's top card."""

    card: Card
    source: Pile
    target: Pile
    onto: Card | None


Move = Transfer | Draw


def is_named_first(card: Card, partner: Card) -> bool:
    """Say whether a card leads its pair. The higher rank does, and then the earlier suit."""
    return (-card.rank, card.suit) < (-partner.rank, partner.suit)


def distinct(moves: Iterable[Transfer]) -> list[Transfer]:
    """Keep only the first of the moves that differ only in which empty pile they go to."""
    kept: dict[object, Transfer] = {}
    for move in moves:
        kept.setdefault((move.card, move.target if move.onto else move.target.swap_key), move)
    return list(kept.values())


def quote(text: str, limit: int = 30) -> str:
    """Quote a user's text, made short and printable enough to repeat in an error."""
    text = "".join(char if char.isprintable() else " " for char in text[: limit + 1])
    return f"“{text if len(text) <= limit else text[:limit] + '…'}”"


class MoveRefusal(Refusal):
    """A refusal that says which of several moves was at fault."""

    def __init__(self, number: int, text: str, reason: Refusal, is_only_move: bool = False) -> None:
        super().__init__(
            Text(
                "Move {number}, {move}: {reason}",
                number=str(number),
                move=quote(text),
                reason=reason.text,
            )
        )
        self.number, self.reason = number, reason
        # If only one move was given, its number need not be shown.
        self.is_only_move = is_only_move
