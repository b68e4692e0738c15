"""The words that explain a game of columns, chosen by its rules."""

from collections.abc import Iterator

from bot.engine.cards import SUIT_NAMES, SUITS
from bot.engine.column_rules import Builds, Fills, Homes, Lifts, Rules, StartsHome
from bot.engine.draws import Draws, rule_of_turning
from bot.engine.piles.cells import OpenReserve, Reserve
from bot.engine.piles.redeal import Redeal
from bot.engine.piles.ruled_column import building_rule, space_rule
from bot.engine.piles.stock import ReserveStock
from bot.engine.scoring import Award
from bot.text import Plural, Text, joined, listed

_EXAMPLES = {
    Builds.OTHER_COLOUR: Text(
        "Columns build down in alternating colours: a red 7 goes on a black 8."
    )
}


def goal(rules: Rules) -> str:
    if rules.homes is Homes.TAKE_RUNS:
        if rules.decks == 2:
            return Text(
                "Build eight runs from king to ace, each in one suit. A finished run leaves."
            )
        return Text("Build each suit into one run, from king to ace.")
    if rules.starts_home is StartsHome.THREE_CARDS:
        return Text(
            "Send all {count} cards home. Three cards start there, and every foundation begins "
            "with their rank.",
            count=len(rules.deck),
        )
    if rules.starts_home is StartsHome.TWOS:
        return Text(
            "Send all {count} cards home to the foundations, from two up to king and then ace.",
            count=len(rules.deck),
        )
    if rules.starts_home is StartsHome.ONE_CARD:
        return Text(
            "Send all {count} cards home. One card starts there, and every foundation begins with "
            "its rank.",
            count=len(rules.deck),
        )
    if rules.homes is Homes.ANY_SUIT:
        return Text(
            "Send all {count} cards home to the foundations, from ace to king in any suit.",
            count=len(rules.deck),
        )
    return Text(
        "Send all {count} cards home to the foundations, each suit from ace to king.",
        count=len(rules.deck),
    )


def rule_lines(rules: Rules) -> list[str]:
    """Return a line for each rule. It is empty if the game has no such rule."""
    return [
        *_columns(rules),
        *_cells_and_reserve(rules),
        *_stock(rules),
        _start_of_foundations(rules),
        rules.homes.value,
        rules.sinks.value,
        *_cards(rules),
    ]


def listed_scores(rules: Rules) -> list[Award]:
    impossible = [] if any(rules.face_down) else [rules.scores.turned_up]
    return [award for award in rules.scores if award.points and award not in impossible]


def reminder(rules: Rules) -> str:
    """Say how the game differs from Klondike, FreeCell or Spider, which most players know."""
    if rules.both_ways:
        in_suit = rules.builds is Builds.SAME_SUIT
        return Text("Build up or down in suit.") if in_suit else Text("Build up or down.")
    if rules.homes is Homes.TAKE_RUNS:
        is_like_spider = (rules.builds, rules.lifts) == (Builds.ANY_SUIT, Lifts.RUN_IN_SUIT)
        if is_like_spider and rules.draws is Draws.NEVER and rules.suits == SUITS:
            return Text("Like Spider, with four suits and no stock.")
        return ""
    match rules.builds, rules.lifts, rules.fills:
        case Builds.ANY_SUIT, Lifts.ONE_CARD, Fills.NOTHING:
            return Text("Build in any suit, one card at a time. A space stays empty.")
        case Builds.ANY_SUIT, _, _:
            return Text("Build in any suit.")
        case Builds.SAME_SUIT, _, _:
            return Text("Build in suit.")
        case Builds.SAME_COLOUR, _, _:
            return Text("Build in the same colour.")
        case Builds.OTHER_SUIT, _, _:
            return Text("Build on any other suit.")
    return ""


def _columns(rules: Rules) -> Iterator[str]:
    yield building_rule(rules, _EXAMPLES.get(rules.builds, ""))
    turns_up = Text("An uncovered card turns up.") if any(rules.face_down) else ""
    yield joined(" ", [rules.lifts.value, turns_up])
    if rules.lifts is Lifts.BY_ROOM and rules.cells and rules.fills is Fills.ANY_CARD:
        yield Text(
            "You can move one card more than the number of free cells. Each other empty column "
            "doubles that."
        )
    yield space_rule(rules)


def _cells_and_reserve(rules: Rules) -> Iterator[str]:
    if rules.cells:
        yield Plural(
            "There is {count} cell, for any one card.",
            "There are {count} cells, each for any one card.",
            rules.cells,
        )
    if rules.reserve:
        yield Reserve.rule if rules.reserve_piles == 1 else OpenReserve.rule


def _stock(rules: Rules) -> Iterator[str]:
    if rules.draws.has_waste:
        yield rule_of_turning(rules.turn)
        recycle = Text("When the stock runs out, Draw turns the waste over for another pass.")
        yield joined(" ", [recycle if rules.draws.passes != 1 else "", rules.draws.rule_of_passes])
    elif rules.draws is Draws.REDEAL_TWICE:
        yield joined(" ", [Redeal.rule, Text("You can redeal twice.")])
    elif rules.draws is Draws.REDEAL_FOR_EVER:
        yield joined(" ", [Redeal.rule, Text("You can redeal as often as you like.")])
    elif rules.draws is Draws.ONTO_RESERVE:
        yield ReserveStock.rule
    elif rules.draws.deals_on_columns:
        yield Text("Deal puts a card on each column, from the left, until the stock runs out.")
    if rules.draws is Draws.ONTO_FULL_COLUMNS:
        yield Text(
            "No column may be empty when you deal, unless there are too few cards to fill them."
        )


def _start_of_foundations(rules: Rules) -> str:
    if rules.starts_home is StartsHome.ONE_CARD and rules.homes is Homes.ANY_SUIT:
        return Text("An ace goes home on a king.")
    line: str = rules.starts_home.value
    return line


def _cards(rules: Rules) -> Iterator[str]:
    if rules.suits != SUITS or (rules.decks > 1 and rules.homes is Homes.TAKE_RUNS):
        suits = listed([SUIT_NAMES[suit] for suit in rules.suits])
        yield Text("The {count} cards are {suits}.", count=len(rules.deck), suits=suits)
        yield Text("Cards repeat, so a move gives their columns: 7♠ (3) is the one in column 3.")
    elif rules.decks > 1:
        yield Text(
            "There are two of each card, so a move says which one: 7♠ (3) is in column 3, (w) "
            "means the stock or the waste, and (f) means a foundation."
        )
    if rules.repeats_cards and rules.cells:
        yield Text("In a move, (c) means a cell.")
    if rules.repeats_cards and rules.reserve:
        one_pile = Text("In a move, (r) means the reserve.")
        several = Text("In a move, (r2) means the second pile of the reserve.")
        yield one_pile if rules.reserve_piles == 1 else several
