"""Long games with two decks."""

from bot.engine.about import About, Family, Skill
from bot.engine.column_game import ColumnGame
from bot.engine.column_rules import Builds, Fills, Homes, Lifts, Rules
from bot.engine.draws import Draws
from bot.text import Text


class FortyThieves(ColumnGame):
    key, title = "forty-thieves", Text("Forty Thieves")
    about = About(
        Family.HARD,
        15,
        Skill.MUCH,
        30,
        or_more=True,
        names=("40 thieves", "napoleon", "napoleon-at-st-helena", "big forty"),
    )
    rules = Rules(
        Builds.SAME_SUIT,
        Lifts.BY_ROOM,
        Fills.ANY_CARD,
        Draws.ONCE_THROUGH,
        dealt=(4,) * 10,
        decks=2,
    )
    tips = (
        Text("Empty a column early, and try to keep one."),
        Text("Remember the low cards in the waste: you will have to dig back to them."),
    )


class DoubleKlondike(ColumnGame):
    key, title = "double-klondike", Text("Double Klondike")
    about = About(Family.KLONDIKE, 12, Skill.SOME, 90, or_more=True, names=("gargantua",))
    rules = Rules(
        Builds.OTHER_COLOUR,
        Lifts.RUN,
        Fills.KINGS,
        Draws.FOR_EVER,
        Homes.GIVE_BACK,
        dealt=range(1, 10),
        face_down=range(9),
        decks=2,
    )
    tips = (
        Text("Dig into the longest face-down columns first."),
        Text("Play from the stock when that lets a column's card move."),
    )


class Gypsy(ColumnGame):
    key, title = "gypsy", Text("Gypsy")
    about = About(Family.HARD, 15, Skill.MUCH, 85, or_more=True, names=("gipsy",))
    rules = Rules(
        Builds.OTHER_COLOUR,
        Lifts.RUN,
        Fills.ANY_CARD,
        Draws.ONTO_COLUMNS,
        Homes.GIVE_BACK,
        dealt=(3,) * 8,
        face_down=(2,) * 8,
        decks=2,
    )
    tips = (
        Text("Make every useful move before you deal."),
        Text("Send low cards home before a deal buries them. They can come back."),
    )
