"""The notation in which FreeCell players trade solutions: a source and a target, as in “3a 8h”.

It has two styles. Microsoft's players leave out the moves home that their game makes by itself.
Freecell Solver writes every move, and with -snx also the size of a run that goes to an empty
column, in hexadecimal: “24v2”.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.engine.cards import ACE, Card
from bot.engine.game import Game
from bot.engine.moves import Move, MoveRefusal, Refusal, Transfer
from bot.engine.piles.cells import Cell
from bot.engine.piles.columns import Column
from bot.engine.position import Pile, Position
from bot.notation.typed_move import parse_card, reads_as_cards
from bot.notation.wording import undecorated
from bot.text import Text

TOKEN = re.compile("[1-8]{2}v[1-9a-d]|[1-8a-d][1-8a-dh]", re.IGNORECASE)
_LABELS = "abcd"
# Freecell Solver prints these around its moves. They are in capitals, to match `undecorated`.
_SOLVER_REMARKS = re.compile(
    r"(?:-=)+-|THIS GAME IS SOLVE?ABLE\.?|TOTAL NUMBER OF STATES CHECKED IS \d+\.?"
    r"|THIS SCAN GENERATED \d+ STATES\.?"
)
# This bounds the work that a long and wrong solution can cause.
_MAX_RETRIES = 500


def supports(game: Game) -> bool:
    """Say whether the game has the eight columns and four cells that this notation names."""
    counts = (sum(isinstance(pile, kind) for pile in game.piles) for kind in (Column, Cell))
    return tuple(counts) == (8, len(_LABELS))


def tokens_in(game: Game, texts: Sequence[str]) -> list[str] | None:
    """Return the tokens of a solution, or None if the text is not one.

    Text that can all be read as cards is not a solution, so “6c” is the six of clubs.
    """
    if not supports(game) or all(map(reads_as_cards, texts)):
        return None
    tokens = _SOLVER_REMARKS.sub(" ", " ".join(map(undecorated, texts))).lower().split()
    moves = list(filter(TOKEN.fullmatch, tokens))
    # A solution with a typo still counts as one, so that the refusal can point to the typo.
    is_mostly_moves = sum(not parse_card(move) for move in moves) > len(tokens) / 2
    return tokens if is_mostly_moves or (moves and moves == tokens) else None


def read_solution(game: Game, position: Position, tokens: Sequence[str]) -> list[Move]:
    """Read a solution in whichever style makes it legal.

    If neither does, raise the refusal from the style that got further.
    """
    cells = zip(_LABELS, map(position.top, position.piles(Cell)), strict=True)
    start = _Reading(game, position, {label: card for label, card in cells if card})
    refusals = []
    for read in (_with_moves_home_left_out, _with_every_move_written):
        try:
            return list(read(start, tokens).moves)
        except MoveRefusal as refusal:
            refusals.append(refusal)
    raise _furthest(refusals)


class _Reading(NamedTuple):
    """The game after some of a solution's tokens."""

    game: Game
    position: Position
    # This maps each cell letter to its card. A letter cannot name a fixed cell, because our cells
    # fill from the left.
    labels: dict[str, Card]
    moves: tuple[Move, ...] = ()

    def after(self, token: str) -> Iterator["_Reading"]:
        """Yield the game after each legal meaning of the token, longest run first."""
        if not TOKEN.fullmatch(token):
            raise Refusal(Text("That is not a move in the standard notation, such as “3a”."))
        source, target, size = token[0], token[1], token[3:]
        pile = self._cell(source) if source in _LABELS else self._column(source)
        if not pile or not (card := self.position.top(pile)):
            raise Refusal(Text("There is no card in {place}.", place=source))
        if target in _LABELS and self._cell(target):
            raise Refusal(Text("Cell {label} is taken.", label=target))
        labels = {label: held for label, held in self.labels.items() if held != card}
        if target in _LABELS:
            labels[target] = card
        targets = self._targets(target, card)
        if size and int(size, 16) > len(self.position[pile]):
            raise Refusal(Text("That move is not possible in this position."))
        # If no run fits, playing the card that is named gives the reason.
        first = self.position[pile][-int(size or "1", 16)]
        named = Transfer(first, pile, targets[0], self.position.top(targets[0]))
        runs = [] if size else list(self.game.transfers(self.position, [pile], targets))
        for move in runs or [named]:
            yield self._replace(labels=labels).play(move)

    def play(self, move: Transfer) -> "_Reading":
        position = self.game.play(self.position, move)
        return self._replace(position=position, moves=(*self.moves, move))

    def _targets(self, target: str, card: Card) -> list[Pile]:
        if target == "h":
            return [home for home in self.game.homes if home.suit == card.suit]
        return self.position.piles(Cell) if target in _LABELS else [self._column(target)]

    def _column(self, number: str) -> Pile:
        return self.position.piles(Column)[int(number) - 1]

    def _cell(self, label: str) -> Pile | None:
        """Return the cell that holds the card with this label, if the card is still in one."""
        card, cells = self.labels.get(label), self.position.piles(Cell)
        return next((cell for cell in cells if card and self.position.top(cell) == card), None)


def _with_moves_home_left_out(reading: _Reading, tokens: Sequence[str]) -> _Reading:
    for index, token in enumerate(tokens):
        try:
            reading = next(reading.after(token))
        except Refusal as refusal:
            raise MoveRefusal(index + 1, token, refusal, is_only_move=len(tokens) == 1) from None
        while move := _automatic_move(reading.game, reading.position):
            reading = reading.play(move)
    return reading


def _automatic_move(game: Game, position: Position) -> Transfer | None:
    """Return a move that the notation leaves out. It has its own rule for these."""
    for move in game.transfers(position, targets=game.homes):
        other_colour = (home for home in game.homes if Card(ACE, home.suit).red != move.card.red)
        if move.card.rank <= max(2, 1 + min(len(position[home]) for home in other_colour)):
            return move
    return None


def _with_every_move_written(start: _Reading, tokens: Sequence[str]) -> _Reading:
    """Read a solution that leaves out no move.

    If it gives no sizes, only later moves show how long a run was, so this backtracks.
    """
    gives_sizes = any("v" in token for token in tokens)
    stack, refusals = [(0, start)], []
    for _ in range(len(tokens) + _MAX_RETRIES):
        index, reading = stack.pop()
        try:
            meanings = list(reading.after(tokens[index]))
        except Refusal as refusal:
            refusals.append(MoveRefusal(index + 1, tokens[index], refusal))
            meanings = []
        if gives_sizes:
            # In such a solution, a move with no size moves one card.
            meanings = meanings[-1:]
        if meanings and index + 1 == len(tokens):
            return meanings[0]
        stack += [(index + 1, meaning) for meaning in reversed(meanings)]
        if not stack:
            break
    raise _furthest(refusals)


def _furthest(refusals: list[MoveRefusal]) -> MoveRefusal:
    return max(refusals, key=lambda refusal: refusal.number)
