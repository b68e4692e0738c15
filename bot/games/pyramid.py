"""Pyramid."""

from bot.engine.about import About, Family, Skill
from bot.engine.draws import Draws
from bot.engine.removal_game import RemovalGame
from bot.engine.removal_rules import Pays, RemovalRules, Shape, Takes
from bot.text import Text


class Pyramid(RemovalGame):
    key, title = "pyramid", Text("Pyramid")
    about = About(Family.SHORT, 3, Skill.SOME, 67, names=("thirteen",))
    has_easy_deals = True
    rules = RemovalRules(
        Shape.PYRAMID, Takes.THIRTEEN, Draws.THREE_TIMES, open_stock=True, pays=Pays.ROWS
    )
    tips = (
        Text("Pair within the pyramid first, and keep the stock for cards with no partner there."),
        Text("Of two equal cards, take the one that uncovers more."),
        Text("A card cannot pair with one that it covers, so keep another partner for it."),
    )
