"""The one search: best first, with a heap for each stage of the game, and the heaps taking turns.

An entry is a move that waits to be followed, packed with its node and its cost (see frontier.py).
The position after it is stored, as a new node, only when its turn comes. Node 0 is the start.
"""

from typing import NamedTuple

from bot.solver.kernel import frontier, games, talon
from bot.solver.kernel.cards import DRAW, NOWHERE, all_below
from bot.solver.kernel.frontier import NO_HEAP, entry_of, move_in, node_in
from bot.solver.kernel.rules import Rules
from bot.solver.kernel.table import Table, load, save, stirred
from bot.solver.kernel.visited import MOST_SPARE, visit

# A search pauses for one of these reasons. FULL means that it had no room to try everything.
RUNNING, WON, EXHAUSTED, FULL = range(4)
# These are the places in a search's `progress`. The first count the moves tried, the positions that
# were new, the nodes in use, and the entries that a full heap dropped.
POSITIONS, VISITED, NODES, DROPPED = range(4)
# This is the heap whose turn it was.
TURN = 4
# These are the fewest cards that any position has had left, and the entry with the lowest cost.
FEWEST_CARDS, CHEAPEST = 5, 6
# These are the entry that won, and its number of steps from the start.
WIN, FEWEST_STEPS = 7, 8
PROGRESS_SIZE = 9
_RANDOM_BITS = 10


class Search(NamedTuple):
    # For each node, these hold its position, the entry that led to it, and its steps from node 0.
    positions: memoryview
    entries: memoryview
    steps: memoryview
    heaps: memoryview
    # If `stops_at_unseen`, this has a heap for each pile, of the moves that show an unseen card.
    reveals: memoryview
    heap_room: int
    visited: memoryview
    progress: memoryview
    # If true, the search tries every move that a win could need, so EXHAUSTED proves a loss.
    thorough: bool
    # If true, the search goes on to ever shorter wins.
    counts_steps: bool
    # If true, the newest node comes first, and nodes that are done with are used again.
    is_depth_first: bool
    # If true, the search makes the move that looks best and forgets the others.
    never_undoes: bool
    # If true, the table is a player's view, and the search goes no further than an unseen card.
    stops_at_unseen: bool
    # Up to this much is added to each cost, at random, so that no two attempts are alike.
    noise: int
    seed: int


def advance(rules: Rules, table: Table, search: Search, positions: int) -> int:
    """Search about that many more positions, and return why the search has paused."""
    progress = search.progress
    until = progress[POSITIONS] + positions
    while progress[POSITIONS] < until:
        is_crowded = 4 * progress[VISITED] > 3 * len(search.visited)
        if is_crowded or progress[NODES] == len(search.entries):
            return FULL
        progress[TURN] = frontier.next_row(search.heaps, progress[TURN])
        if progress[TURN] == NO_HEAP:
            return FULL if progress[DROPPED] else EXHAUSTED
        node = _add_node(rules, table, search, frontier.pop(search.heaps, progress[TURN]))
        if search.never_undoes:
            frontier.clear(search.heaps, 0)
        games.list_moves(rules, table, search.thorough)
        progress[POSITIONS] += table.moves[0]
        for index in range(1, table.moves[0] + 1):
            if _try_move(rules, table, search, node, table.moves[index]):
                return WON
    return RUNNING


def follow(rules: Rules, table: Table, search: Search, entry: int) -> int:
    """Set the table to the position after an entry's move, and return its steps from node 0."""
    load(rules, table, search.positions, node_in(entry), False)
    games.play(rules, table, move_in(entry))
    return search.steps[node_in(entry)] + table.steps[0]


def avoid_start(rules: Rules, table: Table, search: Search) -> int:
    """Keep the search away from the position in node 0, and return that position's cost."""
    load(rules, table, search.positions, 0, False)
    first_visit(rules, table, search, 0)
    return games.cost(rules, table)


def first_visit(rules: Rules, table: Table, search: Search, steps: int) -> bool:
    """Mark the table's position as visited, and say whether it is new or better than before."""
    if search.counts_steps:
        draws_key, spare = talon.draws_left(table), MOST_SPARE - steps
    else:
        draws_key, spare = talon.draws_key(rules, table), talon.spare_draws(rules, table)
    is_new = visit(search.visited, games.position_hash(rules, table, draws_key), spare)
    search.progress[VISITED] += is_new
    return is_new


def _at_random(search: Search, end: int) -> int:
    """Return a number below `end` that depends only on the seed and on how far the search is."""
    fraction = stirred(stirred(search.seed) + search.progress[VISITED]) & all_below(_RANDOM_BITS)
    return (fraction * end) >> _RANDOM_BITS


def _add_node(rules: Rules, table: Table, search: Search, entry: int) -> int:
    # Depth first, every entry of a node after the parent has been followed by now.
    node = node_in(entry) + 1 if search.is_depth_first else search.progress[NODES]
    search.progress[NODES] = node + 1
    search.steps[node] = follow(rules, table, search, entry)
    search.entries[node] = entry
    save(rules, table, search.positions, node)
    return node


def _try_move(rules: Rules, table: Table, search: Search, node: int, move: int) -> bool:
    """Say whether the move wins. If not, keep it for later, unless it leads nowhere new."""
    progress = search.progress
    load(rules, table, search.positions, node, True)
    games.play(rules, table, move)
    steps = search.steps[node] + table.steps[0]
    if search.counts_steps and steps >= progress[FEWEST_STEPS]:
        return False
    cards_left = games.cards_left(rules, table)
    progress[FEWEST_CARDS] = min(progress[FEWEST_CARDS], cards_left)
    if not cards_left:
        progress[WIN], progress[FEWEST_STEPS] = entry_of(0, node, move), steps
        return True
    if first_visit(rules, table, search, steps):
        cost = games.cost(rules, table) + rules.per_step * steps + _at_random(search, search.noise)
        _keep(rules, table, search, entry_of(0 if search.is_depth_first else cost, node, move))
    return False


def _keep(rules: Rules, table: Table, search: Search, entry: int) -> None:
    """Put the entry that led to the table's position in the heap where it belongs."""
    pile = games.pile_showing_unseen(rules, table) if search.stops_at_unseen else NOWHERE
    if pile != NOWHERE:
        row = rules.talon if move_in(entry) == DRAW else pile
        frontier.push(search.reveals, row, entry, search.heap_room)
        return
    # A card that comes back from home can lead to a stage before the first.
    row = min(games.stage(rules, table), len(search.heaps) - 1)
    search.progress[DROPPED] += not frontier.push(search.heaps, row, entry, search.heap_room)
    search.progress[CHEAPEST] = min(search.progress[CHEAPEST], entry)
