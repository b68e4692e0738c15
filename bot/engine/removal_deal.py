"""The numbered deals of a removal game. People share the numbers, so never change these."""

from collections.abc import Sequence
from itertools import count

from bot.engine.cards import ACE, Card, Cards, shuffled
from bot.engine.game import Game
from bot.engine.removal_rules import RemovalRules, WasteStarts

_ACE_OF_SPADES = Card(ACE, "S")


def numbered_deal(rules: RemovalRules, deck: Cards, number: int) -> Cards:
    """Return the cards of the tableau, the reserve, the waste and the stock."""
    # If a shuffle cannot be dealt apart, the next is one that no other deal number has.
    numbers = count(number, Game.highest_deal)
    return next(filter(None, (_dealt(rules, list(shuffled(deck, n))) for n in numbers)))


def _dealt(rules: RemovalRules, cards: list[Card]) -> Cards | None:
    starts_with_ace = rules.waste is WasteStarts.WITH_ACE_OF_SPADES
    if starts_with_ace:
        cards.remove(_ACE_OF_SPADES)
    if rules.apart and not (cards := _ranks_apart(cards, rules.dealt)):
        return None
    if starts_with_ace:
        cards.insert(len(cards) - rules.stock_size, _ACE_OF_SPADES)
    return tuple(cards)


def _ranks_apart(cards: list[Card], sizes: Sequence[int]) -> list[Card]:
    """Give each column the first cards left whose ranks differ. Return [] if there are too few."""
    dealt: list[Card] = []
    for size in sizes:
        first_of_rank: dict[int, Card] = {}
        for card in cards:
            first_of_rank.setdefault(card.rank, card)
        if len(first_of_rank) < size:
            return []
        dealt += list(first_of_rank.values())[:size]
        cards = [card for card in cards if card not in dealt]
    return dealt + cards
