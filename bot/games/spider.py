"""Spider, with one, two or four suits."""

from dataclasses import replace

from bot.engine.about import About, Family, Skill
from bot.engine.column_game import ColumnGame
from bot.engine.column_rules import Builds, Fills, Homes, Lifts, Rules
from bot.engine.column_scores import SPIDER
from bot.engine.draws import Draws
from bot.text import Text


class Spider(ColumnGame):
    key, title, name = "spider-4suit", Text("Spider · Four suits"), Text("Spider")
    about = About(Family.SPIDER, 20, Skill.MUCH, 99, names=("spider 4", "4 suit spider"))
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
        Text("Build in suit when you can, and otherwise from the high cards down."),
        Text("Work to empty a column, and use it to sort the others."),
        Text("Make every useful move before you deal."),
    )


class TwoSuitSpider(Spider):
    key, title = "spider-2suit", Text("Spider · Two suits")
    about = About(Family.SPIDER, 14, Skill.MUCH, 99, names=("spider 2", "2 suit spider"))
    rules = replace(Spider.rules, suits="HS")


class OneSuitSpider(Spider):
    key, title = "spider-1suit", Text("Spider · One suit")
    about = About(Family.SPIDER, 11, Skill.MUCH, 99, names=("spider 1", "1 suit spider", "spider"))
    has_easy_deals = True
    rules = replace(Spider.rules, suits="S")
