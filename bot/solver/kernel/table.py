"""The position that a search is working on, with its cost and hash kept up to date."""

from typing import NamedTuple

from bot.solver.kernel.cards import (
    BOTTOM,
    CODES,
    FACE_DOWN,
    all_below,
    card_of,
    face_of,
    has,
    lower_in_suit,
    rank_of,
)
from bot.solver.kernel.rules import Rules

MOST_FOUNDATIONS = 8
# A table's counts are the foundations' heights, and then these. In a chain, CHAIN_TOP is the card
# on top of the waste.
IN_STOCK, RECYCLES_LEFT, CHAIN_TOP, COUNTS = range(MOST_FOUNDATIONS, MOST_FOUNDATIONS + 4)
# Two such hashes can be added without overflowing a signed 64-bit integer.
HASH_MASK = (1 << 62) - 1
_HASH_FACTOR = 0x2545F4914F6CDD1D


class Table(NamedTuple):
    # This is indexed by pile and depth, with the deepest card first.
    cards: memoryview
    size: memoryview
    counts: memoryview
    # Indexed by pile and n, these give the cost, the hash and the set of the pile's first n cards.
    # A move therefore only has to work them out for the cards that it moves.
    costs: memoryview
    hashes: memoryview
    held: memoryview
    # For each pile, this says whether a card has been put on it since the last load.
    was_added_to: memoryview
    # These are lists, whose first item is their length. `moves` has the moves that can be made
    # here, and `steps` what a player would have done to make the last one, draws included.
    moves: memoryview
    steps: memoryview
    scratch: memoryview


def append(items: memoryview, item: int) -> None:
    items[0] += 1
    items[items[0]] = item


def stirred(number: int) -> int:
    product = (number * _HASH_FACTOR) & HASH_MASK
    return product ^ (product >> 31)


def mixed(number: int) -> int:
    """Return a number's hash. Stirred only once, sums of hashes would be too often equal."""
    return stirred(stirred(number))


def card_under(table: Table, pile: int, depth: int) -> int:
    return table.cards[pile, depth - 1] if depth else BOTTOM


def top(table: Table, pile: int) -> int:
    return card_under(table, pile, table.size[pile])


def cards_in(table: Table, first_pile: int, end_pile: int) -> int:
    total = 0
    for pile in range(first_pile, end_pile):
        total += table.size[pile]
    return total


def push(rules: Rules, table: Table, pile: int, card: int) -> None:
    depth, under, face = table.size[pile], top(table, pile), face_of(card)
    cost, held = table.costs[pile, depth] + rules.pile_cost[pile], table.held[pile, depth]
    can_hop = False
    if pile < rules.tableau:
        lower_ranks = all_below(card_of(rank_of(face), 0)) & ~all_below(card_of(1, 0))
        cost += rules.pair_cost[under, face] + rules.depth_cost[depth, card]
        cost += rules.on_a_lower_card * ((held & lower_ranks) != 0)
        cost += rules.on_a_lower_of_its_suit * ((held & lower_in_suit(face)) != 0)
        can_hop = rules.runs_hop and has(rules.children[under], face)
    table.hashes[pile, depth + 1] = _hash_with(table.hashes[pile, depth], card, can_hop)
    table.costs[pile, depth + 1] = cost
    table.held[pile, depth + 1] = held | (1 << face)
    table.cards[pile, depth] = card
    table.size[pile], table.was_added_to[pile] = depth + 1, True


def _hash_with(before: int, card: int, can_hop: bool) -> int:
    """Return a pile's hash once a card is put on it.

    The columns' hashes are summed, so a card whose term is only added counts the same in any.
    """
    if can_hop:
        return (before + mixed(CODES + card)) & HASH_MASK
    # Adding 1 tells a gap from no card at all.
    return mixed(before + card + 1)


def pop(table: Table, pile: int) -> int:
    table.size[pile] -= 1
    return table.cards[pile, table.size[pile]]


def restack(rules: Rules, table: Table, pile: int, depth: int, dropped: int) -> None:
    """Drop that many cards at `depth`, and put the cards above them on the pile again."""
    size, table.size[pile] = table.size[pile], depth
    for place in range(depth + dropped, size):
        push(rules, table, pile, table.cards[pile, place])


def move_cards(rules: Rules, table: Table, source: int, count: int, target: int) -> None:
    table.size[source] -= count
    for depth in range(table.size[source], table.size[source] + count):
        push(rules, table, target, table.cards[source, depth])


def turn_up(rules: Rules, table: Table, pile: int) -> None:
    if top(table, pile) >= FACE_DOWN:
        push(rules, table, pile, pop(table, pile) - FACE_DOWN)


def save(rules: Rules, table: Table, saved: memoryview, row: int) -> None:
    """Write the position into a row of bytes: the counts, and then each pile after its size."""
    for index in range(COUNTS):
        saved[row, index] = table.counts[index]
    place = COUNTS
    for pile in range(rules.talon + 1):
        saved[row, place] = table.size[pile]
        for depth in range(table.size[pile]):
            saved[row, place + 1 + depth] = table.cards[pile, depth]
        place += 1 + table.size[pile]


def load(rules: Rules, table: Table, saved: memoryview, row: int, is_undo: bool) -> None:
    """Set the table to a saved position. Cards that are already in place are left there.

    If `is_undo`, the table is one move on from that position, so most piles need no look.
    """
    for index in range(COUNTS):
        table.counts[index] = saved[row, index]
    end = COUNTS
    for pile in range(rules.talon + 1):
        size, first = saved[row, end], end + 1
        end = first + size
        if is_undo and size == table.size[pile] and not table.was_added_to[pile]:
            continue
        kept, most = 0, min(size, table.size[pile])
        while kept < most and table.cards[pile, kept] == saved[row, first + kept]:
            kept += 1
        table.size[pile] = kept
        for depth in range(kept, size):
            push(rules, table, pile, saved[row, first + depth])
        table.was_added_to[pile] = False
