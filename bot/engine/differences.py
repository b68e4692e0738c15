"""How one game's rules differ from another's, in short phrases that all the games share."""

from functools import lru_cache

from bot.engine.column_rules import Builds, Fills, Homes, Lifts, Rules, Sinks, StartsHome
from bot.engine.column_scores import VEGAS
from bot.engine.draws import Draws
from bot.engine.removal_rules import RemovalRules, Shape
from bot.text import Plural, Text

# Translators: the phrases of this file are listed after “Like Klondike, but:”. Keep them short.
_BUILDS = {
    Builds.ANY_SUIT: Text("build in any suit"),
    Builds.SAME_SUIT: Text("build in suit"),
    Builds.OTHER_COLOUR: Text("build in alternating colours"),
    Builds.SAME_COLOUR: Text("build in one colour"),
    Builds.OTHER_SUIT: Text("build on any other suit"),
}
_LIFTS = {
    Lifts.ONE_CARD: Text("one card at a time"),
    Lifts.BY_ROOM: Text("runs need room to move"),
    Lifts.RUN: Text("runs move freely"),
    Lifts.RUN_IN_SUIT: Text("only runs in suit move"),
    Lifts.WHOLE_COLUMN: Text("move one card or a whole column"),
    Lifts.ANYTHING: Text("any face-up card moves"),
}
_FILLS = {
    Fills.ANY_CARD: Text("any card fills a space"),
    Fills.KINGS: Text("only the highest rank fills a space"),
    Fills.NOTHING: Text("spaces stay empty"),
    Fills.RESERVE: Text("the reserve fills spaces"),
    Fills.WASTE: Text("the waste fills spaces"),
}
_HOMES = {
    Homes.KEEP: Text("cards stay home"),
    Homes.GIVE_BACK: Text("cards can leave home"),
    Homes.ANY_SUIT: Text("foundations take any suit"),
    Homes.TAKE_RUNS: Text("finished runs leave"),
}
_STARTS_HOME = {
    StartsHome.NOTHING: Text("nothing starts at home"),
    StartsHome.ACES: Text("aces start at home"),
    StartsHome.TWOS: Text("twos start at home"),
    StartsHome.ONE_CARD: Text("any rank may start at home"),
    StartsHome.THREE_CARDS: Text("three of a rank start at home"),
}
_DRAWS = {
    Draws.NEVER: Text("no stock"),
    Draws.ONTO_COLUMNS: Text("deal onto the columns (even empty ones)"),
    Draws.ONTO_FULL_COLUMNS: Text("deal only when no column is empty"),
    Draws.ONTO_RESERVE: Text("deal onto the reserve"),
    Draws.ONCE_THROUGH: Text("one pass"),
    Draws.TWICE: Text("two passes"),
    Draws.THREE_TIMES: Text("three passes"),
    Draws.FOR_EVER: Text("unlimited passes"),
    Draws.REDEAL_TWICE: Text("two redeals"),
    Draws.REDEAL_FOR_EVER: Text("unlimited redeals"),
    Draws.CLOSE_UP: Text("the gaps close up"),
}
_SHAPES = {
    Shape.PYRAMID: Text("a pyramid"),
    Shape.PEAKS: Text("three peaks"),
    Shape.GRID: Text("a grid"),
}


def differences(rules: Rules | RemovalRules, usual: Rules | RemovalRules) -> list[str]:
    """Return what is true of `rules` and not of `usual`, with what matters most first.

    Games of building, of pairs and of chains have too little in common to be compared with one
    another, and give none.
    """
    if type(rules) is not type(usual) or _has_pairs(rules) != _has_pairs(usual):
        return []
    pairs = zip(_phrases(rules), _phrases(usual), strict=True)
    return [own for own, other in pairs if own and own != other]


def _has_pairs(rules: Rules | RemovalRules) -> bool:
    return isinstance(rules, RemovalRules) and rules.pairs


@lru_cache(maxsize=256)
def _phrases(rules: Rules | RemovalRules) -> tuple[str, ...]:
    """Return a phrase for each rule. It is empty where there is nothing worth saying."""
    return _of_columns(rules) if isinstance(rules, Rules) else _of_removal(rules)


def _of_columns(rules: Rules) -> tuple[str, ...]:
    return (
        Text("played for dollars") if rules.scores == VEGAS else Text("played for points"),
        Plural("{count} deck", "{count} decks", rules.decks),
        Plural("{count} suit", "{count} suits", len(rules.suits)),
        _BUILDS[rules.builds],
        Text("build up or down") if rules.both_ways else Text("build down only"),
        _cells(rules),
        _reserve(rules),
        _turn(rules),
        _DRAWS[Draws.NEVER if rules.draws.redeals else rules.draws],
        _DRAWS[rules.draws] if rules.draws.redeals else Text("no redeals"),
        _LIFTS[rules.lifts],
        Text("the stock fills spaces") if rules.stock_fills_spaces else _FILLS[rules.fills],
        _STARTS_HOME[rules.starts_home],
        Text("kings start at the back") if rules.sinks is Sinks.KINGS else "",
        _HOMES[rules.homes],
        # These come last because a picture of the game shows them.
        _columns(rules),
        _face_down(rules),
    )


def _of_removal(rules: RemovalRules) -> tuple[str, ...]:
    wrapping = Text("king and ace connect") if rules.wraps else Text("king and ace do not connect")
    return (
        _pairs(rules) if rules.pairs else "",
        _SHAPES.get(rules.shape) or _columns(rules),
        _cells(rules),
        _reserve(rules),
        _turn(rules),
        _DRAWS[rules.draws],
        "" if rules.pairs else wrapping,
    )


def _pairs(rules: RemovalRules) -> str:
    if rules.total:
        return Text("pairs that total {total}", total=rules.total)
    return Text("pairs of one rank")


def _columns(rules: Rules | RemovalRules) -> str:
    if not any(rules.dealt):
        return Text("columns start empty")
    cards = Plural("{count} card", "{count} cards", sum(rules.dealt))
    return Plural(
        "{cards} in {count} column", "{cards} in {count} columns", len(rules.dealt), cards=cards
    )


def _face_down(rules: Rules) -> str:
    if hidden := sum(rules.face_down):
        return Plural("{count} card face down", "{count} cards face down", hidden)
    return Text("columns face up") if any(rules.dealt) else ""


def _cells(rules: Rules | RemovalRules) -> str:
    return Plural("{count} cell", "{count} cells", rules.cells) if rules.cells else Text("no cells")


def _reserve(rules: Rules | RemovalRules) -> str:
    if not (size := rules.reserve * rules.reserve_piles):
        return Text("no reserve")
    if rules.reserve_piles == 1:
        return Text("a reserve of {size}", size=size)
    return Text("an open reserve of {size}", size=size)


def _turn(rules: Rules | RemovalRules) -> str:
    return Text("draw {number}", number=rules.turn) if rules.draws.has_waste else ""
