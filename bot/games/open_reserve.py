"""Games with a face-up reserve and no stock."""

from bot.engine.about import About, Family, Skill
from bot.engine.column_game import ColumnGame
from bot.engine.column_rules import Builds, Fills, Homes, Lifts, Rules, StartsHome
from bot.games import advice
from bot.text import Text


class KingAlbert(ColumnGame):
    key, title = "king-albert", Text("King Albert")
    about = About(Family.RESERVE, skill=Skill.MUCH, published=68.5)
    rules = Rules(
        Builds.OTHER_COLOUR,
        Lifts.BY_ROOM,
        Fills.ANY_CARD,
        homes=Homes.GIVE_BACK,
        dealt=range(1, 10),
        reserve=1,
        reserve_piles=7,
    )
    tips = (advice.PLAN_A_SPACE, advice.SPARE_THE_RESERVE)


class Raglan(ColumnGame):
    key, title = "raglan", Text("Raglan")
    about = About(Family.RESERVE, skill=Skill.MUCH, published=81.2)
    rules = Rules(
        Builds.OTHER_COLOUR,
        Lifts.BY_ROOM,
        Fills.ANY_CARD,
        homes=Homes.GIVE_BACK,
        dealt=(1, 2, 3, 4, 5, 6, 7, 7, 7),
        reserve=1,
        reserve_piles=6,
        starts_home=StartsHome.ACES,
    )
    tips = (advice.PLAN_A_SPACE, advice.SPARE_THE_RESERVE)


class NorthwestTerritory(ColumnGame):
    key, title = "northwest-territory", Text("Northwest Territory")
    about = About(Family.RESERVE, skill=Skill.SOME, published=68.4)
    rules = Rules(
        Builds.OTHER_COLOUR,
        Lifts.RUN,
        Fills.KINGS,
        homes=Homes.GIVE_BACK,
        dealt=range(1, 9),
        face_down=range(8),
        reserve=1,
        reserve_piles=16,
    )
    tips = (advice.LONGEST_FIRST, advice.SPARE_THE_RESERVE)


class FlowerGarden(ColumnGame):
    key, title = "flower-garden", Text("Flower Garden")
    about = About(Family.RESERVE, skill=Skill.MUCH, names=("the bouquet",))
    rules = Rules(
        Builds.ANY_SUIT,
        Lifts.BY_ROOM,
        Fills.ANY_CARD,
        homes=Homes.GIVE_BACK,
        dealt=(6,) * 6,
        reserve=1,
        reserve_piles=16,
    )
    tips = (advice.PLAN_A_SPACE, advice.SPARE_THE_RESERVE)


class Brigade(ColumnGame):
    key, title = "brigade", Text("Brigade")
    about = About(Family.RESERVE, skill=Skill.MUCH)
    rules = Rules(
        Builds.ANY_SUIT,
        Lifts.BY_ROOM,
        Fills.ANY_CARD,
        homes=Homes.GIVE_BACK,
        dealt=(5,) * 7,
        reserve=1,
        reserve_piles=13,
        starts_home=StartsHome.ACES,
    )
    tips = (advice.BUILD_EVENLY, advice.SPARE_THE_RESERVE)


class CastleOfIndolence(ColumnGame):
    key, title = "castle-of-indolence", Text("Castle of Indolence")
    about = About(Family.RESERVE, skill=Skill.MUCH)
    rules = Rules(
        Builds.ANY_SUIT,
        Lifts.BY_ROOM,
        Fills.ANY_CARD,
        homes=Homes.ANY_SUIT,
        dealt=(7,) * 4 + (6,) * 4,
        decks=2,
        reserve=13,
        reserve_piles=4,
    )
    tips = (advice.FIND_LOW_CARDS, advice.PLAN_A_SPACE)
