"""TriPeaks."""

from bot.engine.about import About, Family, Skill
from bot.engine.draws import Draws
from bot.engine.removal_game import RemovalGame
from bot.engine.removal_rules import Pays, RemovalRules, Shape, Takes, WasteStarts
from bot.text import Text


class TriPeaks(RemovalGame):
    key, title = "tripeaks", Text("TriPeaks")
    about = About(Family.SHORT, 2, Skill.LITTLE, 97, names=("three peaks", "triple peaks"))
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
        Text("Of two equal cards, take the one that uncovers more."),
        Text("Work on all three peaks, to keep more cards in play."),
    )
