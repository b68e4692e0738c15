"""A game in the compact form that a search needs."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from functools import reduce
from typing import Any, Generic, TypeVar

from bot.engine.game import Game
from bot.engine.moves import DRAW, Move, Transfer
from bot.engine.position import Position

State = TypeVar("State", bound=Hashable)


class Model(Generic[State]):
    """Sees every card. Positions that are won in the same ways may share one state."""

    # How many states fit in a worker's memory.
    capacity = 1_200_000
    # The slices of work that a search for a win gets before it starts afresh.
    patience = 1

    def __init__(self, game: Game, position: Position) -> None:
        self.game, self.position = game, position
        self.start = self.encode(position)

    def encode(self, position: Position) -> State:
        raise NotImplementedError

    def successors(self, state: State, thorough: bool) -> list[State]:
        """The most promising first. If `thorough`, none that a win could need is left out."""
        raise NotImplementedError

    def is_won(self, state: State) -> bool:
        """Won, or sure to finish by itself."""
        raise NotImplementedError

    def is_hopeless(self, state: State) -> bool:
        """Whether a quick count shows it to be lost, though moves remain."""
        return False

    def in_hand(self, state: State) -> tuple[Hashable, int]:
        """The state but for what is left to spend, such as draws, and how much that is.

        More of it is never worse.
        """
        return state, 0

    def exact_search(self) -> Iterator[list[State] | None] | None:
        """A search of its own, if it has one that always decides quickly."""
        return None

    def relaxed(self) -> Model[Any] | None:
        """An easier game with fewer states. If that one is lost, so is this."""
        return None

    def line(self, path: Sequence[State]) -> tuple[list[Move], Position]:
        """The real moves along a path from the start, and where they lead in the engine."""
        position, line = self.position, []
        for state in path[1:]:
            line += (moves := self.moves(position, state))
            position = reduce(self.game.play, moves, position)
        return line, position

    def candidates(self, position: Position, after: State) -> Iterator[Transfer]:
        """The real card moves that might lead to a state."""
        return self.game.transfers(position)

    def moves(self, position: Position, after: State) -> list[Move]:
        """Real moves from a position to one of its successors: any draws, and then a card."""
        game = self.game
        draws: list[Move] = []
        candidates = self.candidates(position, after)
        while len(draws) <= 2 * len(game.deck):
            for move in candidates:
                if self.encode(game.play(position, move)) == after:
                    return [*draws, move]
            position = game.play(position, DRAW)
            draws.append(DRAW)
            if self.encode(position) == after:
                return draws
            candidates = game.talon_transfers(position)
        raise AssertionError(f"The model of {game.key} made a move that its rules do not have")


class GuidedModel(Model[State]):
    """For games of much rearranging, where the order of moves is too poor a guide."""

    capacity = 450_000
    patience = 5

    def cost(self, state: State) -> int:
        """Lower is nearer to a win."""
        raise NotImplementedError

    def hidden(self, state: State) -> int:
        """How many cards are face down."""
        return 0

    def stage(self, state: State) -> int:
        """Costs are compared only within a stage, and each stage gets its share of the work."""
        return 0


def bits(mask: int) -> Iterator[int]:
    """Each set bit, lowest first."""
    while mask:
        yield (bit := mask & -mask)
        mask ^= bit
