"""Making a move in a game of columns, with all that the rules make follow it."""

from bot.solver.kernel import homes, talon
from bot.solver.kernel.cards import (
    DRAW,
    FACE_DOWN,
    HOME,
    NO_MOVE,
    RANKS,
    SUITS,
    THEN_HOME,
    WASTE_TOP,
    count_of,
    has,
    move_of,
    rank_of,
    source_of,
    target_of,
)
from bot.solver.kernel.rules import DEALS, DEALS_IF_FULL, DEALS_TO_RESERVE, REDEALS, TURNS, Rules
from bot.solver.kernel.table import (
    IN_STOCK,
    RECYCLES_LEFT,
    Table,
    append,
    card_under,
    cards_in,
    move_cards,
    pop,
    push,
    top,
    turn_up,
)

_REDEALT_SIZE = 4


def play(rules: Rules, table: Table, move: int) -> None:
    if move == DRAW:
        _draw(rules, table)
        return
    source, count, target = source_of(move), count_of(move), target_of(move)
    if source < rules.talon and target != HOME:
        append(table.steps, move_of(source, count, target))
        move_cards(rules, table, source, count, target)
    else:
        card = _lift_one(rules, table, move)
        if target == HOME:
            homes.send_home(rules, table, card)
        else:
            push(rules, table, target, card)
    if move & THEN_HOME:
        append(table.steps, move_of(source, 1, HOME))
        homes.send_home(rules, table, pop(table, source))
    for pile in (source, target):
        if pile < rules.talon:
            _settle(rules, table, pile)


def _lift_one(rules: Rules, table: Table, move: int) -> int:
    """Remove and return the one card that the move takes, and record the move's steps."""
    source, count = source_of(move), count_of(move)
    if source == rules.talon:
        talon.draw_to(rules, table, count)
        append(table.steps, move_of(WASTE_TOP, 1, target_of(move)))
        return talon.take(rules, table, count)
    append(table.steps, move)
    if source == HOME:
        homes.take_from_home(rules, table, count)
        return count
    return pop(table, source)


def _settle(rules: Rules, table: Table, pile: int) -> None:
    """Take away a finished run, fill a column that fills itself, and turn the last card up."""
    while not rules.foundations and _ends_in_a_whole_suit(table, pile):
        table.size[pile] -= RANKS
    if pile < rules.tableau and not table.size[pile]:
        if rules.fills_from_reserve and table.size[rules.tableau]:
            move_cards(rules, table, rules.tableau, 1, pile)
            turn_up(rules, table, rules.tableau)
        elif rules.fills_from_waste and table.size[rules.talon]:
            # This is the waste's top card, or the stock's if the waste is empty.
            depth = min(table.counts[IN_STOCK], table.size[rules.talon] - 1)
            push(rules, table, pile, talon.take(rules, table, depth))
    turn_up(rules, table, pile)


def _ends_in_a_whole_suit(table: Table, pile: int) -> bool:
    size, ace = table.size[pile], top(table, pile)
    if size < RANKS or rank_of(ace) != 1:
        return False
    for height in range(1, RANKS):
        if table.cards[pile, size - 1 - height] != ace + height * SUITS:
            return False
    return True


def run_length(rules: Rules, table: Table, column: int) -> int:
    """Count the cards of the run at the end of a column."""
    size = table.size[column]
    for depth in range(size - 1, 0, -1):
        if not has(rules.joins[table.cards[column, depth - 1]], table.cards[column, depth]):
            return size - depth
    return size


def order_matters(rules: Rules, table: Table) -> bool:
    """Say whether a deal is still to come that treats the columns from left to right."""
    if rules.draws == REDEALS:
        return table.counts[RECYCLES_LEFT] > 0
    return rules.draws in (DEALS, DEALS_IF_FULL) and table.counts[IN_STOCK] > 0


def can_draw(rules: Rules, table: Table) -> bool:
    if rules.draws == TURNS:
        return talon.can_turn(rules, table)
    return table.counts[RECYCLES_LEFT if rules.draws == REDEALS else IN_STOCK] > 0


