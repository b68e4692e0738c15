"""The numbered deals of a game of columns. People share the numbers, so never change these."""

from itertools import islice

from bot.engine.cards import ACE, KING, Card, Cards, shuffled
from bot.engine.column_rules import Rules, Sinks, StartsHome

HIGHEST_MICROSOFT_DEAL = 2**31 - 1


def numbered_deal(rules: Rules, deck: Cards, number: int) -> Cards:
    """Return the cards of the columns, the reserve, the foundations, and the cells or stock."""
    shuffle = _microsoft_shuffle if rules.microsoft_deals else shuffled
    cards = shuffle(deck, number)
    aces = [card for card in cards if card.rank == ACE and rules.starts_home is StartsHome.ACES]
    rest = (card for card in cards if card not in aces)
    columns = [list(islice(rest, size)) for size in rules.dealt]
    if rules.sinks is Sinks.KINGS:
        columns = [sorted(column, key=lambda card: card.rank != KING) for column in columns]
    reserve = list(islice(rest, rules.reserve))
    return (*(card for column in columns for card in column), *reserve, *aces, *rest)


def _microsoft_shuffle(deck: Cards, number: int) -> Cards:
    left, state = list(deck), number
    dealt: list[Card] = []
    while left:
        state = (state * 214013 + 2531011) % 2**31
        index = (state >> 16) % len(left)
        left[index], left[-1] = left[-1], left[index]
        dealt.append(left.pop())
    return tuple(card for column in range(8) for card in dealt[column::8])
