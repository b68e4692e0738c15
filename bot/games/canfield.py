"""Canfield and the games like it, in which the foundations do not start with aces."""

from bot.engine.about import About, Family, Skill
from bot.engine.column_game import ColumnGame
from bot.engine.column_rules import Builds, Fills, Lifts, Rules, StartsHome
from bot.engine.column_scores import CANFIELD
from bot.engine.draws import Draws
from bot.games import advice
from bot.text import Text


class Canfield(ColumnGame):
    key, title = "canfield", Text("Canfield")
    about = About(
        Family.CANFIELD, skill=Skill.SOME, published=71, names=("demon",), is_well_known=True
    )
    has_easy_deals = True
    rules = Rules(
        Builds.OTHER_COLOUR,
        Lifts.RUN,
        Fills.RESERVE,
        Draws.FOR_EVER,
        dealt=(1,) * 4,
        turn=3,
        reserve=13,
        starts_home=StartsHome.ONE_CARD,
        scores=CANFIELD,
    )
    tips = (
        advice.RESERVE_FIRST,
        advice.JOIN_COLUMNS,
        advice.NEXT_PASS,
    )


class AmericanToad(ColumnGame):
    key, title = "american-toad", Text("American Toad")
    about = About(Family.CANFIELD, skill=Skill.SOME)
    rules = Rules(
        Builds.SAME_SUIT,
        Lifts.WHOLE_COLUMN,
        Fills.RESERVE,
        Draws.TWICE,
        dealt=(1,) * 8,
        decks=2,
        reserve=20,
        starts_home=StartsHome.ONE_CARD,
    )
    tips = (advice.RESERVE_FIRST, advice.JOIN_COLUMNS)


class Storehouse(ColumnGame):
    key, title = "storehouse", Text("Storehouse")
    about = About(Family.CANFIELD, skill=Skill.LITTLE, names=("thirteen up", "straight up"))
    rules = Rules(
        Builds.SAME_SUIT,
        Lifts.WHOLE_COLUMN,
        Fills.RESERVE,
        Draws.THREE_TIMES,
        dealt=(1,) * 4,
        reserve=13,
        starts_home=StartsHome.TWOS,
    )
    tips = (advice.JOIN_COLUMNS,)


class Rainbow(ColumnGame):
    key, title = "rainbow", Text("Rainbow")
    about = About(Family.CANFIELD, skill=Skill.SOME)
    first_lesson_deal = 9
    rules = Rules(
        Builds.ANY_SUIT,
        Lifts.WHOLE_COLUMN,
        Fills.RESERVE,
        Draws.ONCE_THROUGH,
        dealt=(1,) * 4,
        reserve=13,
        starts_home=StartsHome.ONE_CARD,
    )
    tips = (advice.RESERVE_FIRST, advice.JOIN_COLUMNS)


class TwoDeckDemon(ColumnGame):
    key, title = "two-deck-demon", Text("Two-Deck Demon")
    about = About(Family.CANFIELD, skill=Skill.SOME)
    rules = Rules(
        Builds.OTHER_COLOUR,
        Lifts.RUN,
        Fills.RESERVE,
        Draws.FOR_EVER,
        dealt=(1,) * 8,
        turn=3,
        decks=2,
        reserve=40,
        starts_home=StartsHome.ONE_CARD,
    )
    tips = (advice.RESERVE_FIRST, advice.NEXT_PASS)


class FourSeasons(ColumnGame):
    key, title = "four-seasons", Text("Four Seasons")
    about = About(Family.CANFIELD, skill=Skill.SOME, names=("corner card", "vanishing cross"))
    rules = Rules(
        Builds.ANY_SUIT,
        Lifts.BY_ROOM,
        Fills.ANY_CARD,
        Draws.ONCE_THROUGH,
        dealt=(1,) * 5,
        starts_home=StartsHome.ONE_CARD,
    )
    tips = (advice.SAVE_A_SPACE,)
