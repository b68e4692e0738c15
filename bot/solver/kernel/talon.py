"""The stock and the waste, kept as one pile: the stock, and on it the waste turned over.

The waste's top card is therefore at the depth that equals the stock's size, and a draw only changes
that count.
"""

from bot.solver.kernel.cards import DRAW, STOCK_TOP, WASTE_TOP
from bot.solver.kernel.rules import TURNS, Rules
from bot.solver.kernel.table import IN_STOCK, RECYCLES_LEFT, Table, append, pop, restack

_MORE_THAN_ANY_STOCK = 128


def waste_size(rules: Rules, table: Table) -> int:
    return table.size[rules.talon] - table.counts[IN_STOCK]


def can_turn(rules: Rules, table: Table) -> bool:
    can_recycle = table.counts[RECYCLES_LEFT] > 0 and table.size[rules.talon] > 0
    return rules.draws == TURNS and (table.counts[IN_STOCK] > 0 or can_recycle)


def turn(rules: Rules, table: Table) -> None:
    """Turn cards onto the waste, or turn the waste over if the stock is empty."""
    append(table.steps, DRAW)
    if table.counts[IN_STOCK]:
        table.counts[IN_STOCK] = max(0, table.counts[IN_STOCK] - rules.turn)
    else:
        table.counts[IN_STOCK] = table.size[rules.talon]
        table.counts[RECYCLES_LEFT] -= not rules.has_endless_passes


def can_reach(rules: Rules, table: Table, depth: int) -> bool:
    """Say whether one move may draw until the card at this depth is on top of the waste."""
    stock, size = table.counts[IN_STOCK], table.size[rules.talon]
    if depth == stock or not rules.skips_draws:
        return depth == stock
    in_this_pass = depth < stock and (depth == 0 or (stock - depth) % rules.turn == 0)
    in_the_next = table.counts[RECYCLES_LEFT] > 0 and (size - depth) % rules.turn == 0
    return in_this_pass or in_the_next


def draw_to(rules: Rules, table: Table, depth: int) -> None:
    while table.counts[IN_STOCK] != depth:
        turn(rules, table)


def pile_showing(table: Table, depth: int) -> int:
    return STOCK_TOP if depth < table.counts[IN_STOCK] else WASTE_TOP


def take(rules: Rules, table: Table, depth: int) -> int:
    """Remove and return the top card of the waste or of the stock, which is at this depth."""
    card = table.cards[rules.talon, depth]
    restack(rules, table, rules.talon, depth, 1)
    table.counts[IN_STOCK] = depth
    return card


def deal_one(rules: Rules, table: Table) -> int:
    """Remove and return the top card of a stock that has no waste."""
    table.counts[IN_STOCK] -= 1
    return pop(table, rules.talon)


def draws_key(rules: Rules, table: Table) -> int:
    """Return the part of the hash that says how far the stock has been drawn."""
    stock = table.counts[IN_STOCK]
    if not rules.skips_draws:
        return draws_left(table)
    # Turning one card, an earlier place in the stock reaches all that a later one does.
    if rules.turn == 1:
        return 0
    # With endless passes, these wastes reach the same cards as an empty one.
    is_in_step = stock == 0 or waste_size(rules, table) % rules.turn == 0
    return 0 if rules.has_endless_passes and is_in_step else stock + 1


def spare_draws(rules: Rules, table: Table) -> int:
    """Return what `draws_key` leaves out. Of two positions with one hash, more is never worse."""
    return draws_left(table) if rules.skips_draws and not rules.has_endless_passes else 0


def draws_left(table: Table) -> int:
    """Return the recycles left and the stock's size as one number, which falls with each draw."""
    return table.counts[RECYCLES_LEFT] * _MORE_THAN_ANY_STOCK + table.counts[IN_STOCK]
