"""Beleaguered Castle, Fan and the games like them, which deal every card at the start."""

from bot.engine.about import About, Family, Skill
from bot.engine.column_game import ColumnGame
from bot.engine.column_rules import Builds, Fills, Homes, Lifts, Rules, Sinks, StartsHome
from bot.engine.draws import Draws
from bot.games import advice
from bot.text import Text


class BeleagueredCastle(ColumnGame):
    key, title = "beleaguered-castle", Text("Beleaguered Castle")
    about = About(Family.OPEN, skill=Skill.MUCH, names=("castle", "sham battle"))
    has_easy_deals = True
    rules = Rules(
        Builds.ANY_SUIT, Lifts.BY_ROOM, Fills.ANY_CARD, dealt=(6,) * 8, starts_home=StartsHome.ACES
    )
    tips = (
        advice.PLAN_A_SPACE,
        advice.BUILD_EVENLY,
    )


class BakersDozen(ColumnGame):
    key, title = "bakers-dozen", Text("Baker's Dozen")
    about = About(Family.OPEN, skill=Skill.MUCH, names=("dozen",))
    has_easy_deals = True
    rules = Rules(
        Builds.ANY_SUIT, Lifts.ONE_CARD, Fills.NOTHING, dealt=(4,) * 13, sinks=Sinks.KINGS
    )
    tips = (
        advice.NO_REFILL,
        Text("Never bury a card under a higher one of its suit that has nowhere to go."),
    )


class Fan(ColumnGame):
    key, title = "fan", Text("Fan")
    about = About(Family.OPEN, skill=Skill.MUCH, names=("fans",))
    rules = Rules(Builds.SAME_SUIT, Lifts.ONE_CARD, Fills.KINGS, dealt=(3,) * 17 + (1,))
    tips = (
        Text("A card that you build on cannot move again, so first free what lies under it."),
        Text("Building on a king at the back of a column is always safe."),
    )


class StreetsAndAlleys(ColumnGame):
    key, title = "streets-and-alleys", Text("Streets and Alleys")
    about = About(Family.OPEN, skill=Skill.MUCH, published=51.2)
    rules = Rules(Builds.ANY_SUIT, Lifts.BY_ROOM, Fills.ANY_CARD, dealt=(7,) * 4 + (6,) * 4)
    tips = (advice.PLAN_A_SPACE, advice.BUILD_EVENLY)


class Stronghold(ColumnGame):
    key, title = "stronghold", Text("Stronghold")
    about = About(Family.OPEN, skill=Skill.MUCH, published=97.4)
    rules = Rules(
        Builds.ANY_SUIT, Lifts.BY_ROOM, Fills.ANY_CARD, dealt=(7,) * 4 + (6,) * 4, cells=1
    )
    tips = (advice.PLAN_A_SPACE, advice.SPARE_THE_CELLS)


class Siegecraft(ColumnGame):
    key, title = "siegecraft", Text("Siegecraft")
    about = About(Family.OPEN, skill=Skill.MUCH, published=99.1)
    rules = Rules(
        Builds.ANY_SUIT,
        Lifts.BY_ROOM,
        Fills.ANY_CARD,
        dealt=(6,) * 8,
        cells=1,
        starts_home=StartsHome.ACES,
    )
    tips = (advice.PLAN_A_SPACE, advice.SPARE_THE_CELLS)


class Somerset(ColumnGame):
    key, title = "somerset", Text("Somerset")
    about = About(Family.OPEN, skill=Skill.MUCH, published=53.7)
    rules = Rules(
        Builds.OTHER_COLOUR,
        Lifts.BY_ROOM,
        Fills.ANY_CARD,
        homes=Homes.GIVE_BACK,
        dealt=(1, 2, 3, 4, 5, 6, 7, 8, 8, 8),
    )
    tips = (advice.FIND_LOW_CARDS, advice.PLAN_A_SPACE)


class AmericanCanister(ColumnGame):
    key, title = "american-canister", Text("American Canister")
    about = About(Family.OPEN, skill=Skill.MUCH, published=5.6)
    rules = Rules(Builds.OTHER_COLOUR, Lifts.RUN, Fills.ANY_CARD, dealt=(7,) * 4 + (6,) * 4)
    tips = (advice.FIND_LOW_CARDS, advice.PLAN_A_SPACE)


