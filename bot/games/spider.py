"""Spider, with one, two or four suits, and the games like it."""

from dataclasses import replace

from bot.engine.about import About, Family, Skill
from bot.engine.column_game import ColumnGame
from bot.engine.column_rules import Builds, Fills, Homes, Lifts, Rules
from bot.engine.column_scores import SPIDER
from bot.engine.draws import Draws
from bot.games import advice
from bot.text import Text


class Spider(ColumnGame):
    key, title, name = "spider-4suit", Text("Spider · Four suits"), Text("Spider")
    about = About(
        Family.SPIDER,
        skill=Skill.MUCH,
        published=99,
        names=("spider 4", "4 suit spider"),
        is_well_known=True,
    )
    card_shape = 1.6
    rules = Rules(
        Builds.ANY_SUIT,
        Lifts.RUN_IN_SUIT,
        Fills.ANY_CARD,
        Draws.ONTO_FULL_COLUMNS,
        Homes.TAKE_RUNS,
        dealt=(6,) * 4 + (5,) * 6,
        face_down=(5,) * 4 + (4,) * 6,
        decks=2,
        scores=SPIDER,
    )
    tips = (
        Text("Learn on one suit. Two are hard, and four are very hard."),
        advice.BUILD_IN_SUIT,
        advice.SORT_IN_A_SPACE,
        advice.BEFORE_A_DEAL,
    )


class TwoSuitSpider(Spider):
    key, title = "spider-2suit", Text("Spider · Two suits")
    about = About(
        Family.SPIDER,
        skill=Skill.MUCH,
        published=99,
        names=("spider 2", "2 suit spider"),
        is_well_known=True,
    )
    rules = replace(Spider.rules, suits="HS")


class OneSuitSpider(Spider):
    key, title = "spider-1suit", Text("Spider · One suit")
    about = About(
        Family.SPIDER,
        skill=Skill.MUCH,
        published=99,
        names=("spider 1", "1 suit spider", "spider"),
        is_well_known=True,
    )
    has_easy_deals = True
    rules = replace(Spider.rules, suits="S")


class Spiderette(ColumnGame):
    key, title = "spiderette", Text("Spiderette")
    about = About(Family.SPIDER, skill=Skill.SOME)
    rules = Rules(
        Builds.ANY_SUIT,
        Lifts.RUN_IN_SUIT,
        Fills.ANY_CARD,
        Draws.ONTO_COLUMNS,
        Homes.TAKE_RUNS,
        dealt=range(1, 8),
        face_down=range(7),
    )
    tips = (
        advice.BUILD_IN_SUIT,
        Text("The short columns on the left are the easiest to empty."),
    )


class SimpleSimon(ColumnGame):
    key, title = "simple-simon", Text("Simple Simon")
    about = About(Family.SPIDER, skill=Skill.MUCH, names=("simon",))
    rules = Rules(
        Builds.ANY_SUIT,
        Lifts.RUN_IN_SUIT,
        Fills.ANY_CARD,
        homes=Homes.TAKE_RUNS,
        dealt=(8, 8, 8, 7, 6, 5, 4, 3, 2, 1),
    )
    tips = (
        Text("Empty the short columns on the right, and use them to sort the others."),
        advice.STAY_IN_SUIT,
    )


class WillOTheWisp(ColumnGame):
    key, title = "will-o-the-wisp", Text("Will o' the Wisp")
    about = About(Family.SPIDER, skill=Skill.SOME, published=99.9)
    rules = Rules(
        Builds.ANY_SUIT,
        Lifts.RUN_IN_SUIT,
        Fills.ANY_CARD,
        Draws.ONTO_COLUMNS,
        Homes.TAKE_RUNS,
        dealt=(3,) * 7,
        face_down=(2,) * 7,
    )
    tips = (advice.BUILD_IN_SUIT, advice.BEFORE_A_DEAL)


class MrsMop(ColumnGame):
    key, title = "mrs-mop", Text("Mrs. Mop")
    about = About(Family.SPIDER, skill=Skill.MUCH, published=98.0)
    rules = Rules(
        Builds.ANY_SUIT,
        Lifts.RUN_IN_SUIT,
        Fills.ANY_CARD,
        homes=Homes.TAKE_RUNS,
        dealt=(8,) * 13,
        decks=2,
    )
    tips = (advice.SORT_IN_A_SPACE, advice.STAY_IN_SUIT)


class BlackWidow(ColumnGame):
    key, title = "black-widow", Text("Black Widow")
    about = About(Family.SPIDER, skill=Skill.MUCH, names=("scarab",))
    rules = Rules(
        Builds.ANY_SUIT,
        Lifts.RUN,
        Fills.ANY_CARD,
        Draws.ONTO_FULL_COLUMNS,
        Homes.TAKE_RUNS,
        dealt=(6, 5, 5, 6, 5, 5, 6, 5, 5, 6),
        face_down=(5, 4, 4, 5, 4, 4, 5, 4, 4, 5),
        decks=2,
    )
    tips = (advice.SORT_IN_A_SPACE, advice.BEFORE_A_DEAL)
