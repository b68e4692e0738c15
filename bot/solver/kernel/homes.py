"""Foundations, kept as heights. Foundation n holds suit n % 4, and higher ones come first."""

from bot.solver.kernel.cards import RANKS, SUITS, card_of, rank_of, suit_of
from bot.solver.kernel.rules import Rules
from bot.solver.kernel.table import Table

_ALL_SUITS = (1 << SUITS) - 1


def needed_cards(rules: Rules, table: Table) -> int:
    """Return the set of cards that could go home now."""
    needed = 0
    for home in range(rules.foundations):
        suits = _ALL_SUITS if rules.homes_ignore_suit else 1 << (home % SUITS)
        needed |= suits << card_of(table.counts[home] + 1, 0)
    return needed


def _holds_suit(rules: Rules, home: int, suit: int) -> bool:
    return rules.homes_ignore_suit or home % SUITS == suit


def send_home(rules: Rules, table: Table, card: int) -> None:
    for home in range(rules.foundations):
        if _holds_suit(rules, home, suit_of(card)) and table.counts[home] == rank_of(card) - 1:
            table.counts[home] += 1
            return


def take_from_home(rules: Rules, table: Table, card: int) -> None:
    for home in range(rules.foundations - 1, -1, -1):
        if _holds_suit(rules, home, suit_of(card)) and table.counts[home] == rank_of(card):
            table.counts[home] -= 1
            return


def is_safe(rules: Rules, table: Table, card: int) -> bool:
    """Say whether the tableau can do without the card for good."""
    for alternative in range(2):
        is_met = True
        for home in range(rules.foundations):
            is_met &= table.counts[home] >= rules.safe_heights[card, alternative, home % SUITS]
        if is_met:
            return True
    return False


def cards_to_take_back(rules: Rules, table: Table) -> int:
    """Return the set of top cards that may come down. A safe one would only go straight back."""
    cards = 0
    for home in range(rules.foundations if rules.homes_give_back else 0):
        card = card_of(table.counts[home], home % SUITS)
        if table.counts[home] and not is_safe(rules, table, card):
            cards |= 1 << card
    return cards


def spread(rules: Rules, table: Table) -> int:
    """Return how far the highest foundation is ahead of the lowest."""
    lowest, highest = RANKS, 0
    for home in range(rules.foundations):
        lowest, highest = min(lowest, table.counts[home]), max(highest, table.counts[home])
    return max(0, highest - lowest)
