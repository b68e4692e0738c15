"""What a search asks of a game, passed on to the file for that kind of game."""

from bot.solver.kernel import aces_up, column_moves, column_play, montana, removal
from bot.solver.kernel.cards import NO_MOVE, NOWHERE, UNSEEN_CARD
from bot.solver.kernel.rules import ACES_UP, COLUMNS, MONTANA, REMOVAL, Rules
from bot.solver.kernel.table import (
    CHAIN_TOP,
    HASH_MASK,
    IN_STOCK,
    RECYCLES_LEFT,
    Table,
    cards_in,
    mixed,
    top,
)


def list_moves(rules: Rules, table: Table, thorough: bool) -> None:
    """Fill `table.moves`. If `thorough`, it has every move that a win could need."""
    table.moves[0] = 0
    if rules.kind == COLUMNS:
        column_moves.list_moves(rules, table, thorough)
    elif rules.kind == REMOVAL:
        removal.list_moves(rules, table)
    elif rules.kind == MONTANA:
        montana.list_moves(rules, table)
    else:
        aces_up.list_moves(rules, table, thorough)


def play(rules: Rules, table: Table, move: int) -> None:
    table.steps[0] = 0
    if move == NO_MOVE:
        return
    if rules.kind == COLUMNS:
        column_play.play(rules, table, move)
    elif rules.kind == REMOVAL:
        removal.play(rules, table, move)
    elif rules.kind == MONTANA:
        montana.play(rules, table, move)
    else:
        aces_up.play(rules, table, move)


def cards_left(rules: Rules, table: Table) -> int:
    """Count the cards that are not yet where a win needs them."""
    if rules.kind == REMOVAL:
        return removal.cards_left(rules, table)
    if rules.kind == MONTANA:
        return montana.cards_left(rules, table)
    if rules.kind == ACES_UP:
        return aces_up.cards_left(rules, table)
    return cards_in(table, 0, rules.talon + 1)


def cost(rules: Rules, table: Table) -> int:
    total = rules.unplaced * cards_left(rules, table) if rules.unplaced else 0
    for pile in range(rules.talon + 1):
        total += table.costs[pile, table.size[pile]]
    if rules.kind == COLUMNS:
        total += column_play.extra_cost(rules, table)
    elif rules.kind == REMOVAL:
        total += removal.extra_cost(rules, table)
    return total


def stage(rules: Rules, table: Table) -> int:
    """Count the stages to come: by the cards to draw if they are limited, or else by those left."""
    if rules.draws and not rules.has_endless_passes:
        # A redeal has no talon, and counts as one card.
        in_a_pass = max(1, table.size[rules.talon])
        left = table.counts[IN_STOCK] + table.counts[RECYCLES_LEFT] * in_a_pass
    else:
        left = cards_left(rules, table)
    return (left + rules.stage_size - 1) // rules.stage_size


def pile_showing_unseen(rules: Rules, table: Table) -> int:
    """Return a pile that shows a card which the player has not seen, or else NOWHERE."""
    for pile in range(rules.talon):
        if top(table, pile) == UNSEEN_CARD:
            return pile
    # The talon's newest card is on top of the stock if that is open, and otherwise of the waste.
    depth = max(0, table.counts[IN_STOCK] - rules.has_open_stock)
    is_turned = depth < table.size[rules.talon] and table.cards[rules.talon, depth] == UNSEEN_CARD
    return rules.talon if is_turned or table.counts[CHAIN_TOP] == UNSEEN_CARD else NOWHERE


def position_hash(rules: Rules, table: Table, draws_key: int) -> int:
    """Return a hash that is the same for positions that are won in the same ways."""
    counts = (draws_key << 8) | table.counts[CHAIN_TOP]
    for home in range(rules.foundations):
        counts = (counts << 4) | table.counts[home]
    total, row = mixed(counts), int(column_play.order_matters(rules, table))
    for pile in range(rules.talon + 1):
        term = (table.hashes[pile, table.size[pile]] * rules.salts[row, pile]) & HASH_MASK
        total = (total + term) & HASH_MASK
    return mixed(total)
