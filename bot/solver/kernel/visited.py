"""The positions that a search has met, in a hash table with open addressing.

The table's size is a power of two. A slot holds a position's hash, but its lowest bits, which chose
the slot, are replaced by how much the position had to spare, such as draws.
"""

_SPARE_BITS = 9
MOST_SPARE = (1 << _SPARE_BITS) - 1


def visit(slots: memoryview, position_hash: int, spare: int) -> bool:
    """Add a position. Return false if it has been met before with at least as much to spare."""
    last = len(slots) - 1
    slot, key = position_hash & last, position_hash >> _SPARE_BITS
    while slots[slot] and (slots[slot] >> _SPARE_BITS) != key:
        slot = (slot + 1) & last
    content = (key << _SPARE_BITS) | spare
    if slots[slot] >= content:
        return False
    slots[slot] = content
    return True
