"""Listing the moves in a game of columns.

A thorough list has every move that a win could need. Otherwise it has only the likely ones.
"""

from typing import NamedTuple

from bot.solver.kernel import homes, talon
from bot.solver.kernel.cards import (
    DRAW,
    FACE_DOWN,
    HOME,
    NO_MOVE,
    NOWHERE,
    RANKS,
    SUITS,
    THEN_HOME,
    card_of,
    has,
    lower_in_suit,
    move_of,
    rank_of,
    source_of,
    target_of,
)
from bot.solver.kernel.column_play import can_draw, order_matters, run_length
from bot.solver.kernel.rules import TURNS, Rules
from bot.solver.kernel.table import IN_STOCK, Table, append, card_under, top

_PAST_THE_KINGS = card_of(RANKS + 1, 0)


class Openings(NamedTuple):
    """Where cards could go in the present position."""

    # These are the sets of cards that could go home, and onto some column.
    needed: int
    fitting: int
    spaces: int
    free_cells: int
    first_free_cell: int
    thorough: bool


def list_moves(rules: Rules, table: Table, thorough: bool) -> None:
    openings = _openings(rules, table, thorough)
    safe = _safe_move(rules, table, openings.needed)
    if safe:
        append(table.moves, safe)
        return
    for column in range(rules.tableau):
        _list_from_column(rules, table, openings, column)
    for pile in range(rules.tableau, rules.talon):
        if table.size[pile]:
            _list_for_card(rules, table, openings, top(table, pile), pile, 1)
    taken_back = homes.cards_to_take_back(rules, table) if thorough else 0
    if rules.draws == TURNS:
        _list_from_talon(rules, table, openings, taken_back)
    if taken_back & openings.fitting:
        for card in range(_PAST_THE_KINGS):
            if has(taken_back, card):
                _list_for_card(rules, table, openings, card, HOME, card)
    if not rules.skips_draws and can_draw(rules, table):
        append(table.moves, DRAW)
    # With cells, a win may need to put the king in one.
    may_settle = not table.size[rules.talon] and not (thorough and rules.first_cell < rules.talon)
    if rules.has_one_parent and may_settle:
        _keep_only_a_settling_move(rules, table)


def _openings(rules: Rules, table: Table, thorough: bool) -> Openings:
    fitting = spaces = free_cells = 0
    for column in range(rules.tableau):
        fitting |= rules.children[top(table, column)] if table.size[column] else rules.starters
        spaces += not table.size[column]
    first_free_cell = NOWHERE
    for cell in range(rules.talon - 1, rules.first_cell - 1, -1):
        if not table.size[cell]:
            free_cells, first_free_cell = free_cells + 1, cell
    needed = homes.needed_cards(rules, table)
    return Openings(needed, fitting, spaces, free_cells, first_free_cell, thorough)


def _safe_move(rules: Rules, table: Table, needed: int) -> int:
    for pile in range(rules.talon):
        may_leave = rules.is_safe_to_empty or table.size[pile] > 1 or pile >= rules.tableau
        card = top(table, pile)
        if may_leave and has(needed, card) and homes.is_safe(rules, table, card):
            return move_of(pile, 1, HOME)
    if not rules.is_safe_from_waste:
        return NO_MOVE
    for depth in range(table.size[rules.talon]):
        card = table.cards[rules.talon, depth]
        is_free = rules.has_free_stock or depth == table.counts[IN_STOCK]
        if is_free and has(needed, card) and homes.is_safe(rules, table, card):
            return move_of(rules.talon, depth, HOME)
    return NO_MOVE


def _keep_only_a_settling_move(rules: Rules, table: Table) -> None:
    """Short of home, a card with one parent has no better place than a run down from a king."""
    for index in range(1, table.moves[0] + 1):
        move = table.moves[index]
        if source_of(move) != HOME and _runs_down_from_a_king(rules, table, target_of(move)):
            table.moves[0], table.moves[1] = 1, move
            return


def _runs_down_from_a_king(rules: Rules, table: Table, pile: int) -> bool:
    if pile >= rules.tableau or not table.size[pile] or rank_of(table.cards[pile, 0]) != RANKS:
        return False
    return run_length(rules, table, pile) == table.size[pile]


def _list_from_column(rules: Rules, table: Table, openings: Openings, source: int) -> None:
    size = table.size[source]
    if size and has(openings.needed, top(table, source)):
        append(table.moves, move_of(source, 1, HOME))
    if size and openings.free_cells:
        append(table.moves, move_of(source, 1, openings.first_free_cell))
    fitting = openings.fitting
    for depth in range(size - 1, -1, -1):
        card = table.cards[source, depth]
        may_lift = depth in (0, size - 1) or not rules.lifts_only_whole_runs
        if may_lift and has(fitting, card):
            _list_for_run(rules, table, openings, source, depth)
            # Of two equal cards, the rules let only the one nearer the column's end move.
            fitting &= ~(1 << card)
        if not has(rules.carries[card_under(table, source, depth)], card):
            return


