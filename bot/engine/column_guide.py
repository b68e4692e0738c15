"""The words that explain a game of columns, chosen by its rules."""

from collections.abc import Iterator

from bot.engine.cards import SUIT_NAMES, SUITS
from bot.engine.column_rules import Builds, Fills, Homes, Lifts, Rules, StartsHome
from bot.engine.draws import Draws
from bot.engine.piles.ruled_column import KING_ON_ACE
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
    if rules.starts_home is StartsHome.ONE_CARD:
        return Text(
            "Send all {count} cards home. One card starts there, and every foundation begins with "
            "its rank.",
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
        rules.starts_home.value,
        rules.homes.value,
        rules.sinks.value,
        *_cards(rules),
    ]


def listed_scores(rules: Rules) -> list[Award]:
    impossible = [] if any(rules.face_down) else [rules.scores.turned_up]
    return [award for award in rules.scores if award.points and award not in impossible]


def reminder(rules: Rules) -> str:
    """Say how the game differs from Klondike, FreeCell or Spider, which most players know."""
    if rules.homes is Homes.TAKE_RUNS:
        has_no_stock = rules.draws is Draws.NEVER
        return Text("Like Spider, with four suits and no stock.") if has_no_stock else ""
    match rules.builds, rules.lifts, rules.fills:
        case Builds.ANY_SUIT, Lifts.ONE_CARD, Fills.NOTHING:
            return Text("Build in any suit, one card at a time. A space stays empty.")
        case Builds.ANY_SUIT, _, _:
            return Text("Build in any suit.")
        case Builds.SAME_SUIT, _, _:
            return Text("Build in suit.")
    return ""


def _columns(rules: Rules) -> Iterator[str]:
    builds = _EXAMPLES.get(rules.builds, rules.builds.value)
    yield joined(" ", [builds, KING_ON_ACE if rules.wraps else ""])
    turns_up = Text("An uncovered card turns up.") if any(rules.face_down) else ""
    yield joined(" ", [rules.lifts.value, turns_up])
    if rules.lifts is Lifts.BY_ROOM and rules.cells and rules.fills is Fills.ANY_CARD:
        yield Text(
            "You can move one card more than the number of free cells. Each other empty column "
            "doubles that."
        )
    yield rules.fills.value


def _cells_and_reserve(rules: Rules) -> Iterator[str]:
    if rules.cells:
        yield Plural(
            "There is {count} cell, for any one card.",
            "There are {count} cells, each for any one card.",
            rules.cells,
        )
    if rules.reserve:
        yield Text("You can play the top card of the reserve. The next card then turns up.")


def _stock(rules: Rules) -> Iterator[str]:
    if rules.draws.has_waste:
        yield Plural(
            "Draw turns one card from the stock onto the waste, whose top card you can play.",
            "Draw turns {count} cards from the stock onto the waste, whose top card you can play.",
            rules.turn,
        )
        recycle = Text("When the stock runs out, Draw turns the waste over for another pass.")
        yield joined(" ", [recycle if rules.draws.passes != 1 else "", rules.draws.rule_of_passes])
    elif rules.draws is not Draws.NEVER:
        yield Text("Deal puts a card on each column, from the left, until the stock runs out.")
    if rules.draws is Draws.ONTO_FULL_COLUMNS:
        yield Text(
            "No column may be empty when you deal, unless there are too few cards to fill them."
        )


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