class SpanishPatience(ColumnGame):
    key, title = "spanish-patience", Text("Spanish Patience")
    about = About(Family.OPEN, skill=Skill.MUCH, published=99.9)
    rules = Rules(
        Builds.ANY_SUIT, Lifts.BY_ROOM, Fills.ANY_CARD, homes=Homes.GIVE_BACK, dealt=(4,) * 13
    )
    tips = (advice.EMPTY_EARLY, advice.BUILD_EVENLY)


class CastlesInSpain(ColumnGame):
    key, title = "castles-in-spain", Text("Castles in Spain")
    about = About(Family.OPEN, skill=Skill.SOME)
    rules = Rules(
        Builds.OTHER_COLOUR,
        Lifts.BY_ROOM,
        Fills.ANY_CARD,
        homes=Homes.GIVE_BACK,
        dealt=(4,) * 13,
        face_down=(3,) * 13,
    )
    tips = (advice.TURN_UP, advice.EMPTY_EARLY)


class AlphaStar(ColumnGame):
    key, title = "alpha-star", Text("Alpha Star")
    about = About(Family.OPEN, skill=Skill.MUCH, published=47.8)
    rules = Rules(
        Builds.SAME_SUIT, Lifts.RUN, Fills.ANY_CARD, dealt=(4,) * 12, starts_home=StartsHome.ACES
    )
    tips = (advice.OWN_SUIT, advice.PLAN_A_SPACE)


class DeltaStar(ColumnGame):
    key, title = "delta-star", Text("Delta Star")
    about = About(Family.OPEN, skill=Skill.MUCH, published=34.4)
    rules = Rules(
        Builds.SAME_SUIT,
        Lifts.BY_ROOM,
        Fills.ANY_CARD,
        dealt=(4,) * 12,
        starts_home=StartsHome.ACES,
    )
    tips = (advice.OWN_SUIT, advice.PLAN_A_SPACE)


class Fortress(ColumnGame):
    key, title = "fortress", Text("Fortress")
    about = About(Family.OPEN, skill=Skill.MUCH)
    rules = Rules(
        Builds.SAME_SUIT,
        Lifts.ONE_CARD,
        Fills.ANY_CARD,
        homes=Homes.GIVE_BACK,
        both_ways=True,
        dealt=(6,) * 2 + (5,) * 8,
    )
    tips = (
        advice.PLAN_A_SPACE,
        Text(
            "Moving a run card by card turns it over, which can bring its lowest card to the end."
        ),
    )


class BoxFan(ColumnGame):
    key, title = "box-fan", Text("Box Fan")
    about = About(Family.OPEN, skill=Skill.MUCH)
    rules = Rules(
        Builds.OTHER_COLOUR,
        Lifts.ONE_CARD,
        Fills.KINGS,
        homes=Homes.GIVE_BACK,
        dealt=(3,) * 16,
        starts_home=StartsHome.ACES,
    )
    tips = (advice.KING_READY, advice.BUILD_EVENLY)


class Cruel(ColumnGame):
    key, title = "cruel", Text("Cruel")
    about = About(Family.OPEN, skill=Skill.SOME)
    rules = Rules(
        Builds.SAME_SUIT,
        Lifts.ONE_CARD,
        Fills.NOTHING,
        Draws.REDEAL_FOR_EVER,
        dealt=(4,) * 12,
        starts_home=StartsHome.ACES,
    )
    tips = (advice.BEFORE_A_REDEAL, advice.OWN_SUIT)


class Perseverance(ColumnGame):
    key, title = "perseverance", Text("Perseverance")
    about = About(Family.OPEN, skill=Skill.SOME)
    rules = Rules(
        Builds.SAME_SUIT,
        Lifts.RUN,
        Fills.NOTHING,
        Draws.REDEAL_TWICE,
        dealt=(4,) * 12,
        starts_home=StartsHome.ACES,
    )
    tips = (advice.BEFORE_A_REDEAL, advice.OWN_SUIT)
