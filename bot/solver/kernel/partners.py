"""Telling early that a pyramid is lost, because its cards cannot all find partners."""

from bot.solver.kernel.cards import RANKS, card_of, has, rank_of
from bot.solver.kernel.rules import Rules
from bot.solver.kernel.table import Table

# Two lists by rank start at these indexes: the set of its places in the pyramid, and the number of
# its cards outside the pyramid.
_PLACES, _OUTSIDE = 0, RANKS + 1


def lacks_partners(rules: Rules, table: Table) -> bool:
    """Say whether some cards of one rank have fewer possible partners than they number.

    A card cannot pair with one that covers it, however many cards lie between.
    """
    by_rank = table.scratch
    _sort_by_rank(rules, table, by_rank)
    for rank in range(1, RANKS + 1):
        places, partner = by_rank[_PLACES + rank], _partner_of(rules, rank)
        # An unseen card has the rank 0, and may be anything.
        spare = by_rank[_OUTSIDE + partner] + by_rank[_OUTSIDE]
        if not partner or _members(places) <= spare:
            continue
        group = places
        while group:
            partners = _touched_by(rules, group) & by_rank[_PLACES + partner]
            if _members(group) > _members(partners) + spare:
                return True
            # This steps through every subset of the rank's places.
            group = (group - 1) & places
    return False


def _sort_by_rank(rules: Rules, table: Table, by_rank: memoryview) -> None:
    for index in range(_OUTSIDE + RANKS + 1):
        by_rank[index] = 0
    for pile in range(rules.talon + 1):
        for depth in range(table.size[pile]):
            rank = rank_of(table.cards[pile, depth])
            if pile < rules.tableau:
                by_rank[_PLACES + rank] |= 1 << pile
            else:
                by_rank[_OUTSIDE + rank] += 1


def _partner_of(rules: Rules, rank: int) -> int:
    """Return the rank that pairs with this one, or 0 if it leaves alone."""
    for other in range(1, RANKS + 1):
        if has(rules.children[card_of(rank, 0)], card_of(other, 0)):
            return other
    return 0


def _touched_by(rules: Rules, piles: int) -> int:
    touched = 0
    for pile in range(rules.tableau):
        if has(piles, pile):
            touched |= rules.touches[pile]
    return touched


def _members(mask: int) -> int:
    count = 0
    while mask:
        mask, count = mask & (mask - 1), count + 1
    return count
