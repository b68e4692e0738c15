"""Easthaven."""

from bot.engine.about import About, Family, Skill
from bot.engine.column_game import ColumnGame
from bot.engine.column_rules import Builds, Fills, Homes, Lifts, Rules
from bot.engine.draws import Draws
from bot.text import Text


class Easthaven(ColumnGame):
    key, title = "easthaven", Text("Easthaven")
    about = About(Family.HARD, 6, Skill.SOME, 75, or_more=True, names=("east haven",))
    has_easy_deals = True
    rules = Rules(
        Builds.OTHER_COLOUR,
        Lifts.RUN,
        Fills.ANY_CARD,
        Draws.ONTO_COLUMNS,
        Homes.GIVE_BACK,
        dealt=(3,) * 7,
        face_down=(2,) * 7,
    )
    tips = (
        Text("Turn up all that you can before each deal."),
        Text("An empty column is the way to get a king off the cards under it."),
    )
