"""FreeCell, and the other games with cells and no stock."""

from dataclasses import replace
from types import MappingProxyType

from bot.engine.about import About, Family, Skill
from bot.engine.column_game import ColumnGame
from bot.engine.column_rules import Builds, Fills, Homes, Lifts, Rules, Sinks, StartsHome
from bot.games import advice
from bot.text import Text


class FreeCell(ColumnGame):
    key, title = "freecell", Text("FreeCell")
    about = About(Family.CELLS, skill=Skill.MUCH, published=99, is_well_known=True)
    has_easy_deals = True
    rules = Rules(
        Builds.OTHER_COLOUR,
        Lifts.BY_ROOM,
        Fills.ANY_CARD,
        dealt=(7, 7, 7, 7, 6, 6, 6, 6),
        cells=4,
        microsoft_deals=True,
    )
    tips = (
        advice.FIND_LOW_CARDS,
        advice.SPARE_THE_CELLS,
        Text("An empty column is worth more than a cell."),
    )
    sections = MappingProxyType(
        {
            Text("Deal numbers"): Text(
                "They are Microsoft's, so 617 is hard and 11982 cannot be won."
            )
        }
    )


class BakersGame(ColumnGame):
    key, title = "bakers-game", Text("Baker's Game")
    about = About(Family.CELLS, skill=Skill.MUCH, published=75, names=("bakers",))
    rules = replace(FreeCell.rules, builds=Builds.SAME_SUIT)
    remarks = (Text("Its deal numbers give the same cards as FreeCell's."),)
    tips = (
        Text("Each card can go on only one other card, so a card in a cell may wait a long time."),
        Text("Empty a column before you fill the last cell."),
    )


class EightOff(ColumnGame):
    key, title = "eight-off", Text("Eight Off")
    about = About(Family.CELLS, skill=Skill.MUCH, names=("8 off",))
    has_easy_deals = True
    rules = Rules(Builds.SAME_SUIT, Lifts.BY_ROOM, Fills.KINGS, dealt=(6,) * 8, cells=8)
    tips = (
        advice.FULL_CELLS,
        Text("Keep a few cells free, because empty columns do not help you move longer runs."),
    )


class Seahaven(ColumnGame):
    key, title = "seahaven", Text("Seahaven Towers")
    about = About(Family.CELLS, skill=Skill.MUCH, names=("towers",))
    rules = Rules(Builds.SAME_SUIT, Lifts.BY_ROOM, Fills.KINGS, dealt=(5,) * 10, cells=4)
    tips = (
        Text("Before you fill a cell, plan how to empty it again."),
        Text("Empty a column when a king is ready for it."),
        advice.OWN_SUIT,
    )


class ForeCell(ColumnGame):
    key, title = "forecell", Text("ForeCell")
    about = About(Family.CELLS, skill=Skill.MUCH, published=85.6)
    rules = Rules(Builds.OTHER_COLOUR, Lifts.BY_ROOM, Fills.KINGS, dealt=(6,) * 8, cells=4)
    tips = (advice.KING_READY, advice.FULL_CELLS)


class Penguin(ColumnGame):
    key, title = "penguin", Text("Penguin")
    about = About(Family.CELLS, skill=Skill.MUCH)
    rules = Rules(
        Builds.SAME_SUIT,
        Lifts.RUN,
        Fills.KINGS,
        dealt=(7,) * 7,
        cells=7,
        starts_home=StartsHome.THREE_CARDS,
        sinks=Sinks.BASE,
    )
    tips = (
        advice.SPARE_THE_CELLS,
        Text("Clear the first column early: the card at its back starts the last foundation."),
    )


class DoubleFreeCell(ColumnGame):
    key, title = "double-freecell", Text("Double FreeCell")
    about = About(Family.CELLS, skill=Skill.MUCH)
    rules = Rules(
        Builds.OTHER_COLOUR,
        Lifts.BY_ROOM,
        Fills.ANY_CARD,
        homes=Homes.GIVE_BACK,
        dealt=(11,) * 4 + (10,) * 6,
        decks=2,
        cells=8,
    )
    tips = (advice.FIND_LOW_CARDS, advice.SPARE_THE_CELLS)
