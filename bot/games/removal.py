"""Games in which nothing builds, and cards leave in a chain or in pairs."""

from bot.engine.about import About, Family, Skill
from bot.engine.draws import Draws
from bot.engine.removal_game import RemovalGame
from bot.engine.removal_rules import Pays, RemovalRules, Shape, Takes, WasteStarts
from bot.games import advice
from bot.text import Text


class Golf(RemovalGame):
    key, title = "golf", Text("Golf")
    about = About(Family.SHORT, skill=Skill.SOME, published=45, is_well_known=True)
    rules = RemovalRules(
        Shape.COLUMNS, Takes.CHAIN, Draws.ONCE_THROUGH, WasteStarts.WITH_A_CARD, dealt=(5,) * 7
    )
    tips = (
        advice.TRACE_THE_CHAIN,
        Text(
            "A king can be played only on a queen, and an ace only on a two, so use queens "
            "and twos with care."
        ),
        advice.SHORTEN_EVENLY,
    )


class TriPeaks(RemovalGame):
    key, title = "tripeaks", Text("TriPeaks")
    about = About(
        Family.SHORT,
        skill=Skill.LITTLE,
        published=97,
        names=("three peaks", "triple peaks"),
        is_well_known=True,
    )
    has_easy_deals = True
    rules = RemovalRules(
        Shape.PEAKS,
        Takes.CHAIN,
        Draws.ONCE_THROUGH,
        WasteStarts.WITH_A_CARD,
        wraps=True,
        pays=Pays.STREAKS,
    )
    tips = (
        Text("Long streaks score the most, so look for chains that go both up and down."),
        advice.UNCOVER_MORE,
        Text("Work on all three peaks, to keep more cards in play."),
    )


class Pyramid(RemovalGame):
    key, title = "pyramid", Text("Pyramid")
    about = About(
        Family.SHORT, skill=Skill.SOME, published=67, names=("thirteen",), is_well_known=True
    )
    has_easy_deals = True
    rules = RemovalRules(
        Shape.PYRAMID, Takes.THIRTEEN, Draws.THREE_TIMES, open_stock=True, pays=Pays.ROWS
    )
    tips = (
        advice.PYRAMID_FIRST,
        advice.UNCOVER_MORE,
        advice.COVERED_PARTNER,
    )


class BlackHole(RemovalGame):
    key, title = "black-hole", Text("Black Hole")
    about = About(Family.SHORT, skill=Skill.MUCH)
    rules = RemovalRules(
        Shape.COLUMNS,
        Takes.CHAIN,
        waste=WasteStarts.WITH_ACE_OF_SPADES,
        dealt=(3,) * 17,
        wraps=True,
    )
    tips = (
        advice.ONE_DIRECTION,
        Text("Of equal cards, take the one from the longest column."),
    )


class PuttPutt(RemovalGame):
    key, title = "putt-putt", Text("Putt Putt")
    about = About(Family.SHORT, skill=Skill.SOME, names=("relaxed golf",))
    rules = RemovalRules(
        Shape.COLUMNS,
        Takes.CHAIN,
        Draws.ONCE_THROUGH,
        WasteStarts.WITH_A_CARD,
        dealt=(5,) * 7,
        wraps=True,
    )
    tips = (advice.TRACE_THE_CHAIN, advice.SHORTEN_EVENLY)


class Escalator(RemovalGame):
    key, title = "escalator", Text("Escalator")
    about = About(Family.SHORT, skill=Skill.SOME)
    rules = RemovalRules(
        Shape.PYRAMID, Takes.CHAIN, Draws.ONCE_THROUGH, WasteStarts.WITH_A_CARD, wraps=True
    )
    tips = (advice.TRACE_THE_CHAIN, advice.UNCOVER_MORE)


class AllInARow(RemovalGame):
    key, title = "all-in-a-row", Text("All in a Row")
    about = About(Family.SHORT, skill=Skill.MUCH, names=("quasar",))
    rules = RemovalRules(Shape.COLUMNS, Takes.CHAIN, dealt=(4,) * 13, wraps=True)
    tips = (advice.ONE_DIRECTION, advice.SHORTEN_EVENLY)


class WormHole(RemovalGame):
    key, title = "worm-hole", Text("Worm Hole")
    about = About(Family.SHORT, skill=Skill.MUCH, published=99.9)
    rules = RemovalRules(
        Shape.COLUMNS,
        Takes.CHAIN,
        waste=WasteStarts.WITH_ACE_OF_SPADES,
        dealt=(3,) * 17,
        wraps=True,
        cells=1,
    )
    tips = (advice.ONE_DIRECTION, advice.SPARE_THE_CELLS)


class FourteenOut(RemovalGame):
    key, title = "fourteen-out", Text("Fourteen Out")
    about = About(Family.SHORT, skill=Skill.MUCH, names=("take fourteen",))
    rules = RemovalRules(Shape.COLUMNS, Takes.FOURTEEN, dealt=(5,) * 4 + (4,) * 8)
    tips = (advice.COVERED_PARTNER, advice.SHORTEN_EVENLY)


class Nestor(RemovalGame):
    key, title = "nestor", Text("Nestor")
    about = About(Family.SHORT, skill=Skill.MUCH)
    rules = RemovalRules(
        Shape.COLUMNS, Takes.RANK, dealt=(6,) * 8, apart=True, reserve=1, reserve_piles=4
    )
    tips = (advice.SHORTEN_EVENLY, advice.SPARE_THE_RESERVE)


class Giza(RemovalGame):
    key, title = "giza", Text("Giza")
    about = About(Family.SHORT, skill=Skill.MUCH)
    rules = RemovalRules(Shape.PYRAMID, Takes.THIRTEEN, reserve=3, reserve_piles=8)
    tips = (advice.COVERED_PARTNER, advice.UNCOVER_MORE)


class KingTut(RemovalGame):
    key, title = "king-tut", Text("King Tut")
    about = About(Family.SHORT, skill=Skill.SOME, names=("tut's tomb",))
    rules = RemovalRules(Shape.PYRAMID, Takes.THIRTEEN, Draws.FOR_EVER, turn=3)
    tips = (advice.PYRAMID_FIRST, advice.NEXT_PASS)


class MonteCarlo(RemovalGame):
    key, title = "monte-carlo", Text("Monte Carlo")
    about = About(Family.SHORT, skill=Skill.SOME, names=("quilt",))
    rules = RemovalRules(Shape.GRID, Takes.RANK, Draws.CLOSE_UP)
    tips = (advice.CLOSING_UP,)


class MonteCarloThirteens(RemovalGame):
    key, title = "monte-carlo-13", Text("Monte Carlo Thirteens")
    about = About(Family.SHORT, skill=Skill.SOME)
    rules = RemovalRules(Shape.GRID, Takes.THIRTEEN, Draws.CLOSE_UP)
    tips = (advice.CLOSING_UP,)
