"""The moves of Aces Up. A card's children are the cards that it lets the player discard."""

from bot.solver.kernel import talon
from bot.solver.kernel.cards import (
    DRAW,
    HOME,
    RANKS,
    SUITS,
    card_of,
    has,
    move_of,
    source_of,
    target_of,
    whole_suit,
)
from bot.solver.kernel.rules import Rules
from bot.solver.kernel.table import IN_STOCK, Table, append, cards_in, move_cards, push, top

_ACES = 0b1111 << card_of(RANKS + 1, 0)


def list_moves(rules: Rules, table: Table, thorough: bool) -> None:
    if thorough and _last_deal_blocks(rules, table):
        return
    outranked = 0
    for column in range(rules.tableau):
        outranked |= rules.children[top(table, column)]
    for source in range(rules.tableau):
        if has(outranked, top(table, source)):
            # Only very rarely is it better to keep a card, so that it can outrank a later one.
            if not thorough:
                table.moves[0], table.moves[1] = 1, move_of(source, 1, HOME)
                return
            append(table.moves, move_of(source, 1, HOME))
        for space in range(rules.tableau):
            if table.size[source] and not table.size[space]:
                append(table.moves, move_of(source, 1, space))
    if table.counts[IN_STOCK]:
        append(table.moves, DRAW)


def _last_deal_blocks(rules: Rules, table: Table) -> bool:
    """Say whether the last deal will show four suits, and so leave no move, short of four aces."""
    last_row = table.held[rules.talon, min(SUITS, table.size[rules.talon])]
    for suit in range(SUITS):
        if not last_row & whole_suit(suit):
            return False
    return last_row != _ACES


def play(rules: Rules, table: Table, move: int) -> None:
    append(table.steps, move)
    if move == DRAW:
        for column in range(rules.tableau):
            push(rules, table, column, talon.deal_one(rules, table))
    elif target_of(move) == HOME:
        table.size[source_of(move)] -= 1
    else:
        move_cards(rules, table, source_of(move), 1, target_of(move))


def cards_left(rules: Rules, table: Table) -> int:
    return cards_in(table, 0, rules.talon + 1) - SUITS
