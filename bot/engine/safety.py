"""The rule for when a card can go home without ever being needed again.

A move is safe if any win can be played just as well without the card. The card's chief use on the
tableau is as a parent to its children, the cards that may be put on it. It may also matter merely
by lying where it does. The solver's proofs of loss rest on this, so what is not argued is not safe.

Ranks count from the one that starts the foundations, so a foundation's height is its top rank.
"""

from collections.abc import Iterable

from bot.engine.cards import ACE, SUITS, Card
from bot.engine.column_rules import Builds, Fills, Homes, Lifts, Rules
from bot.engine.draws import Draws

# These are the least heights of the foundations of clubs, diamonds, hearts and spades.
Heights = tuple[int, int, int, int]


def is_safe(
    rules: Rules, card: Card, foundations: Iterable[tuple[str, int]], *, cautious: bool = False
) -> bool:
    """Say whether a card that can go home will never be needed on the tableau.

    `foundations` gives each foundation's suit, which is empty if it takes any, and its height.
    """
    heights = [(SUITS.index(s), height) for suit, height in foundations for s in suit or SUITS]
    choices = safe_heights(rules, card, cautious=cautious)
    return any(all(height >= least[suit] for suit, height in heights) for least in choices)


def safe_heights(rules: Rules, card: Card, *, cautious: bool = False) -> list[Heights]:
    """Return the heights at which the card is safe. Reaching any one of the choices is enough.

    A foundation that ignores suit counts for every suit. If `cautious` is true, the answer does
    without Blake and Gent's theorem, as it did when stored puzzles' positions were hashed.
    """
    # Where columns wrap, the children of a suit's first card are the last cards to go home.
    if _may_need_any_card(rules) or (rules.wraps and card.rank == ACE):
        return []

    def heights(children_behind: int, descendants_behind: int | None) -> Heights:
        """Return the heights that are at most so many ranks behind the card."""
        least = []
        for suit in SUITS:
            other = Card(card.rank, suit)
            # Every foundation that could take the card must be ready for it. Otherwise it could
            # take the place that another card of its rank needs first.
            if suit == card.suit or rules.homes is Homes.ANY_SUIT:
                behind: int | None = 1
            elif rules.suits_match(card, other):
                behind = children_behind
            else:
                behind = descendants_behind if _may_descend(rules, card, other) else None
            least.append(0 if behind is None else max(0, card.rank - behind))
        clubs, diamonds, hearts, spades = least
        return clubs, diamonds, hearts, spades

    # The card is safe once its children are home. If they can come back down to hold their own
    # children, those must be home too.
    children_are_home = heights(1, 1 if rules.homes is Homes.GIVE_BACK else None)
    # A child may need a parent to move the cards that lie on it, whether they are out of order or
    # have wrapped round to the highest ranks.
    if rules.lifts is Lifts.ANYTHING or rules.wraps:
        return [children_are_home]
    # Otherwise the card is safe if any child could go home instead, and so could its children. The
    # child leaves its place at the same moment either way, so a waste or a reserve is not upset.
    children_can_go = heights(2, 3 if _is_covered_by_blake_and_gent(rules) and not cautious else 2)
    return list(dict.fromkeys([children_are_home, children_can_go]))


def is_safe_to_leave(rules: Rules, *, is_waste: bool, empties_column: bool) -> bool:
    """Say whether taking a card from its place can do no harm in itself."""
    # The player chooses which card fills a space by choosing the moment, and by what is then on
    # the waste. A reserve leaves no such choice: a card that fills a space sooner is still as free
    # as it was on top of the reserve, and the same cards follow it in the same order.
    if rules.fills is Fills.WASTE and (is_waste or empties_column):
        return False
    # When several cards are turned, taking one regroups every later pass. When they are turned
    # singly, a later pass only lacks that card. A deal onto columns or a reserve goes by their
    # order and not by their cards, so it is the same with the card gone.
    return not (is_waste and rules.turn > 1)


def _may_need_any_card(rules: Rules) -> bool:
    """Say whether a card can be of use however high the foundations are.

    `WHOLE_COLUMN` is no such rule, since a run is still a run without its last card.
    """
    # A redeal cuts the cards into fours, so each card decides where all the later ones land.
    if rules.draws.redeals or rules.homes is Homes.TAKE_RUNS:
        return True
    # Any card can fill a column so that a deal is allowed.
    if rules.draws is Draws.ONTO_FULL_COLUMNS:
        return True
    # A card can carry off whatever is dealt onto it, or be buried in place of a reserve's card.
    if rules.draws.deals_on_columns and (
        rules.lifts is Lifts.ANYTHING or rules.fills is Fills.RESERVE
    ):
        return True
    # A whole foundation can come back down onto the card, and then hold the highest rank.
    if rules.wraps and rules.homes is Homes.GIVE_BACK:
        return True
    # Building both ways gives a card children of a higher rank. That is harmless only if the one
    # such child would come alone, and could follow the card home instead.
    child_can_follow = (
        rules.builds is Builds.SAME_SUIT
        and rules.lifts is Lifts.ONE_CARD
        and rules.decks == 1
        and rules.homes is not Homes.ANY_SUIT
        and not rules.wraps
    )
    return rules.both_ways and not child_can_follow


def _may_descend(rules: Rules, card: Card, other: Card) -> bool:
    """Say whether a child of the card could hold a card of the other's suit."""
    children = (Card(card.rank, suit) for suit in SUITS)
    return any(rules.suits_match(card, c) and rules.suits_match(c, other) for c in children)


def _is_covered_by_blake_and_gent(rules: Rules) -> bool:
    """Say whether the other suit of a card's colour may be one rank further behind."""
    alternates = rules.builds is Builds.OTHER_COLOUR
    return alternates and rules.decks == 1 and rules.draws.leaves_table_alone
