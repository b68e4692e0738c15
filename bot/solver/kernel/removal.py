"""The moves of a removal game. Suits never matter, so every card is taken for a club."""

from bot.solver.kernel import talon
from bot.solver.kernel.cards import (
    DRAW,
    FACE_DOWN,
    HOME,
    NO_MOVE,
    RANKS,
    STOCK_TOP,
    WASTE_TOP,
    all_below,
    count_of,
    face_of,
    has,
    move_of,
    rank_of,
    source_of,
    target_of,
)
from bot.solver.kernel.partners import lacks_partners
from bot.solver.kernel.rules import CLOSES_UP, TURNS, Rules
from bot.solver.kernel.table import (
    CHAIN_TOP,
    IN_STOCK,
    Table,
    append,
    cards_in,
    move_cards,
    pop,
    push,
    top,
    turn_up,
)


def list_moves(rules: Rules, table: Table) -> None:
    free = _free_piles(rules, table)
    safe = _safe_move(rules, table, free)
    if safe:
        append(table.moves, safe)
        return
    if rules.is_pyramid and lacks_partners(rules, table):
        return
    if rules.is_chain:
        _list_chain_moves(rules, table, free)
    else:
        _list_pairs(rules, table, free)
    _list_moves_to_a_cell(rules, table, free)
    if _can_draw(rules, table):
        append(table.moves, DRAW)


def _list_moves_to_a_cell(rules: Rules, table: Table, free: int) -> None:
    for cell in range(rules.first_cell, rules.talon):
        if not table.size[cell]:
            for pile in range(rules.first_cell):
                if has(free, pile):
                    append(table.moves, move_of(pile, 1, cell))
            return


def _occupied_piles(rules: Rules, table: Table) -> int:
    occupied = 0
    for pile in range(rules.talon):
        occupied |= (table.size[pile] > 0) << pile
    return occupied


def _free_piles(rules: Rules, table: Table) -> int:
    occupied = free = _occupied_piles(rules, table)
    for pile in range(rules.tableau):
        if rules.covers[pile] & occupied:
            free &= ~(1 << pile)
    return free


def _list_chain_moves(rules: Rules, table: Table, free: int) -> None:
    """List each card after the fewest draws that make it fit. They are the move's count."""
    stock, waiting = table.counts[IN_STOCK], free
    for draws in range(stock + 1 if rules.skips_draws else 1):
        waste_top = table.cards[rules.talon, stock - draws] if draws else table.counts[CHAIN_TOP]
        for pile in range(rules.talon):
            if has(waiting, pile) and has(rules.children[waste_top], top(table, pile)):
                append(table.moves, move_of(pile, draws, WASTE_TOP))
                waiting &= ~(1 << pile)
        if not waiting:
            return


def _safe_move(rules: Rules, table: Table, free: int) -> int:
    """A card that leaves alone is only in the way, unless its leaving shifts other cards."""
    if rules.draws == CLOSES_UP:
        return NO_MOVE
    for pile in range(rules.talon):
        if has(free, pile) and has(rules.leave_alone, top(table, pile)):
            return move_of(pile, 1, HOME)
    waste_top = table.counts[IN_STOCK]
    first = max(0, waste_top - 1) if rules.has_open_stock else waste_top
    for depth in range(first, min(waste_top + 1, table.size[rules.talon])):
        if _is_safe_from_talon(rules, table, depth):
            return move_of(rules.talon, depth, HOME)
    return NO_MOVE


def _is_safe_from_talon(rules: Rules, table: Table, depth: int) -> bool:
    return rules.turn == 1 and has(rules.leave_alone, table.cards[rules.talon, depth])


def _list_pairs(rules: Rules, table: Table, free: int) -> None:
    """List each pair once: each pile's card with earlier piles, and then the talon's cards."""
    earlier_cards = 0
    for pile in range(rules.talon):
        if has(free, pile):
            card = top(table, pile)
            if has(rules.leave_alone, card):
                append(table.moves, move_of(pile, 1, HOME))
            if rules.children[card] & earlier_cards:
                _list_partners(rules, table, card, pile, 1, free & all_below(pile))
            earlier_cards |= 1 << card
    if rules.draws != TURNS:
        return
    # The talon's cards come in the order in which draws would show them.
    size = table.size[rules.talon]
    first = min(table.counts[IN_STOCK], size - 1)
    for draws in range(size):
        depth = (first - draws + size) % size
        _list_from_talon(rules, table, depth, free)
        # A safe card can be taken on the way, so no move needs to draw past it.
        if _is_safe_from_talon(rules, table, depth):
            return


