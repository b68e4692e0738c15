"""The words that explain a removal game, chosen by its rules."""

from collections.abc import Iterator

from bot.engine.draws import Draws
from bot.engine.removal_rules import Pays, RemovalRules, Shape, Takes, WasteStarts
from bot.text import Text, joined

_CHAIN_GOALS = {
    Shape.COLUMNS: Text("Clear the columns onto the waste."),
    Shape.PYRAMID: Text("Clear the pyramid onto the waste."),
    Shape.PEAKS: Text("Clear the three peaks onto the waste."),
}


def goal(rules: RemovalRules) -> str:
    if rules.takes is Takes.THIRTEEN:
        return Text("Clear the pyramid, in pairs that total 13.")
    return _CHAIN_GOALS[rules.shape]


def rule_lines(rules: RemovalRules) -> list[str]:
    takes = _pairs() if rules.takes is Takes.THIRTEEN else _chain(rules)
    return [*takes, *_deal(rules), _stock(rules)]


def reminder(rules: RemovalRules) -> str:
    if rules.takes is Takes.THIRTEEN:
        return Text("Pairs total 13.")
    if rules.wraps:
        return Text("Go one rank up or down, even from K to A.")
    return Text("Go one rank up or down, but not from K to A.")


def _pairs() -> Iterator[str]:
    yield Text("An ace is 1, a jack 11 and a queen 12. A king is 13, so it needs no partner.")
    yield Text("Both cards must be free: uncovered, or on top of the stock or the waste.")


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


def _deal(rules: RemovalRules) -> Iterator[str]:
    if rules.shape is Shape.PEAKS:
        yield Text("A card turns up when both cards on it have gone.")
    if rules.waste is WasteStarts.WITH_ACE_OF_SPADES:
        yield Text("The waste starts with the ace of spades.")


def _stock(rules: RemovalRules) -> str:
    if rules.draws is Draws.NEVER:
        return Text("This game has no stock.")
    draw = Text("Draw puts the stock's top card on the waste.")
    streak = Text("That ends your streak.") if rules.pays is Pays.STREAKS else ""
    return joined(" ", [draw, streak, rules.draws.rule_of_passes])
