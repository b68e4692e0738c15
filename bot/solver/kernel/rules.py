"""A game's rules and weights, as numbers. They are read at run time, so one compilation serves all.

Piles are numbered: the tableau, then the reserve, then the cells, and last the talon, which is the
stock and the waste together.
"""

from typing import NamedTuple

# Each kind of game has its own file of moves.
COLUMNS, REMOVAL, MONTANA, ACES_UP = range(4)
# A draw does one of these.
NOTHING, TURNS, DEALS, DEALS_IF_FULL, DEALS_TO_RESERVE, REDEALS, CLOSES_UP = range(7)


class Rules(NamedTuple):
    kind: int
    # These give the number of piles in the tableau, and where the other piles start.
    tableau: int
    first_cell: int
    talon: int
    # For each card, this has the set of cards that can go on it, or pair with it.
    children: memoryview
    # Each pile's hash is multiplied by its salt, and the products are summed. Piles that could swap
    # places share a salt. Row 1 is used while the columns' order matters, and row 0 after that.
    salts: memoryview

    # The cost estimates how far a position is from a win. Each card costs something for the pile
    # that it is in. In the tableau, it also costs for the card that it lies on, and for its depth.
    pile_cost: memoryview
    pair_cost: memoryview
    depth_cost: memoryview

    # These are for games of columns. For each card, `carries` has the cards that move with it when
    # they lie on it, and `joins` those that are in a run with it. `safe_heights` has, for each
    # card, two alternatives for how high each suit must be before the card is safe to send home.
    carries: memoryview
    joins: memoryview
    safe_heights: memoryview
    # These are for removal games. For each pile, `covers` has the piles that cover it, and
    # `touches` those that it may pair with.
    covers: memoryview
    touches: memoryview

    # These costs are for a card that lies over a lower one, a lower one of its suit, or one that
    # could go home.
    on_a_lower_card: int = 0
    on_a_lower_of_its_suit: int = 0
    on_a_needed_card: int = 0
    # These are for each card in the waste, for foundations or ranks that lag behind the others, for
    # each card that is left, and for each step from the start.
    in_the_waste: int = 0
    uneven: int = 0
    unplaced: int = 0
    per_step: int = 0
    # Costs are compared only within a stage of the game, which lasts for this many cards.
    stage_size: int = 1

    draws: int = NOTHING
    turn: int = 1
    has_endless_passes: bool = False
    # If true, a draw is not a move of its own: any card that drawing can reach is played at once.
    skips_draws: bool = False
    # If true, every card of the stock is always within reach, and drawing costs nothing.
    has_free_stock: bool = False

    # These rules belong to games of columns.
    foundations: int = 0
    homes_ignore_suit: bool = False
    homes_give_back: bool = False
    # These say whether a safe card is still safe if it comes from the waste, or empties a column.
    is_safe_from_waste: bool = False
    is_safe_to_empty: bool = False
    # This is the set of cards that an empty column takes.
    starters: int = 0
    fills_from_reserve: bool = False
    fills_from_waste: bool = False
    lifts_by_room: bool = False
    spaces_add_room: bool = False
    lifts_only_whole_runs: bool = False
    # If true, a run can hop at will between two cards that take it, so which one it lies on is left
    # out of the hash. It hops only to let the card under it go home.
    runs_hop: bool = False
    # If true, each card has only one parent. If it builds for good, it can then only go home.
    has_one_parent: bool = False
    builds_for_good: bool = False

    # These belong to removal games.
    is_chain: bool = False
    has_open_stock: bool = False
    # This is the set of cards that need no partner.
    leave_alone: int = 0
    # If true, cards pair off from a pyramid, so `lacks_partners` applies.
    is_pyramid: bool = False
