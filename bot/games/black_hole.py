"""Black Hole."""

from bot.engine.about import About, Family, Skill
from bot.engine.removal_game import RemovalGame
from bot.engine.removal_rules import RemovalRules, Shape, Takes, WasteStarts
from bot.text import Text


class BlackHole(RemovalGame):
    key, title = "black-hole", Text("Black Hole")
    about = About(Family.SHORT, 4, Skill.MUCH, 75, or_more=True)
    rules = RemovalRules(
        Shape.COLUMNS,
        Takes.CHAIN,
        waste=WasteStarts.WITH_ACE_OF_SPADES,
        dealt=(3,) * 17,
        wraps=True,
    )
    tips = (
        Text("Keep going in one direction, so that no rank runs out before its neighbours."),
        Text("Of equal cards, take the one from the longest column."),
    )