def _list_for_run(rules: Rules, table: Table, openings: Openings, source: int, depth: int) -> None:
    card, under = table.cards[source, depth], card_under(table, source, depth)
    count, then_home = table.size[source] - depth, 0
    if rules.runs_hop and has(rules.children[under], card):
        if not has(openings.needed, under):
            return
        then_home = THEN_HOME
    # Until the last deal, it matters which columns are empty. After it, one space is as good as
    # another, and a whole column gains nothing by moving to one.
    tries_each_space = openings.thorough and order_matters(rules, table)
    wants_space = depth > 0 or tries_each_space
    for target in range(rules.tableau):
        is_space = table.size[target] == 0
        if target == source or not _takes(rules, table, target, card):
            continue
        if (is_space and not wants_space) or count > _room(rules, openings, is_space):
            continue
        if openings.thorough or _is_likely(rules, table, openings, source, depth, target):
            append(table.moves, move_of(source, count, target) | then_home)
            if is_space:
                wants_space = tries_each_space


def _list_for_card(
    rules: Rules, table: Table, openings: Openings, card: int, source: int, count: int
) -> None:
    """List the moves of a card that is not in a column. `source` and `count` say where it is."""
    if source != HOME and has(openings.needed, card):
        append(table.moves, move_of(source, count, HOME))
    if not has(openings.fitting, card):
        return
    wants_space = True
    for target in range(rules.tableau):
        is_space = table.size[target] == 0
        if _takes(rules, table, target, card) and (wants_space or not is_space):
            append(table.moves, move_of(source, count, target))
            if is_space:
                wants_space = openings.thorough and order_matters(rules, table)


def _list_from_talon(rules: Rules, table: Table, openings: Openings, taken_back: int) -> None:
    needed, fitting = openings.needed, openings.fitting
    if rules.has_free_stock and rules.runs_hop:
        fitting &= _wanted_parents(rules, table, needed, taken_back)
        if not rules.homes_ignore_suit:
            needed &= _wanted_at_home(rules, table)
    narrowed = Openings(needed, fitting, 0, 0, NOWHERE, openings.thorough)
    for depth in range(table.size[rules.talon]):
        card = table.cards[rules.talon, depth]
        if has(needed | fitting, card) and talon.can_reach(rules, table, depth):
            _list_for_card(rules, table, narrowed, card, rules.talon, depth)


def _wanted_parents(rules: Rules, table: Table, needed: int, taken_back: int) -> int:
    """Return the cards of a free stock that another card could go on, directly or through others.

    The rest can wait where they are, since they take up no room there.
    """
    waiting = taken_back
    for reserve in range(rules.tableau, rules.first_cell):
        waiting |= 1 << top(table, reserve)
    for column in range(rules.tableau):
        for depth in range(table.size[column] - 1, -1, -1):
            card, under = table.cards[column, depth], card_under(table, column, depth)
            is_built = has(rules.children[under], card)
            if not is_built or has(needed, under):
                waiting |= 1 << card
            if not is_built:
                break
    wanted, stock = 0, table.held[rules.talon, table.size[rules.talon]]
    for card in range(card_of(2, 0), _PAST_THE_KINGS):
        if has(stock, card) and rules.children[card] & (waiting | wanted):
            wanted |= 1 << card
    return wanted


def _wanted_at_home(rules: Rules, table: Table) -> int:
    """Return the cards of a free stock that a playable card could follow home, and the kings.

    Other cards of the stock may come between. The rest can wait where they are.
    """
    playable = 0
    for pile in range(rules.talon):
        card = top(table, pile)
        for depth in range(table.size[pile] - 1, -1, -1):
            playable |= 1 << card
            under = card_under(table, pile, depth)
            if not has(rules.children[under], card):
                break
            card = under
    wanted, stock = 0, table.held[rules.talon, table.size[rules.talon]]
    for card in range(_PAST_THE_KINGS - 1, card_of(1, 0) - 1, -1):
        if has(stock, card) and (rank_of(card) == RANKS or has(playable | wanted, card + SUITS)):
            wanted |= 1 << card
    return wanted


def _takes(rules: Rules, table: Table, column: int, card: int) -> bool:
    size = table.size[column]
    if not size:
        return has(rules.starters, card)
    if rules.builds_for_good and table.held[column, size] & lower_in_suit(card):
        # The card could leave only for home, where the lower card that it buries must go first.
        return False
    return has(rules.children[top(table, column)], card)


def _room(rules: Rules, openings: Openings, is_to_a_space: bool) -> int:
    """Return the most cards that can move together."""
    if not rules.lifts_by_room:
        return 2 * SUITS * RANKS
    other_spaces = openings.spaces - is_to_a_space if rules.spaces_add_room else 0
    return (openings.free_cells + 1) << other_spaces


def _is_likely(
    rules: Rules, table: Table, openings: Openings, source: int, depth: int, target: int
) -> bool:
    """Say whether a move between columns is likely to help. One that splits a run seldom does."""
    card, under = table.cards[source, depth], card_under(table, source, depth)
    if under >= FACE_DOWN or not has(rules.joins[under], card) or has(openings.needed, under):
        return True
    if not rules.foundations:
        # Where whole runs leave, a split is worth it only if it makes a longer run.
        joined = run_length(rules, table, target) + table.size[source] - depth
        is_join = has(rules.joins[top(table, target)], card)
        return is_join and joined > run_length(rules, table, source)
    # Where a run's length is limited, it has to be taken apart. But with a waste to play from,
    # moves between equal parents only swamp the search.
    is_limited = rules.lifts_by_room or not has(rules.carries[under], card)
    return is_limited and not (table.size[target] and rules.draws == TURNS)
