"""Golf."""

from bot.engine.about import About, Family, Skill
from bot.engine.draws import Draws
from bot.engine.removal_game import RemovalGame
from bot.engine.removal_rules import RemovalRules, Shape, Takes, WasteStarts
from bot.text import Text


class Golf(RemovalGame):
    key, title = "golf", Text("Golf")
    about = About(Family.SHORT, 2, Skill.SOME, 45)
    rules = RemovalRules(
        Shape.COLUMNS, Takes.CHAIN, Draws.ONCE_THROUGH, WasteStarts.WITH_A_CARD, dealt=(5,) * 7
    )
    tips = (
        Text("Before you play, trace the longest chain that you can see."),
        Text(
            "A king can be played only on a queen, and an ace only on a two, so use queens "
            "and twos with care."
        ),
        Text("Shorten the columns evenly, to keep more cards in play."),
    )
