"""The moves that a search has yet to follow, in binary heaps.

Each row of an array is one heap, and starts with its length. An entry is one integer that holds a
cost, a node and a move from that node, so that entries sort by cost.
"""

from bot.solver.kernel.cards import MOVE_BITS

NO_HEAP = -1
_NODE_BITS = 22
_LAST_NODE = (1 << _NODE_BITS) - 1
_COST_SHIFT = _NODE_BITS + MOVE_BITS
# A higher cost would overflow a signed 64-bit integer.
_HIGHEST_COST = (1 << (63 - _COST_SHIFT)) - 1


def entry_of(cost: int, node: int, move: int) -> int:
    # Among equal costs, the newest node comes first.
    return (min(cost, _HIGHEST_COST) << _COST_SHIFT) | ((_LAST_NODE - node) << MOVE_BITS) | move


def cost_in(entry: int) -> int:
    return entry >> _COST_SHIFT


def node_in(entry: int) -> int:
    return _LAST_NODE - ((entry >> MOVE_BITS) & _LAST_NODE)


def move_in(entry: int) -> int:
    return entry & ((1 << MOVE_BITS) - 1)


def push(heaps: memoryview, row: int, entry: int, room: int) -> bool:
    """Add an entry, and say whether there was room for it."""
    if heaps[row, 0] == room:
        return False
    heaps[row, 0] += 1
    place = heaps[row, 0]
    while place > 1 and heaps[row, place // 2] > entry:
        heaps[row, place] = heaps[row, place // 2]
        place //= 2
    heaps[row, place] = entry
    return True


def pop(heaps: memoryview, row: int) -> int:
    """Remove and return the lowest entry."""
    lowest, last = heaps[row, 1], heaps[row, heaps[row, 0]]
    heaps[row, 0] -= 1
    place, size = 1, heaps[row, 0]
    while 2 * place <= size:
        child = 2 * place
        if child < size and heaps[row, child + 1] < heaps[row, child]:
            child += 1
        if heaps[row, child] >= last:
            break
        heaps[row, place], place = heaps[row, child], child
    heaps[row, place] = last
    return lowest


def clear(heaps: memoryview, row: int) -> None:
    heaps[row, 0] = 0


def next_row(heaps: memoryview, row: int) -> int:
    """Return the heap whose turn comes after this one's, or NO_HEAP if all are empty."""
    for _ in range(len(heaps)):
        row = row - 1 if row else len(heaps) - 1
        if heaps[row, 0]:
            return row
    return NO_HEAP
