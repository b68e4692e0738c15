"""The notation in which FreeCell players trade solutions: a source and a target, as in “3a 8h”."""

import re
from collections.abc import Sequence

from bot.engine.cards import Card
from bot.engine.game import Game
from bot.engine.moves import Move, Refusal, Transfer
from bot.engine.notation import reads_as_cards
from bot.engine.piles import Cell, Column
from bot.engine.position import Pile, Position
from bot.engine.safety import children_are_home
from bot.engine.wording import undecorated
from bot.text import Text

_TOKEN = re.compile("[1-8a-d][1-8a-dh]")
_LABELS = "abcd"


def suits(game: Game) -> bool:
    """Its digits and letters name eight columns and four cells."""
    counts = (sum(isinstance(pile, kind) for pile in game.piles) for kind in (Column, Cell))
    return tuple(counts) == (8, len(_LABELS))


def tokens_in(game: Game, texts: Sequence[str]) -> list[str] | None:
    """None unless it is a solution. What can all be read as cards is: “6c” is the six of clubs."""
    if not suits(game) or all(map(reads_as_cards, texts)):
        return None
    tokens = [token for text in texts for token in undecorated(text).lower().split()]
    return tokens if tokens and all(map(_TOKEN.fullmatch, tokens)) else None


class Solution:
    """Reads one a token at a time. Its letters are only labels for the cards in the cells."""

    def __init__(self, game: Game, position: Position) -> None:
        self._game, self._position = game, position
        cells = zip(_LABELS, position.piles(Cell), strict=False)
        self._labelled: dict[str, Card | None] = {
            label: position.top(cell) for label, cell in cells
        }

    def read(self, token: str) -> list[Move]:
        """Its move, and then those home that go unwritten."""
        source, target = token[0], token[1]
        pile = self._cell(source) if source in _LABELS else self._column(source)
        if not pile or not (card := self._position.top(pile)):
            raise Refusal(Text("There is no card in {place}.", place=source))
        if target in _LABELS and self._cell(target):
            raise Refusal(Text("Cell {label} is taken.", label=target))
        targets = self._targets(target, card)
        # The longest run comes first. If there is none, playing the top card gives the reason.
        alone = Transfer(card, pile, targets[0], self._position.top(targets[0]))
        moves: list[Move] = [
            self._play(next(self._game.transfers(self._position, [pile], targets), alone))
        ]
        self._labelled = {label: held for label, held in self._labelled.items() if held != card}
        if target in _LABELS:
            self._labelled[target] = card
        while unwritten := self._unwritten():
            moves.append(self._play(unwritten))
        return moves

    def _play(self, move: Transfer) -> Transfer:
        self._position = self._game.play(self._position, move)
        return move

    def _unwritten(self) -> Transfer | None:
        game, position = self._game, self._position
        home = game.transfers(position, targets=game.homes)
        return next(
            (m for m in home if m.card.rank <= 2 or children_are_home(game, position, m)), None
        )

    def _targets(self, target: str, card: Card) -> list[Pile]:
        if target == "h":
            return [home for home in self._game.homes if home.suit == card.suit]
        return self._position.piles(Cell) if target in _LABELS else [self._column(target)]

    def _column(self, number: str) -> Pile:
        return self._position.piles(Column)[int(number) - 1]

    def _cell(self, label: str) -> Pile | None:
        """The one that holds the card with that label, if it is still in one."""
        card, cells = self._labelled.get(label), self._position.piles(Cell)
        return next((cell for cell in cells if card and self._position.top(cell) == card), None)
