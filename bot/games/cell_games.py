"""Games like FreeCell that build in suit."""

from dataclasses import replace

from bot.engine.about import About, Family, Skill
from bot.engine.column_game import ColumnGame
from bot.engine.column_rules import Builds, Fills, Lifts, Rules
from bot.games.freecell import FreeCell
from bot.text import Text


class BakersGame(ColumnGame):
    key, title = "bakers-game", Text("Baker's Game")
    about = About(Family.CELLS, 6, Skill.MUCH, 75, names=("bakers",))
    rules = replace(FreeCell.rules, builds=Builds.SAME_SUIT)
    remarks = (Text("Its deal numbers give the same cards as FreeCell's."),)
    tips = (
        Text("Each card can go on only one other card, so a card in a cell may wait a long time."),
        Text("Empty a column before you fill the last cell."),
    )


class EightOff(ColumnGame):
    key, title = "eight-off", Text("Eight Off")
    about = About(Family.CELLS, 5, Skill.MUCH, 95, or_more=True, names=("8 off",))
    has_easy_deals = True
    rules = Rules(Builds.SAME_SUIT, Lifts.BY_ROOM, Fills.KINGS, dealt=(6,) * 8, cells=8)
    tips = (
        Text("Start where the four cards in the cells can come out."),
        Text("Keep a few cells free, because empty columns do not help you move longer runs."),
    )


class Seahaven(ColumnGame):
    key, title = "seahaven", Text("Seahaven Towers")
    about = About(Family.CELLS, 6, Skill.MUCH, 75, or_more=True, names=("towers",))
    rules = Rules(Builds.SAME_SUIT, Lifts.BY_ROOM, Fills.KINGS, dealt=(5,) * 10, cells=4)
    tips = (
        Text("Before you fill a cell, plan how to empty it again."),
        Text("Empty a column when a king is ready for it."),
        Text("Beware of a card that lies on a lower one of its own suit."),
    )