def _list_partners(
    rules: Rules, table: Table, card: int, source: int, count: int, piles: int
) -> None:
    for pile in range(rules.talon):
        if has(piles & rules.touches[source], pile) and has(rules.children[card], top(table, pile)):
            append(table.moves, move_of(source, count, pile))


def _list_from_talon(rules: Rules, table: Table, depth: int, free: int) -> None:
    card = table.cards[rules.talon, depth]
    if talon.can_reach(rules, table, _stock_size_to_play(rules, table, depth)):
        if has(rules.leave_alone, card):
            append(table.moves, move_of(rules.talon, depth, HOME))
        _list_partners(rules, table, card, rules.talon, depth, free)
    # The top cards of an open stock and of the waste may pair with each other.
    if rules.has_open_stock and depth + 1 < table.size[rules.talon]:
        is_pair = has(rules.children[card], table.cards[rules.talon, depth + 1])
        if is_pair and talon.can_reach(rules, table, depth + 1):
            append(table.moves, move_of(rules.talon, depth, rules.talon))


def _stock_size_to_play(rules: Rules, table: Table, depth: int) -> int:
    """An open stock's card is played one draw sooner, before it reaches the waste."""
    return depth + (rules.has_open_stock and depth != table.counts[IN_STOCK])


def _can_draw(rules: Rules, table: Table) -> bool:
    if rules.draws != CLOSES_UP:
        return not rules.skips_draws and talon.can_turn(rules, table)
    cards = cards_in(table, 0, rules.tableau)
    has_room = cards < rules.tableau and table.counts[IN_STOCK] > 0
    has_gap = cards_in(table, 0, cards) < cards
    return has_room or has_gap


def play(rules: Rules, table: Table, move: int) -> None:
    source, target = source_of(move), target_of(move)
    if move == DRAW:
        _draw(rules, table)
    elif source == rules.talon:
        _play_from_talon(rules, table, count_of(move), target)
    elif target == WASTE_TOP:
        for _ in range(count_of(move)):
            _draw(rules, table)
        append(table.steps, move_of(source, 1, WASTE_TOP))
        table.counts[CHAIN_TOP] = pop(table, source)
    else:
        append(table.steps, move)
        if rules.first_cell <= target < rules.talon and not table.size[target]:
            move_cards(rules, table, source, 1, target)
        else:
            table.size[source] -= 1
            if target != HOME:
                table.size[target] -= 1
    occupied = _occupied_piles(rules, table)
    for pile in range(rules.tableau):
        if top(table, pile) >= FACE_DOWN and not rules.covers[pile] & occupied:
            turn_up(rules, table, pile)


def _play_from_talon(rules: Rules, table: Table, depth: int, target: int) -> None:
    if target == rules.talon:
        # The card on top of the stock pairs with the one on top of the waste.
        talon.draw_to(rules, table, depth + 1)
        append(table.steps, move_of(STOCK_TOP, 1, WASTE_TOP))
        talon.take(rules, table, depth + 1)
    else:
        talon.draw_to(rules, table, _stock_size_to_play(rules, table, depth))
        append(table.steps, move_of(talon.pile_showing(table, depth), 1, target))
        if target != HOME:
            table.size[target] -= 1
    talon.take(rules, table, depth)


def _draw(rules: Rules, table: Table) -> None:
    if rules.draws == CLOSES_UP:
        _close_up(rules, table)
    elif rules.is_chain:
        append(table.steps, DRAW)
        table.counts[CHAIN_TOP] = talon.deal_one(rules, table)
    else:
        talon.turn(rules, table)


def _close_up(rules: Rules, table: Table) -> None:
    append(table.steps, DRAW)
    filled = 0
    for pile in range(rules.tableau):
        if table.size[pile]:
            push(rules, table, filled, pop(table, pile))
            filled += 1
    for pile in range(filled, min(rules.tableau, filled + table.counts[IN_STOCK])):
        push(rules, table, pile, talon.deal_one(rules, table))


def cards_left(rules: Rules, table: Table) -> int:
    """Count the cards that must still go. Only a grid's stock has to be used up."""
    return cards_in(table, 0, rules.talon + 1 if rules.draws == CLOSES_UP else rules.talon)


def extra_cost(rules: Rules, table: Table) -> int:
    """Charge for ranks that are used up more slowly than the rest, and for draws that are spent."""
    left, cost = table.scratch, rules.in_the_waste * talon.waste_size(rules, table)
    if not rules.uneven:
        return cost
    for rank in range(RANKS + 1):
        left[rank] = 0
    for pile in range(rules.talon):
        for depth in range(table.size[pile]):
            rank = rank_of(face_of(table.cards[pile, depth]))
            # Each card costs more than the last of its rank.
            cost += rules.uneven * left[rank]
            left[rank] += 1
    return cost
