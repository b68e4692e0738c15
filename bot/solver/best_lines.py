"""The shortest known win from each position of a played game.

A search is luckier in one position than in the next, so every win is shared with its neighbours.
"""

from collections.abc import Sequence
from itertools import chain

from bot.aids.autoplay import finishing_moves
from bot.engine.cards import Card
from bot.engine.game import Game, Situation, stock_cycle
from bot.engine.history import History
from bot.engine.moves import DRAW, Move, Transfer
from bot.engine.position import Position

# A win is tried after at most this many of the player's next steps.
_STEPS_AHEAD = 30


class BestLines:
    """Each position is named by its cursor, which counts the steps from the deal."""

    def __init__(self, history: History) -> None:
        self._history, game = history, history.game
        self.lines: dict[int, list[Move]] = {}
        self._finishes: dict[tuple[Situation, int], list[Move]] = {}
        self._unseen: list[frozenset[Card]] = []
        unseen = frozenset(chain.from_iterable(history.start.cards.values()))
        latest: dict[Situation, int] = {}
        # This maps a position to the next time that the game came back to it.
        self._repeats: dict[int, int] = {}
        for cursor in range(history.cursor + 1):
            position = history.position_at(cursor)
            self._unseen.append(unseen := unseen - _shown_by(history, cursor))
            if (situation := game.situation(position)) in latest:
                self._repeats[latest[situation]] = cursor
            latest[situation] = cursor
        if game.is_won(history.position):
            self.lines[history.cursor] = []
            self._carry_back()

    def wasted(self, cursor: int) -> int:
        """Return how much longer the step from this position made the shortest known win."""
        played = len(self._history.steps[cursor].moves)
        return played + len(self.lines[cursor + 1]) - len(self.lines[cursor])

    def add(self, cursor: int, win: Sequence[Move]) -> int:
        """Note a win from a position, and try it after each of the player's next steps.

        Returns the number of moves that a table counts for it.
        """
        line = self._as_counted(cursor, win)
        length, last = len(line), min(cursor + _STEPS_AHEAD, self._history.cursor)
        while self._keep_if_shorter(cursor, line) and cursor < last:
            cursor += 1
            if not (line := self._carried_forward(cursor, line)):
                break
        self._carry_back()
        return length

    def _keep_if_shorter(self, cursor: int, line: list[Move]) -> bool:
        if cursor in self.lines and len(self.lines[cursor]) <= len(line):
            return False
        self.lines[cursor] = line
        return True

    def _carried_forward(self, cursor: int, win: list[Move]) -> list[Move]:
        """Try a win from the position before: as it is, or else after moving the cards back."""
        game, position = self._history.game, self._history.position_at(cursor)
        back = [
            Transfer(move.card, move.target, move.source, position.top(move.source))
            for move in reversed(self._history.steps[cursor - 1].chosen)
            if move is not DRAW
        ]
        line = adapted(game, position, win) or adapted(game, position, [*back, *win])
        return self._as_counted(cursor, line)

    def _carry_back(self) -> None:
        """The player's own moves lead from each position to every later win."""
        for cursor in reversed(range(max(self.lines))):
            played = self._history.steps[cursor].moves
            self._keep_if_shorter(cursor, [*played, *self.lines[cursor + 1]])
            if (again := self._repeats.get(cursor)) in self.lines:
                self._keep_if_shorter(cursor, self.lines[again])

    def _as_counted(self, cursor: int, win: Sequence[Move]) -> list[Move]:
        """Once every card is seen, a table finishes a sure win in its own way, however long."""
        game, position = self._history.game, self._history.position_at(cursor)
        unseen = self._unseen[cursor]
        for count, move in enumerate(win, 1):
            position = game.play(position, move)
            unseen = unseen and unseen - position.face_up()
            if not unseen and (finish := self._finish(position)):
                return [*win[:count], *finish]
        return list(win)

    def _finish(self, position: Position) -> list[Move]:
        game = self._history.game
        if (key := (game.situation(position), position.recycles)) not in self._finishes:
            self._finishes[key] = finishing_moves(game, position)
        return self._finishes[key]


def _shown_by(history: History, cursor: int) -> frozenset[Card]:
    """Return the cards that were face up at any time during the step that led to a position."""
    if not cursor:
        return history.start.face_up()
    step, position = history.steps[cursor - 1], history.position_at(cursor - 1)
    shown = step.after.face_up()
    for move in step.moves[:-1] if step.revealed else ():
        position = history.game.play(position, move)
        shown |= position.face_up()
    return shown


def adapted(game: Game, position: Position, win: Sequence[Move]) -> list[Move]:
    """Play a win from a nearby position as closely as possible. Returns [] if it does not win.

    A move that cannot be made is left out, since the player may have made it already.
    """
    line: list[Move] = []
    for wanted in win:
        for move in _nearest_moves(game, position, wanted):
            position = game.play(position, move)
            line.append(move)
    return line if game.is_won(position) else []


def _nearest_moves(game: Game, position: Position, wanted: Move) -> list[Move]:
    has_waste = bool(game.stock and game.stock.waste)
    if wanted is DRAW:
        # Draws to a waste are made afresh, when a move needs them.
        return [DRAW] if not has_waste and game.can_draw(position) else []
    needs_draws = has_waste and (wanted.source in game.talon or wanted.target in game.talon)
    later = stock_cycle(game, position) if needs_draws else ()
    for draws, reached in enumerate(chain([position], later)):
        if move := _same_move(game, reached, wanted):
            return [*[DRAW] * draws, move]
    return []


def _same_move(game: Game, position: Position, wanted: Transfer) -> Transfer | None:
    """Find the move of that card onto the same card or kind of space, wherever they now lie."""
    if not game.refusal(position, wanted):
        return wanted
    sources = [pile for pile in game.piles if wanted.card in pile.face_up(position)]
    for move in game.transfers(position, sources) if sources else ():
        is_alike = move.onto or move.target.swap_key == wanted.target.swap_key
        if (move.card, move.onto) == (wanted.card, wanted.onto) and is_alike:
            return move
    return None
