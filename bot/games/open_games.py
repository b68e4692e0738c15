"""Games with every card in sight, and no cells."""

from bot.engine.about import About, Family, Skill
from bot.engine.column_game import ColumnGame
from bot.engine.column_rules import Builds, Fills, Lifts, Rules, Sinks, StartsHome
from bot.text import Text


class BeleagueredCastle(ColumnGame):
    key, title = "beleaguered-castle", Text("Beleaguered Castle")
    about = About(Family.OPEN, 7, Skill.MUCH, 60, or_more=True, names=("castle", "sham battle"))
    has_easy_deals = True
    rules = Rules(
        Builds.ANY_SUIT, Lifts.BY_ROOM, Fills.ANY_CARD, dealt=(6,) * 8, starts_home=StartsHome.ACES
    )
    tips = (
        Text("Your first aim is an empty column. Plan all the way to it."),
        Text("Build the foundations evenly, so that low cards still have cards to go on."),
    )


class BakersDozen(ColumnGame):
    key, title = "bakers-dozen", Text("Baker's Dozen")
    about = About(Family.OPEN, 6, Skill.MUCH, 80, or_more=True, names=("dozen",))
    has_easy_deals = True
    rules = Rules(
        Builds.ANY_SUIT, Lifts.ONE_CARD, Fills.NOTHING, dealt=(4,) * 13, sinks=Sinks.KINGS
    )
    tips = (
        Text("Do not empty a column unless you must, because it can never be filled again."),
        Text("Never bury a card under a higher one of its suit that has nowhere to go."),
    )


class Fan(ColumnGame):
    key, title = "fan", Text("Fan")
    about = About(Family.OPEN, 4, Skill.MUCH, 30, or_more=True, names=("fans",))
    rules = Rules(Builds.SAME_SUIT, Lifts.ONE_CARD, Fills.KINGS, dealt=(3,) * 17 + (1,))
    tips = (
        Text("A card that you build on cannot move again, so first free what lies under it."),
        Text("Building on a king at the back of a column is always safe."),
    )
