"""Forty Thieves and the games like it, which turn a long stock one card at a time."""

from bot.engine.about import About, Family, Skill
from bot.engine.column_game import ColumnGame
from bot.engine.column_rules import Builds, Fills, Homes, Lifts, Rules, StartsHome
from bot.engine.draws import Draws
from bot.games import advice
from bot.text import Text


class FortyThieves(ColumnGame):
    key, title = "forty-thieves", Text("Forty Thieves")
    about = About(
        Family.HARD,
        skill=Skill.MUCH,
        names=("40 thieves", "napoleon", "napoleon-at-st-helena", "big forty"),
        is_well_known=True,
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
        advice.EMPTY_EARLY,
        advice.REMEMBER_WASTE,
    )


class FortyAndEight(ColumnGame):
    key, title = "forty-and-eight", Text("Forty and Eight")
    about = About(Family.HARD, skill=Skill.MUCH)
    rules = Rules(
        Builds.SAME_SUIT,
        Lifts.BY_ROOM,
        Fills.ANY_CARD,
        Draws.TWICE,
        Homes.GIVE_BACK,
        dealt=(4,) * 8,
        decks=2,
    )
    tips = (advice.EMPTY_EARLY, advice.SAVE_A_SPACE)


class Josephine(ColumnGame):
    key, title = "josephine", Text("Josephine")
    about = About(Family.HARD, skill=Skill.MUCH, names=("forty bandits",))
    rules = Rules(
        Builds.SAME_SUIT,
        Lifts.RUN,
        Fills.ANY_CARD,
        Draws.ONCE_THROUGH,
        Homes.GIVE_BACK,
        dealt=(4,) * 10,
        decks=2,
    )
    tips = (advice.EMPTY_EARLY, advice.REMEMBER_WASTE)


class Streets(ColumnGame):
    key, title = "streets", Text("Streets")
    about = About(Family.HARD, skill=Skill.MUCH)
    rules = Rules(
        Builds.OTHER_COLOUR,
        Lifts.BY_ROOM,
        Fills.ANY_CARD,
        Draws.ONCE_THROUGH,
        Homes.GIVE_BACK,
        dealt=(4,) * 10,
        decks=2,
    )
    tips = (advice.EMPTY_EARLY, advice.REMEMBER_WASTE)


class Indian(ColumnGame):
    key, title = "indian", Text("Indian")
    about = About(Family.HARD, skill=Skill.SOME)
    rules = Rules(
        Builds.OTHER_SUIT,
        Lifts.BY_ROOM,
        Fills.ANY_CARD,
        Draws.ONCE_THROUGH,
        Homes.GIVE_BACK,
        dealt=(3,) * 10,
        face_down=(1,) * 10,
        decks=2,
    )
    tips = (advice.TURN_UP, advice.REMEMBER_WASTE)


class RankAndFile(ColumnGame):
    key, title = "rank-and-file", Text("Rank and File")
    about = About(Family.HARD, skill=Skill.SOME, names=("dress parade",))
    rules = Rules(
        Builds.OTHER_COLOUR,
        Lifts.RUN,
        Fills.ANY_CARD,
        Draws.ONCE_THROUGH,
        Homes.GIVE_BACK,
        dealt=(4,) * 10,
        face_down=(3,) * 10,
        decks=2,
    )
    tips = (advice.TURN_UP, advice.REMEMBER_WASTE)


class Diplomat(ColumnGame):
    key, title = "diplomat", Text("Diplomat")
    about = About(Family.HARD, skill=Skill.MUCH)
    rules = Rules(
        Builds.ANY_SUIT,
        Lifts.BY_ROOM,
        Fills.ANY_CARD,
        Draws.ONCE_THROUGH,
        Homes.GIVE_BACK,
        dealt=(4,) * 8,
        decks=2,
    )
    tips = (advice.EMPTY_EARLY, advice.REMEMBER_WASTE)


class Deuces(ColumnGame):
    key, title = "deuces", Text("Deuces")
    about = About(Family.HARD, skill=Skill.SOME, names=("twos",))
    rules = Rules(
        Builds.SAME_SUIT,
        Lifts.BY_ROOM,
        Fills.ANY_CARD,
        Draws.ONCE_THROUGH,
        Homes.GIVE_BACK,
        dealt=(1,) * 10,
        decks=2,
        starts_home=StartsHome.TWOS,
    )
    tips = (advice.SAVE_A_SPACE, advice.REMEMBER_WASTE)


class Courtyard(ColumnGame):
    key, title = "courtyard", Text("Courtyard")
    about = About(Family.HARD, skill=Skill.SOME)
    rules = Rules(
        Builds.SAME_SUIT,
        Lifts.RUN,
        Fills.WASTE,
        Draws.ONCE_THROUGH,
        Homes.GIVE_BACK,
        dealt=(1,) * 12,
        decks=2,
    )
    tips = (advice.SPACE_TAKES_WASTE, advice.REMEMBER_WASTE)


class Corona(ColumnGame):
    key, title = "corona", Text("Corona")
    about = About(Family.HARD, skill=Skill.SOME, names=("round dozen",))
    rules = Rules(
        Builds.SAME_SUIT, Lifts.ONE_CARD, Fills.WASTE, Draws.ONCE_THROUGH, dealt=(3,) * 12, decks=2
    )
    tips = (advice.SPACE_TAKES_WASTE, advice.OWN_SUIT)


class Congress(ColumnGame):
    key, title = "congress", Text("Congress")
    about = About(Family.HARD, skill=Skill.SOME, names=("president's cabinet",))
    rules = Rules(
        Builds.ANY_SUIT,
        Lifts.ONE_CARD,
        Fills.WASTE,
        Draws.ONCE_THROUGH,
        Homes.GIVE_BACK,
        dealt=(1,) * 8,
        decks=2,
    )
    tips = (advice.SPACE_TAKES_WASTE, advice.REMEMBER_WASTE)


class FortunesFavor(ColumnGame):
    key, title = "fortunes-favor", Text("Fortune's Favor")
    about = About(Family.HARD, skill=Skill.LITTLE, published=99.99)
    rules = Rules(
        Builds.SAME_SUIT,
        Lifts.ONE_CARD,
        Fills.WASTE,
        Draws.ONCE_THROUGH,
        dealt=(1,) * 12,
        starts_home=StartsHome.ACES,
    )
    tips = (advice.SPACE_TAKES_WASTE,)
