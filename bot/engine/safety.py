"""The rule for when a card can go home without ever being needed again.

A card's only use on the tableau is as a parent to its children, the cards that may be put on it.
Ranks count from the one that starts the foundations, so a foundation's height is its top rank.
"""

from collections.abc import Iterable

from bot.engine.cards import ACE, Card
from bot.engine.column_rules import Builds, Homes, Lifts, Rules
from bot.engine.draws import Draws


def is_safe(
    rules: Rules, card: Card, foundations: Iterable[tuple[str, int]], *, cautious: bool = False
) -> bool:
    """Say whether a card that can go home will never be needed on the tableau.

    `foundations` gives each foundation's suit and height. If `cautious` is true, the answer does
    without Blake and Gent's theorem.
    """
    # These are the heights of the foundations of the card's suit, its children's, and all of them.
    own, children, every = [], [], []
    for suit, height in foundations:
        every.append(height)
        if suit == card.suit:
            own.append(height)
        if rules.suits_match(card, Card(card.rank - 1, suit)):
            children.append(height)

    # With two decks, the card could take the place that its other copy needs first.
    if min(own) < card.rank - 1:
        return False
    # Where columns wrap, the children of a suit's first card are the last cards to go home.
    if rules.wraps and card.rank == ACE:
        return False
    # A child that is home may have to come back down to hold its own children.
    if min(every if rules.homes is Homes.GIVE_BACK else children) >= card.rank - 1:
        return True
    # A child may need a parent to move the cards that lie on it, whether they are out of order or
    # have wrapped round to the highest ranks.
    if rules.lifts is Lifts.ANYTHING or rules.wraps:
        return False
    # Otherwise the card is safe if any child could go home instead, and so could its children.
    if _is_covered_by_blake_and_gent(rules) and not cautious:
        return min(children) >= card.rank - 2 and min(every) >= card.rank - 3
    return min(every) >= card.rank - 2


def _is_covered_by_blake_and_gent(rules: Rules) -> bool:
    """Say whether the other suit of a card's colour may be one rank further behind."""
    is_never_dealt_on = rules.draws is Draws.NEVER or rules.draws.has_waste
    return rules.builds is Builds.OTHER_COLOUR and rules.decks == 1 and is_never_dealt_on
