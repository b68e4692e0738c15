"""The words that explain a removal game, chosen by its rules."""

from collections.abc import Iterator

from bot.engine.draws import Draws, rule_of_turning
from bot.engine.removal_rules import Pays, RemovalRules, Shape, Takes, WasteStarts
from bot.text import Plural, Text, joined

_CHAIN_GOALS = {
    Shape.COLUMNS: Text("Clear the columns onto the waste."),
    Shape.PYRAMID: Text("Clear the pyramid onto the waste."),
    Shape.PEAKS: Text("Clear the three peaks onto the waste."),
}


def goal(rules: RemovalRules) -> str:
    if not rules.pairs:
        return _CHAIN_GOALS[rules.shape]
    if rules.draws.has_waste and rules.total:
        return Text("Clear the pyramid, in pairs that total {total}.", total=rules.total)
    if rules.draws.has_waste:
        return Text("Clear the pyramid, in pairs of one rank.")
    if rules.total:
        return Text("Remove every card, in pairs that total {total}.", total=rules.total)
    return Text("Remove every card, in pairs of one rank.")


def rule_lines(rules: RemovalRules) -> list[str]:
    takes = [_ranks(rules), *_free_cards(rules)] if rules.pairs else _chain(rules)
    return [*takes, *_deal(rules), _stock(rules)]


def reminder(rules: RemovalRules) -> str:
    if rules.total:
        return Text("Pairs total {total}.", total=rules.total)
    if rules.pairs:
        return Text("Pair cards of one rank.")
    if rules.wraps:
        return Text("Go one rank up or down, even from K to A.")
    return Text("Go one rank up or down, but not from K to A.")


def _ranks(rules: RemovalRules) -> str:
    if rules.takes is Takes.THIRTEEN:
        return Text("An ace is 1, a jack 11 and a queen 12. A king is 13, so it needs no partner.")
    if rules.takes is Takes.FOURTEEN:
        return Text("An ace is 1, a jack 11, a queen 12 and a king 13.")
    return Text("Two cards of one rank leave together. Suits do not matter.")


def _free_cards(rules: RemovalRules) -> Iterator[str]:
    if rules.shape is Shape.GRID:
        yield Text("The two cards must touch, at a side or a corner.")
        yield Text("To remove a card, tap the button with its rank.")
    elif rules.shape is Shape.COLUMNS:
        yield Text("Only a column's last card can be played.")
        yield Text("An empty column stays empty.")
    elif rules.open_stock:
        yield Text("Both cards must be free: uncovered, or on top of the stock or the waste.")
    elif rules.draws.has_waste:
        yield Text("Both cards must be free: uncovered, or on top of the waste.")
    else:
        yield Text("A card of the pyramid is free once both cards on it have gone.")
    if rules.reserve == 1:
        yield Text("Every card of the reserve is free.")
    elif rules.reserve:
        yield Text("The top card of each pile of the reserve is free.")


def _chain(rules: RemovalRules) -> Iterator[str]:
    if rules.shape is Shape.COLUMNS:
        yield Text(
            "You can play a column's last card if it is one rank above or below the "
            "waste's top card. Suits do not matter."
        )
    else:
        yield Text(
            "You can play an uncovered card if it is one rank above or below the "
            "waste's top card. Suits do not matter."
        )
    if rules.wraps:
        yield Text("King and ace are neighbours.")
    else:
        yield Text("King and ace are not neighbours, but a queen may go on a king.")
    if rules.cells:
        yield Plural(
            "There is {count} cell. It holds any one free card, until it goes to the waste.",
            "There are {count} cells. Each holds any one free card, until it goes to the waste.",
            rules.cells,
        )


def _deal(rules: RemovalRules) -> Iterator[str]:
    if rules.shape is Shape.PEAKS:
        yield Text("A card turns up when both cards on it have gone.")
    if rules.waste is WasteStarts.WITH_ACE_OF_SPADES:
        yield Text("The waste starts with the ace of spades.")
    if rules.waste is WasteStarts.EMPTY and not rules.pairs:
        yield Text("Any free card can start the waste.")
    if rules.apart:
        yield Text("The deal puts no two cards of one rank in a column.")


def _stock(rules: RemovalRules) -> str:
    if rules.draws is Draws.NEVER:
        return Text("This game has no stock.")
    if rules.draws is Draws.CLOSE_UP:
        return Text(
            "Deal closes the gaps: the cards slide towards the top left, in reading order. The "
            "stock then fills the places after them, while it lasts."
        )
    singly = Text("Draw puts the stock's top card on the waste.")
    draw = rule_of_turning(rules.turn) if rules.turn > 1 else singly
    streak = Text("That ends your streak.") if rules.pays is Pays.STREAKS else ""
    return joined(" ", [draw, streak, rules.draws.rule_of_passes])