def _draw(rules: Rules, table: Table) -> None:
    if rules.draws == TURNS:
        talon.turn(rules, table)
    elif rules.draws == REDEALS:
        _redeal(rules, table)
    else:
        _fill_spaces(rules, table)
        if not _space_forbids_deal(rules, table):
            _deal(rules, table)


def _deal(rules: Rules, table: Table) -> None:
    append(table.steps, DRAW)
    first = rules.tableau if rules.draws == DEALS_TO_RESERVE else 0
    end = rules.first_cell if rules.draws == DEALS_TO_RESERVE else rules.tableau
    for pile in range(first, min(end, first + table.counts[IN_STOCK])):
        push(rules, table, pile, talon.deal_one(rules, table))
        _settle(rules, table, pile)


def _space_forbids_deal(rules: Rules, table: Table) -> bool:
    if rules.draws != DEALS_IF_FULL or cards_in(table, 0, rules.tableau) < rules.tableau:
        return False
    spaces = 0
    for column in range(rules.tableau):
        spaces += not table.size[column]
    return spaces > 0


def _fill_spaces(rules: Rules, table: Table) -> None:
    """Try to fill the empty columns that forbid a deal.

    This is part of the draw because it only raises the cost, so a search would never choose it. A
    thorough search also tries every other way to fill them, as ordinary moves.
    """
    for space in range(rules.tableau):
        if not table.size[space] and _space_forbids_deal(rules, table):
            move = _best_filler(rules, table, space)
            if move == NO_MOVE:
                return
            append(table.steps, move)
            move_cards(rules, table, source_of(move), count_of(move), space)
            _settle(rules, table, source_of(move))


def _best_filler(rules: Rules, table: Table, space: int) -> int:
    """Return the move to the space that parts the worst pair, and turns no card up."""
    best, worst_pair = NO_MOVE, -1
    takes_only_last_card = rules.lifts_by_room or rules.lifts_only_whole_runs
    for column in range(rules.tableau):
        starters = rules.starters
        for depth in range(table.size[column] - 1, 0, -1):
            card, under = table.cards[column, depth], card_under(table, column, depth)
            may_move = under < FACE_DOWN and has(starters, card)
            if may_move and rules.pair_cost[under, card] > worst_pair:
                best = move_of(column, table.size[column] - depth, space)
                worst_pair = rules.pair_cost[under, card]
            if takes_only_last_card or not has(rules.carries[under], card):
                break
            # Of two equal cards, the rules let only the one nearer the column's end move.
            starters &= ~(1 << card)
    return best


def _redeal(rules: Rules, table: Table) -> None:
    cards, changes = table.scratch, False
    cards[0] = 0
    for column in range(rules.tableau):
        is_shifted = table.size[column] > 0 and cards[0] != column * _REDEALT_SIZE
        changes |= is_shifted or table.size[column] > _REDEALT_SIZE
        while table.size[column]:
            append(cards, pop(table, column))
    for column in range(rules.tableau):
        first = column * _REDEALT_SIZE
        for index in range(min(first + _REDEALT_SIZE, cards[0]), first, -1):
            push(rules, table, column, cards[index])
    # The rules refuse a redeal that changes nothing.
    if changes:
        append(table.steps, DRAW)
        table.counts[RECYCLES_LEFT] -= not rules.has_endless_passes


def extra_cost(rules: Rules, table: Table) -> int:
    """Return the part of the cost that does not belong to any one pile."""
    cost = rules.in_the_waste * talon.waste_size(rules, table)
    cost += rules.uneven * homes.spread(rules, table)
    if not rules.on_a_needed_card:
        return cost
    needed = homes.needed_cards(rules, table)
    for column in range(rules.tableau):
        depth = table.size[column] - 1
        while depth > 0 and table.held[column, depth] & needed:
            cost, depth = cost + rules.on_a_needed_card, depth - 1
    return cost
