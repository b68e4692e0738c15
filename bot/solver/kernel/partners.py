"""Telling early that a pyramid is lost, because its cards cannot all find partners."""

from bot.solver.kernel.cards import RANKS, card_of, has, rank_of
from bot.solver.kernel.rules import Rules
from bot.solver.kernel.table import Table


def lacks_partners(rules: Rules, table: Table) -> bool:
    """Say whether some cards of one rank have fewer possible partners than they number.

    A card cannot pair with one that covers it, however many cards lie between.
    """
    # For each rank, these have the places in the pyramid, and the number of cards outside it.
    places, outside = 0, RANKS + 1
    by_rank = table.scratch
    for index in range(2 * (RANKS + 1)):
        by_rank[index] = 0
    for pile in range(rules.talon + 1):
        for depth in range(table.size[pile]):
            rank = rank_of(table.cards[pile, depth])
            if pile < rules.tableau:
                by_rank[places + rank] |= 1 << pile
            else:
                by_rank[outside + rank] += 1
    for rank in range(1, RANKS + 1):
        partner = _partner_of(rules, rank)
        # An unseen card has the rank 0, and may be anything.
        spare = by_rank[outside + partner] + by_rank[outside]
        is_in_doubt = partner > 0 and _members(by_rank[places + rank]) > spare
        group = by_rank[places + rank] if is_in_doubt else 0
        while group:
            partners = _touched_by(rules, group) & by_rank[places + partner]
            if _members(group) > _members(partners) + spare:
                return True
            # This steps through every subset of the rank's places.
            group = group - 1 & by_rank[places + rank]
    return False


def _partner_of(rules: Rules, rank: int) -> int:
    for other in range(1, RANKS + 1):
        if has(rules.children[card_of(rank, 0)], card_of(other, 0)):
            return other
    return 0


def _touched_by(rules: Rules, piles: int) -> int:
    touched = 0
    for pile in range(rules.tableau):
        touched |= rules.touches[pile] * has(piles, pile)
    return touched


def _members(mask: int) -> int:
    count = 0
    while mask:
        mask, count = mask & mask - 1, count + 1
    return count
