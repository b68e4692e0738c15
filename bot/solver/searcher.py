"""One run of the kernel's search: the memory that it needs, and the moves that it finds."""

from collections.abc import Iterable
from enum import Enum, auto

from bot.engine.game import Game
from bot.engine.moves import Move
from bot.engine.position import Position
from bot.solver.arrays import as_bytes, zeros
from bot.solver.compiler import Kernel, fastest_kernel
from bot.solver.encodings import encoding_of
from bot.solver.kernel import frontier, games
from bot.solver.kernel.cards import NO_MOVE
from bot.solver.kernel.frontier import entry_of, node_in
from bot.solver.kernel.rules import Rules
from bot.solver.kernel.search import (
    CHEAPEST,
    FEWEST_CARDS,
    FEWEST_STEPS,
    NODES,
    POSITIONS,
    PROGRESS_SIZE,
    WIN,
    Search,
)
from bot.solver.kernel.table import COUNTS, Table, load, save
from bot.solver.kernel.visited import MOST_SPARE

_MOST_CARDS, _MOST_MOVES = 104, 2_000
_MOST_NODES, _MOST_ENTRIES = 200_000, 1_000_000
# A stage's heap has room for this many times an even share of the positions.
_HEAP_SHARES = 3
# However slow the kernel is, a search of fewer positions would find nothing.
_FEWEST_POSITIONS = 50
NO_ENTRY = 2**63 - 1


class Strategy(Enum):
    BEST_FIRST = auto()
    DEPTH_FIRST = auto()
    # This makes the move that looks best, and forgets the others.
    NO_UNDO = auto()
    # This goes on to ever shorter wins.
    SHORTEST = auto()
    # This searches a player's view, and stops at each move that shows an unseen card.
    PLAYERS_VIEW = auto()


