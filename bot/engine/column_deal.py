"""The numbered deals of a game of columns. People share the numbers, so never change these."""

from itertools import chain, islice

from bot.engine.cards import KING, Card, Cards, number_copies, shuffled
from bot.engine.column_rules import Rules, Sinks, StartsHome

HIGHEST_MICROSOFT_DEAL = 2**31 - 1


def numbered_deal(rules: Rules, deck: Cards, number: int) -> Cards:
    """Return the cards of the columns, the reserve, the foundations, and the cells or stock."""
    shuffle = _microsoft_shuffle if rules.microsoft_deals else shuffled
    cards = shuffle(deck, number)
    home = _dealt_home(rules, cards)
    rest = (card for card in cards if card not in home)
    columns = [list(islice(rest, size)) for size in rules.dealt]
    reserve = list(islice(rest, rules.reserve * rules.reserve_piles))
    if rules.starts_home is StartsHome.ONE_CARD:
        home = [next(rest)]
    if rules.sinks is not Sinks.NOTHING:
        sunk = KING if rules.sinks is Sinks.KINGS else rules.base or home[0].rank
        columns = [sorted(column, key=lambda card: card.rank != sunk) for column in columns]
    return number_copies(chain(*columns, reserve, home, rest))


def _dealt_home(rules: Rules, cards: Cards) -> list[Card]:
    """Return the cards that are picked out for the foundations before the rest are dealt."""
    if rules.starts_home is StartsHome.THREE_CARDS:
        # As in Penguin, the first card stays to begin the first column, and gives the rank.
        return [card for card in cards[1:] if card.rank == cards[0].rank][: rules.dealt_home]
    return [card for card in cards if card.rank == rules.base][: rules.dealt_home]


def _microsoft_shuffle(deck: Cards, number: int) -> Cards:
    left, state = list(deck), number
    dealt: list[Card] = []
    while left:
        state = (state * 214013 + 2531011) % 2**31
        index = (state >> 16) % len(left)
        left[index], left[-1] = left[-1], left[index]
        dealt.append(left.pop())
    return tuple(card for column in range(8) for card in dealt[column::8])
