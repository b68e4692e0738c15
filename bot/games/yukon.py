"""Yukon, and Russian Solitaire, which builds in suit."""

from dataclasses import replace

from bot.engine.about import About, Family, Skill
from bot.engine.column_game import ColumnGame
from bot.engine.column_rules import Builds, Fills, Lifts, Rules
from bot.text import Text


class Yukon(ColumnGame):
    key, title = "yukon", Text("Yukon")
    about = About(Family.HARD, 6, Skill.SOME, 80, or_more=True)
    has_easy_deals = True
    rules = Rules(
        Builds.OTHER_COLOUR,
        Lifts.ANYTHING,
        Fills.KINGS,
        dealt=(1, 6, 7, 8, 9, 10, 11),
        face_down=range(7),
    )
    tips = (
        Text("Turn up the face-down cards before anything else."),
        Text("Look at the card that a move leaves last in its column: it is the next target."),
        Text("Nothing can go on an ace, so free aces and send them home."),
    )


class Russian(ColumnGame):
    key, title = "russian", Text("Russian Solitaire")
    about = About(Family.HARD, 5, Skill.SOME, 10, or_more=True)
    has_easy_deals = True
    rules = replace(Yukon.rules, builds=Builds.SAME_SUIT)
    tips = (
        Text("There are few moves, so follow each to its end before you choose."),
        Text("Keep an empty column for the king that hides the most."),
    )
