"""The moves of Montana. Each row is a pile, and a move names places in reading order."""

from bot.solver.kernel.cards import (
    BOTTOM,
    GAP,
    RANKS,
    SUITS,
    has,
    move_of,
    source_of,
    target_of,
)
from bot.solver.kernel.rules import Rules
from bot.solver.kernel.table import Table, append, card_under, restack


def list_moves(rules: Rules, table: Table) -> None:
    for gap in range(SUITS * RANKS):
        if _card_at(table, gap) == GAP:
            fitting = rules.children[card_under(table, gap // RANKS, gap % RANKS)]
            for row in range(SUITS):
                if table.held[row, RANKS] & fitting:
                    _list_from_row(table, row, fitting, gap)


def _list_from_row(table: Table, row: int, fitting: int, gap: int) -> None:
    for depth in range(RANKS):
        if has(fitting, table.cards[row, depth]):
            append(table.moves, move_of(row * RANKS + depth, 1, gap))


def play(rules: Rules, table: Table, move: int) -> None:
    append(table.steps, move)
    source, card = source_of(move), _card_at(table, source_of(move))
    for place, content in ((source, GAP), (target_of(move), card)):
        table.cards[place // RANKS, place % RANKS] = content
        restack(rules, table, place // RANKS, place % RANKS, 0)


def cards_left(rules: Rules, table: Table) -> int:
    """Count the cards that are not yet in a run from a row's two."""
    left = SUITS * (RANKS - 1)
    for row in range(SUITS):
        last = BOTTOM
        for depth in range(RANKS):
            if not has(rules.children[last], table.cards[row, depth]):
                break
            left, last = left - 1, table.cards[row, depth]
    return left


def _card_at(table: Table, place: int) -> int:
    return table.cards[place // RANKS, place % RANKS]
