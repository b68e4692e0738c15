"""Klondike, with standard or Vegas scoring."""

from dataclasses import replace
from types import MappingProxyType

from bot.engine.about import About, Family, Skill
from bot.engine.column_game import ColumnGame
from bot.engine.column_rules import Builds, Fills, Homes, Lifts, Rules
from bot.engine.column_scores import KLONDIKE, VEGAS
from bot.engine.draws import Draws
from bot.text import Text


class Klondike(ColumnGame):
    key, title, name = "klondike-draw1", Text("Klondike · Draw 1"), Text("Klondike")
    about = About(
        Family.KLONDIKE,
        4,
        Skill.SOME,
        90,
        names=("klondike", "patience", "solitaire", "klondike 1", "turn 1", "classic"),
    )
    has_easy_deals = True
    rules = Rules(
        Builds.OTHER_COLOUR,
        Lifts.RUN,
        Fills.KINGS,
        Draws.FOR_EVER,
        Homes.GIVE_BACK,
        dealt=range(1, 8),
        face_down=range(7),
        scores=KLONDIKE,
    )
    tips = (
        Text("Start with Draw 1 while you are learning."),
        Text("Send aces and twos home."),
        Text("Prefer moves that turn a card up."),
        Text("Dig into the longest face-down columns first."),
        Text("Empty a column only with a king ready."),
    )
    sections = MappingProxyType(
        {
            Text("Draw 1 or Draw 3"): Text(
                "In Draw 1, you can reach every card in the stock. In Draw 3, you reach only "
                "every third card, but playing one changes which cards you reach on the next "
                "pass."
            ),
            Text("Vegas"): Text(
                "Passes are limited. You pay $52 for the deck, and get $5 for "
                "each card home, so eleven make a profit. It is only a score: nothing is staked."
            ),
            Text("Compared with FreeCell"): Text(
                "FreeCell shows every card and has no stock, so nearly every deal "
                "can be won by planning. Klondike hides most, and some deals cannot be won at all."
            ),
        }
    )


class KlondikeDraw3(Klondike):
    key, title = "klondike-draw3", Text("Klondike · Draw 3")
    about = About(Family.KLONDIKE, 5, Skill.SOME, 82, names=("klondike 3", "turn 3"))
    rules = replace(Klondike.rules, turn=3)


class KlondikeThreePasses(Klondike):
    key, title = "klondike-draw3-3pass", Text("Klondike · Draw 3, three passes")
    about = About(Family.KLONDIKE, 5, Skill.SOME, 60, or_more=True)
    has_easy_deals = False
    rules = replace(Klondike.rules, draws=Draws.THREE_TIMES, turn=3)


class Vegas(Klondike):
    key, title = "vegas-1pass", Text("Vegas · One pass")
    about = About(Family.KLONDIKE, 2, Skill.LITTLE, 5, or_more=True, names=("vegas",))
    has_easy_deals = False
    rules = replace(Klondike.rules, draws=Draws.ONCE_THROUGH, turn=3, scores=VEGAS)


class VegasThreePasses(Vegas):
    key, title = "vegas-3pass", Text("Vegas · Three passes")
    about = About(Family.KLONDIKE, 4, Skill.LITTLE, 60, or_more=True, names=("vegas 3",))
    rules = replace(Vegas.rules, draws=Draws.THREE_TIMES)


class VegasDraw1(Vegas):
    key, title = "vegas-draw1", Text("Vegas · Draw 1")
    about = About(Family.KLONDIKE, 3, Skill.LITTLE, 20, or_more=True)
    rules = replace(Vegas.rules, turn=1)
