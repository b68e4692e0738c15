"""A game in progress: its steps, the undo cursor, and the cards seen so far."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.engine.cards import Card, Cards
from bot.engine.game import Game
from bot.engine.moves import DRAW, Move, Refusal, Transfer
from bot.engine.piles.homes import Home
from bot.engine.position import Position
from bot.text import Text

MAX_MOVES = 5_000


@dataclass(frozen=True, slots=True)
class Step:
    """One click: what the player chose, and what followed by itself."""

    chosen: tuple[Move, ...]
    automatic: tuple[Move, ...]
    after: Position
    # This is true if the step showed a card that the player had never seen.
    revealed: bool
    # These cards were taken down from home and are not built on yet, so automatic play skips them.
    held: frozenset[Card]

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.chosen + self.automatic

    @property
    def parts(self) -> list[tuple[Move, ...]]:
        """The chosen moves, one at a time. Draws and the card move that ends them count as one."""
        if set(self.chosen[:-1]) <= {DRAW}:
            return [self.chosen]
        return [(move,) for move in self.chosen]


@dataclass(frozen=True, slots=True)
class History:
    game: Game
    start: Position
    # This set only grows, because undo does not make a player forget a card.
    seen: frozenset[Card]
    steps: tuple[Step, ...] = ()
    cursor: int = 0

    @classmethod
    def begin(cls, game: Game, cards: Cards) -> History:
        start = game.start(cards)
        return cls(game, start, start.face_up())

    def position_at(self, cursor: int) -> Position:
        return self.steps[cursor - 1].after if cursor else self.start

    def moves_to(self, cursor: int) -> list[Move]:
        """Return every move from the deal up to `cursor`, including the automatic ones."""
        return [move for step in self.steps[:cursor] for move in step.moves]

    @property
    def position(self) -> Position:
        return self.position_at(self.cursor)

    @property
    def view(self) -> Position:
        """The current position, with the cards that the player has not seen hidden."""
        return self.position.as_seen(self.seen)

    @property
    def hides_nothing(self) -> bool:
        """Whether every card was face up from the deal."""
        return len(self.start.face_up()) == len(self.game.deck)

    @property
    def last_step(self) -> Step | None:
        return self.steps[self.cursor - 1] if self.cursor else None

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.steps)

    def play(self, chosen: Sequence[Move], automatic: Sequence[Move] = ()) -> History:
        """Add a step in place of any undone ones."""
        position, played = self.position, []
        for move in (*chosen, *automatic):
            played.append((move, position := self.game.play(position, move)))
        return self.with_step(played, len(chosen))

    def with_step(self, played: Sequence[tuple[Move, Position]], chosen: int) -> History:
        """Add a step whose moves have already been played.

        `played` pairs each move with the position after it. The player chose the first `chosen`.
        """
        position, seen = self.position, self.seen
        held = self.last_step.held if self.last_step else frozenset()
        for move, after in played:
            if not seen.issuperset(shown := after.face_up_since(position)):
                seen = seen.union(shown)
            if move is not DRAW:
                held = _still_held(held, move)
            position = after
        moves = tuple(move for move, _ in played)
        step = Step(moves[:chosen], moves[chosen:], position, len(seen) > len(self.seen), held)
        steps = (*self.steps[: self.cursor], step)
        return History(self.game, self.start, seen, steps, len(steps))

    def undo(self) -> History:
        if not self.cursor:
            raise Refusal(Text("There is nothing to undo."))
        return replace(self, cursor=self.cursor - 1)

    def redo(self) -> History:
        if not self.can_redo:
            raise Refusal(Text("There is nothing to redo."))
        return replace(self, cursor=self.cursor + 1)


def move_by_move(history: History) -> History:
    """Return the game so far, with moves that were typed together split into separate steps."""
    steps: list[Step] = []
    for cursor, step in enumerate(history.steps[: history.cursor]):
        position, (*earlier, last) = history.position_at(cursor), step.parts
        for [move] in earlier:
            position = history.game.play(position, move)
            steps.append(replace(step, chosen=(move,), automatic=(), after=position))
        steps.append(replace(step, chosen=last))
    return replace(history, steps=tuple(steps), cursor=len(steps))


def _still_held(held: frozenset[Card], move: Transfer) -> frozenset[Card]:
    if isinstance(move.target, Home):
        return held - {move.card}
    held -= {move.onto}
    return held | {move.card} if isinstance(move.source, Home) else held