class Searcher:
    """A search whose memory is fixed when it is made, and holds about `room` different positions.

    Unless it is `thorough`, it tries only the likely moves, and so can prove a win but no loss.
    """

    def __init__(
        self,
        rules: Rules,
        start: bytes,
        room: int,
        strategy: Strategy = Strategy.BEST_FIRST,
        *,
        thorough: bool = False,
        noise: int = 0,
        seed: int = 0,
        kernel: Kernel | None = None,
    ) -> None:
        self._kernel = kernel or fastest_kernel()
        # Uncompiled, a position counts many times against the budget. Plans and ratings are small
        # enough to be exempt, and so come out the same either way.
        self.slowness = (
            1 if strategy in (Strategy.NO_UNDO, Strategy.PLAYERS_VIEW) else self._kernel.slowness
        )
        self._rules, self._table = rules, new_table(rules.talon + 1)
        # Cards can come back from home, so a saved position has room for them all.
        self._width = COUNTS + rules.talon + 1 + len(rules.depth_cost)
        self.is_thorough, is_depth_first = thorough, strategy is Strategy.DEPTH_FIRST
        nodes = min(room // 2, _MOST_NODES) + 2
        # The start has the most stages to come, so it tells how many heaps are needed.
        load(rules, self._table, memoryview(start).cast("B", (1, len(start))), 0, is_undo=False)
        has_one_heap = strategy in (Strategy.DEPTH_FIRST, Strategy.NO_UNDO)
        stages = 1 if has_one_heap else games.stage(rules, self._table) + 1
        heap_room = min(room, _HEAP_SHARES * room // stages, _MOST_ENTRIES)
        piles_to_reveal = rules.talon + 1 if strategy is Strategy.PLAYERS_VIEW else 1
        self._search = Search(
            positions=zeros("B", nodes, self._width),
            entries=zeros("q", nodes),
            steps=zeros("q", nodes),
            heaps=zeros("q", stages, heap_room + 1),
            reveals=zeros("q", piles_to_reveal, heap_room + 1),
            heap_room=heap_room,
            visited=zeros("q", 1 << (room + _MOST_MOVES * 3).bit_length()),
            progress=zeros("q", PROGRESS_SIZE),
            thorough=thorough,
            counts_steps=strategy is Strategy.SHORTEST,
            is_depth_first=is_depth_first,
            never_undoes=strategy is Strategy.NO_UNDO,
            stops_at_unseen=strategy is Strategy.PLAYERS_VIEW,
            noise=noise,
            seed=seed,
        )
        self._begin(start)

    def restart(self, start: bytes) -> None:
        """Search again in the same memory, from a position with no more cards, and a new seed."""
        self._search = self._search._replace(seed=self._search.seed + 1)
        for used in (self._search.visited, self._search.progress):
            as_bytes(used)[:] = bytes(used.nbytes)
        for heaps in (self._search.heaps, self._search.reveals):
            for row in range(len(heaps)):
                frontier.clear(heaps, row)
        self._begin(start)

    def _begin(self, start: bytes) -> None:
        progress, self.start = self._search.progress, start
        progress[NODES], progress[FEWEST_STEPS], progress[CHEAPEST] = 1, MOST_SPARE, NO_ENTRY
        progress[FEWEST_CARDS] = _MOST_CARDS
        self.start_cost = self.avoid(start)
        frontier.push(self._search.heaps, 0, entry_of(0, 0, NO_MOVE), self._search.heap_room)

    @property
    def positions(self) -> int:
        """The number of positions searched so far, repeats included."""
        return self._search.progress[POSITIONS] * self.slowness

    @property
    def win(self) -> int:
        """The entry of the winning move."""
        return self._search.progress[WIN]

    @property
    def cheapest(self) -> int:
        """The entry of the move that reached the lowest cost, or NO_ENTRY."""
        return self._search.progress[CHEAPEST]

    @property
    def fewest_cards(self) -> int:
        """The fewest cards that any position has had left, which is 0 after a win."""
        return self._search.progress[FEWEST_CARDS]

    def reveals(self, most: int) -> list[int]:
        """Take the entries of the best moves that show an unseen card, with variety before cost.

        The best for each pile come first, then the second best for each, and so on.
        """
        heaps, entries = self._search.reveals, list[int]()
        while len(entries) < most and (rows := [r for r in range(len(heaps)) if heaps[r, 0]]):
            entries += sorted(frontier.pop(heaps, row) for row in rows)
        return entries[:most]

    def position_after(self, entry: int) -> bytes:
        self._kernel.follow(self._rules, self._table, self._search, entry)
        saved = memoryview(bytearray(self._width)).cast("B", (1, self._width))
        save(self._rules, self._table, saved, 0)
        return saved.tobytes()

    def avoid(self, position: bytes) -> int:
        """Keep the search away from a position, and return that position's cost."""
        # The kernel reads the position from node 0, so it takes the start's place for a moment.
        first_node = as_bytes(self._search.positions)
        first_node[: len(position)] = position
        cost = self._kernel.avoid_start(self._rules, self._table, self._search)
        first_node[: len(self.start)] = self.start
        return cost

    def advance(self, positions: int) -> int:
        """Search about that many more positions, and return why the search has paused."""
        positions = max(positions // self.slowness, min(positions, _FEWEST_POSITIONS))
        return self._kernel.advance(self._rules, self._table, self._search, positions)

    def steps_to(self, entry: int) -> list[int]:
        """Return the steps from the start to the position after an entry's move."""
        steps, table = list[int](), self._table
        while node_in(entry):
            self._kernel.follow(self._rules, table, self._search, entry)
            steps[:0] = table.steps[1 : table.steps[0] + 1]
            entry = self._search.entries[node_in(entry)]
        return steps


def played(game: Game, position: Position, steps: Iterable[int]) -> tuple[list[Move], Position]:
    """Play the kernel's steps in the engine, and return the moves and the position they reach."""
    encoding, moves = encoding_of(game), []
    for step in steps:
        moves.append(encoding.engine_move(position, step))
        position = game.play(position, moves[-1])
    return moves, position


def winning_line(game: Game, position: Position, searcher: Searcher) -> list[Move]:
    """Play a search's win in the engine, so that a fault here cannot call a lost game winnable."""
    moves, end = played(game, position, searcher.steps_to(searcher.win))
    if not game.is_won(end):
        raise AssertionError(f"The solver found a line of {game.key} that does not win")
    return moves


def new_table(piles: int) -> Table:
    by_depth = piles, _MOST_CARDS + 1
    return Table(
        cards=zeros("q", *by_depth),
        size=zeros("q", piles),
        counts=zeros("q", COUNTS),
        costs=zeros("q", *by_depth),
        hashes=zeros("q", *by_depth),
        held=zeros("q", *by_depth),
        was_added_to=zeros("q", piles),
        moves=zeros("q", _MOST_MOVES),
        steps=zeros("q", _MOST_MOVES),
        scratch=zeros("q", _MOST_CARDS + 1),
    )
