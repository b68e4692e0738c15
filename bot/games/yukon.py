"""Yukon and the games like it, in which any face-up card moves with all that lies on it."""

from dataclasses import replace

from bot.engine.about import About, Family, Skill
from bot.engine.column_game import ColumnGame
from bot.engine.column_rules import Builds, Fills, Homes, Lifts, Rules
from bot.engine.draws import Draws
from bot.games import advice
from bot.text import Text


class Yukon(ColumnGame):
    key, title = "yukon", Text("Yukon")
    about = About(Family.YUKON, skill=Skill.SOME, is_well_known=True)
    has_easy_deals = True
    rules = Rules(
        Builds.OTHER_COLOUR,
        Lifts.ANYTHING,
        Fills.KINGS,
        dealt=(1, 6, 7, 8, 9, 10, 11),
        face_down=range(7),
    )
    tips = (
        advice.FACE_DOWN_FIRST,
        advice.NEXT_TARGET,
        Text("Nothing can go on an ace, so free aces and send them home."),
    )


class Russian(ColumnGame):
    key, title = "russian", Text("Russian Solitaire")
    about = About(Family.YUKON, skill=Skill.SOME)
    has_easy_deals = True
    rules = replace(Yukon.rules, builds=Builds.SAME_SUIT)
    tips = (
        Text("There are few moves, so follow each to its end before you choose."),
        Text("Keep an empty column for the king that hides the most."),
    )


class Scorpion(ColumnGame):
    key, title = "scorpion", Text("Scorpion")
    about = About(Family.YUKON, skill=Skill.SOME)
    rules = Rules(
        Builds.SAME_SUIT,
        Lifts.ANYTHING,
        Fills.KINGS,
        Draws.ONTO_COLUMNS,
        Homes.TAKE_RUNS,
        dealt=(7,) * 7,
        face_down=(3,) * 4,
    )
    tips = (
        Text("Uncover the face-down cards first."),
        advice.ACES_BLOCK,
        advice.KEEP_THE_STOCK,
    )


class Alaska(ColumnGame):
    key, title = "alaska", Text("Alaska")
    about = About(Family.YUKON, skill=Skill.SOME)
    rules = Rules(
        Builds.SAME_SUIT,
        Lifts.ANYTHING,
        Fills.KINGS,
        both_ways=True,
        dealt=(1, 6, 7, 8, 9, 10, 11),
        face_down=range(7),
    )
    tips = (advice.FACE_DOWN_FIRST, advice.NEXT_TARGET)


class Moosehide(ColumnGame):
    key, title = "moosehide", Text("Moosehide")
    about = About(Family.YUKON, skill=Skill.SOME)
    rules = Rules(
        Builds.OTHER_SUIT,
        Lifts.ANYTHING,
        Fills.KINGS,
        dealt=(1, 6, 7, 8, 9, 10, 11),
        face_down=range(7),
    )
    tips = (advice.FACE_DOWN_FIRST, advice.NEXT_TARGET)


class AustralianPatience(ColumnGame):
    key, title = "australian", Text("Australian Patience")
    about = About(Family.YUKON, skill=Skill.SOME)
    rules = Rules(
        Builds.SAME_SUIT,
        Lifts.ANYTHING,
        Fills.KINGS,
        Draws.ONCE_THROUGH,
        Homes.GIVE_BACK,
        dealt=(4,) * 7,
    )
    tips = (advice.NEXT_TARGET, advice.REMEMBER_WASTE)


class Queenie(ColumnGame):
    key, title = "queenie", Text("Queenie")
    about = About(Family.YUKON, skill=Skill.MUCH)
    rules = Rules(
        Builds.OTHER_COLOUR, Lifts.ANYTHING, Fills.KINGS, Draws.ONTO_COLUMNS, dealt=range(1, 8)
    )
    tips = (advice.NEXT_TARGET, advice.BEFORE_A_DEAL)


class TenAcross(ColumnGame):
    key, title = "ten-across", Text("Ten Across")
    about = About(Family.YUKON, skill=Skill.SOME)
    rules = Rules(
        Builds.SAME_SUIT,
        Lifts.ANYTHING,
        Fills.KINGS,
        homes=Homes.TAKE_RUNS,
        dealt=(5,) * 10,
        face_down=(0, 1, 2, 3, 4, 4, 3, 2, 1, 0),
        cells=2,
    )
    tips = (advice.FACE_DOWN_FIRST, advice.SPARE_THE_CELLS)


class Wasp(ColumnGame):
    key, title = "wasp", Text("Wasp")
    about = About(Family.YUKON, skill=Skill.SOME)
    rules = Rules(
        Builds.SAME_SUIT,
        Lifts.ANYTHING,
        Fills.ANY_CARD,
        Draws.ONTO_COLUMNS,
        Homes.TAKE_RUNS,
        dealt=(7,) * 7,
        face_down=(3,) * 4 + (0,) * 3,
    )
    tips = (advice.EMPTY_EARLY, advice.KEEP_THE_STOCK)


class ThreeBlindMice(ColumnGame):
    key, title = "three-blind-mice", Text("Three Blind Mice")
    about = About(Family.YUKON, skill=Skill.SOME)
    first_lesson_deal = 17
    rules = Rules(
        Builds.SAME_SUIT,
        Lifts.ANYTHING,
        Fills.KINGS,
        homes=Homes.TAKE_RUNS,
        dealt=(5,) * 10,
        face_down=(0,) * 7 + (3,) * 3,
        reserve=1,
        reserve_piles=2,
    )
    tips = (advice.FACE_DOWN_FIRST, advice.ACES_BLOCK)
