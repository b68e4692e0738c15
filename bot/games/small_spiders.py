"""Games like Spider that use one deck."""

from bot.engine.about import About, Family, Skill
from bot.engine.column_game import ColumnGame
from bot.engine.column_rules import Builds, Fills, Homes, Lifts, Rules
from bot.engine.draws import Draws
from bot.text import Text


class Spiderette(ColumnGame):
    key, title = "spiderette", Text("Spiderette")
    about = About(Family.SPIDER, 8, Skill.SOME, 60, or_more=True)
    rules = Rules(
        Builds.ANY_SUIT,
        Lifts.RUN_IN_SUIT,
        Fills.ANY_CARD,
        Draws.ONTO_COLUMNS,
        Homes.TAKE_RUNS,
        dealt=range(1, 8),
        face_down=range(7),
    )
    tips = (
        Text("Build in suit when you can, and otherwise from the high cards down."),
        Text("The short columns on the left are the easiest to empty."),
    )


class SimpleSimon(ColumnGame):
    key, title = "simple-simon", Text("Simple Simon")
    about = About(Family.SPIDER, 8, Skill.MUCH, 85, or_more=True, names=("simon",))
    rules = Rules(
        Builds.ANY_SUIT,
        Lifts.RUN_IN_SUIT,
        Fills.ANY_CARD,
        homes=Homes.TAKE_RUNS,
        dealt=(8, 8, 8, 7, 6, 5, 4, 3, 2, 1),
    )
    tips = (
        Text("Empty the short columns on the right, and use them to sort the others."),
        Text("Put a card on another suit only if you can get it off again."),
    )


class Scorpion(ColumnGame):
    key, title = "scorpion", Text("Scorpion")
    about = About(Family.SPIDER, 5, Skill.SOME, 20, or_more=True)
    rules = Rules(
        Builds.SAME_SUIT,
        Lifts.ANYTHING,
        Fills.KINGS,
        Draws.ONTO_COLUMNS,
        Homes.TAKE_RUNS,
        dealt=(7,) * 7,
        face_down=(3,) * 4,
    )
    tips = (
        Text("Uncover the face-down cards first."),
        Text("Nothing goes on an ace, so do not leave one at the end of a column too soon."),
        Text("Keep the three cards of the stock until you are stuck."),
    )
