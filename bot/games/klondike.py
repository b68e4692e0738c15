"""Klondike, with standard or Vegas scoring, and the games like it."""

from dataclasses import replace
from types import MappingProxyType

from bot.engine.about import About, Family, Skill
from bot.engine.column_game import ColumnGame
from bot.engine.column_rules import Builds, Fills, Homes, Lifts, Rules, StartsHome
from bot.engine.column_scores import KLONDIKE, VEGAS
from bot.engine.draws import Draws
from bot.games import advice
from bot.text import Text


class Klondike(ColumnGame):
    key, title, name = "klondike-draw1", Text("Klondike · Draw 1"), Text("Klondike")
    about = About(
        Family.KLONDIKE,
        skill=Skill.SOME,
        published=90,
        names=("klondike", "patience", "solitaire", "klondike 1", "turn 1", "classic"),
        is_well_known=True,
    )
    has_easy_deals = True
    rules = Rules(
        Builds.OTHER_COLOUR,
        Lifts.RUN,
        Fills.KINGS,
        Draws.FOR_EVER,
        Homes.GIVE_BACK,
        dealt=range(1, 8),
        face_down=range(7),
        scores=KLONDIKE,
    )
    tips = (
        Text("Start with Draw 1 while you are learning."),
        Text("Send aces and twos home."),
        advice.TURN_UP,
        advice.LONGEST_FIRST,
        advice.KING_READY,
    )
    sections = MappingProxyType(
        {
            Text("Draw 1 or Draw 3"): Text(
                "In Draw 1, you can reach every card in the stock. In Draw 3, you reach only "
                "every third card, but playing one changes which cards you reach on the next "
                "pass."
            ),
            Text("Vegas"): Text(
                "Passes are limited. You pay $52 for the deck, and get $5 for "
                "each card home, so eleven make a profit. It is only a score: nothing is staked."
            ),
            Text("Compared with FreeCell"): Text(
                "FreeCell shows every card and has no stock, so nearly every deal "
                "can be won by planning. Klondike hides most, and some deals cannot be won at all."
            ),
        }
    )


class KlondikeDraw3(Klondike):
    key, title = "klondike-draw3", Text("Klondike · Draw 3")
    about = About(
        Family.KLONDIKE,
        skill=Skill.SOME,
        published=82,
        names=("klondike 3", "turn 3"),
        is_well_known=True,
    )
    rules = replace(Klondike.rules, turn=3)


class KlondikeThreePasses(Klondike):
    key, title = "klondike-draw3-3pass", Text("Klondike · Draw 3, three passes")
    about = About(Family.KLONDIKE, skill=Skill.SOME)
    has_easy_deals = False
    rules = replace(Klondike.rules, draws=Draws.THREE_TIMES, turn=3)


class Vegas(Klondike):
    key, title = "vegas-1pass", Text("Vegas · One pass")
    about = About(Family.KLONDIKE, skill=Skill.LITTLE, names=("vegas",))
    has_easy_deals = False
    rules = replace(Klondike.rules, draws=Draws.ONCE_THROUGH, turn=3, scores=VEGAS)


class VegasThreePasses(Vegas):
    key, title = "vegas-3pass", Text("Vegas · Three passes")
    about = About(Family.KLONDIKE, skill=Skill.LITTLE, names=("vegas 3",))
    rules = replace(Vegas.rules, draws=Draws.THREE_TIMES)


class VegasDraw1(Vegas):
    key, title = "vegas-draw1", Text("Vegas · Draw 1")
    about = About(Family.KLONDIKE, skill=Skill.LITTLE)
    rules = replace(Vegas.rules, turn=1)


class DoubleKlondike(ColumnGame):
    key, title = "double-klondike", Text("Double Klondike")
    about = About(Family.KLONDIKE, skill=Skill.SOME, names=("gargantua",))
    rules = Rules(
        Builds.OTHER_COLOUR,
        Lifts.RUN,
        Fills.KINGS,
        Draws.FOR_EVER,
        Homes.GIVE_BACK,
        dealt=range(1, 10),
        face_down=range(9),
        decks=2,
    )
    tips = (
        advice.LONGEST_FIRST,
        Text("Play from the stock when that lets a column's card move."),
    )


class Westcliff(ColumnGame):
    key, title = "westcliff", Text("Westcliff")
    about = About(Family.KLONDIKE, skill=Skill.SOME)
    rules = Rules(
        Builds.OTHER_COLOUR,
        Lifts.RUN,
        Fills.ANY_CARD,
        Draws.ONCE_THROUGH,
        dealt=(3,) * 10,
        face_down=(2,) * 10,
    )
    tips = (advice.TURN_UP, advice.SAVE_A_SPACE)


class ThumbAndPouch(ColumnGame):
    key, title = "thumb-and-pouch", Text("Thumb and Pouch")
    about = About(Family.KLONDIKE, skill=Skill.SOME)
    rules = Rules(
        Builds.OTHER_SUIT,
        Lifts.RUN,
        Fills.ANY_CARD,
        Draws.ONCE_THROUGH,
        Homes.GIVE_BACK,
        dealt=range(1, 8),
        face_down=range(7),
    )
    tips = (advice.LONGEST_FIRST, advice.SAVE_A_SPACE)


class Whitehead(ColumnGame):
    key, title = "whitehead", Text("Whitehead")
    about = About(Family.KLONDIKE, skill=Skill.MUCH)
    rules = Rules(
        Builds.SAME_COLOUR,
        Lifts.RUN_IN_SUIT,
        Fills.ANY_CARD,
        Draws.ONCE_THROUGH,
        Homes.GIVE_BACK,
        dealt=range(1, 8),
    )
    tips = (advice.STAY_IN_SUIT, advice.SAVE_A_SPACE)


class Smokey(ColumnGame):
    key, title = "smokey", Text("Smokey")
    about = About(Family.KLONDIKE, skill=Skill.SOME)
    rules = Rules(
        Builds.SAME_COLOUR,
        Lifts.RUN_IN_SUIT,
        Fills.KINGS,
        Draws.THREE_TIMES,
        Homes.GIVE_BACK,
        dealt=range(1, 8),
        face_down=range(7),
    )
    tips = (advice.STAY_IN_SUIT, advice.KING_READY)


class Trigon(ColumnGame):
    key, title = "trigon", Text("Trigon")
    about = About(Family.KLONDIKE, skill=Skill.LITTLE, published=16.0)
    rules = Rules(
        Builds.SAME_SUIT,
        Lifts.RUN,
        Fills.KINGS,
        Draws.FOR_EVER,
        dealt=range(1, 8),
        face_down=range(7),
    )
    tips = (advice.TURN_UP, advice.KING_READY)


class Saratoga(ColumnGame):
    key, title = "saratoga", Text("Saratoga")
    about = About(Family.KLONDIKE, skill=Skill.MUCH, names=("thoughtful",))
    rules = Rules(
        Builds.OTHER_COLOUR,
        Lifts.RUN,
        Fills.KINGS,
        Draws.FOR_EVER,
        Homes.GIVE_BACK,
        dealt=range(1, 8),
        turn=3,
    )
    tips = (advice.NEXT_PASS, advice.KING_READY)


class ThirtySix(ColumnGame):
    key, title = "thirty-six", Text("Thirty-Six")
    about = About(Family.KLONDIKE, skill=Skill.MUCH, published=94.7)
    rules = Rules(Builds.ANY_SUIT, Lifts.RUN, Fills.ANY_CARD, Draws.ONCE_THROUGH, dealt=(6,) * 6)
    tips = (advice.FIND_LOW_CARDS, advice.EMPTY_EARLY)


class GoldMine(ColumnGame):
    key, title = "gold-mine", Text("Gold Mine")
    about = About(Family.KLONDIKE, skill=Skill.LITTLE)
    rules = Rules(
        Builds.OTHER_COLOUR,
        Lifts.RUN,
        Fills.ANY_CARD,
        Draws.ONCE_THROUGH,
        Homes.GIVE_BACK,
        dealt=(0,) * 7,
        turn=3,
    )
    tips = (
        advice.SAVE_A_SPACE,
        Text("Start the columns with high cards, which leave room to build."),
    )


class BlindAlleys(ColumnGame):
    key, title = "blind-alleys", Text("Blind Alleys")
    about = About(Family.KLONDIKE, skill=Skill.SOME)
    rules = Rules(
        Builds.OTHER_COLOUR,
        Lifts.RUN,
        Fills.ANY_CARD,
        Draws.TWICE,
        Homes.GIVE_BACK,
        dealt=(3,) * 6,
        face_down=(2,) * 6,
        starts_home=StartsHome.ACES,
    )
    tips = (advice.TURN_UP, advice.SAVE_A_SPACE)


class AliBaba(ColumnGame):
    key, title = "ali-baba", Text("Ali Baba")
    about = About(Family.KLONDIKE, skill=Skill.SOME)
    rules = Rules(
        Builds.SAME_SUIT,
        Lifts.RUN,
        Fills.ANY_CARD,
        Draws.FOR_EVER,
        Homes.GIVE_BACK,
        dealt=(4,) * 10,
        starts_home=StartsHome.ACES,
    )
    tips = (advice.OWN_SUIT, advice.EMPTY_EARLY)


class BigHarp(ColumnGame):
    key, title = "big-harp", Text("Big Harp")
    about = About(Family.KLONDIKE, skill=Skill.SOME, names=("harp",))
    rules = Rules(
        Builds.OTHER_COLOUR,
        Lifts.RUN,
        Fills.ANY_CARD,
        Draws.ONCE_THROUGH,
        Homes.GIVE_BACK,
        dealt=(10, 9, 8, 7, 6, 5, 4, 3, 2, 1),
        face_down=(9, 8, 7, 6, 5, 4, 3, 2, 1, 0),
        decks=2,
    )
    tips = (advice.TURN_UP, advice.REMEMBER_WASTE)


class ThievesOfEgypt(ColumnGame):
    key, title = "thieves-of-egypt", Text("Thieves of Egypt")
    about = About(Family.KLONDIKE, skill=Skill.SOME, names=("upside-down pyramid",))
    rules = Rules(
        Builds.OTHER_COLOUR,
        Lifts.RUN,
        Fills.KINGS,
        Draws.TWICE,
        Homes.GIVE_BACK,
        dealt=(1, 3, 5, 7, 9, 10, 8, 6, 4, 2),
        decks=2,
    )
    tips = (advice.FIND_LOW_CARDS, advice.KING_READY)


class LadyJane(ColumnGame):
    key, title = "lady-jane", Text("Lady Jane")
    about = About(Family.KLONDIKE, skill=Skill.MUCH)
    rules = Rules(
        Builds.ANY_SUIT,
        Lifts.RUN_IN_SUIT,
        Fills.ANY_CARD,
        Draws.TWICE,
        Homes.GIVE_BACK,
        dealt=range(1, 11),
        turn=3,
        decks=2,
    )
    tips = (advice.BUILD_IN_SUIT, advice.SORT_IN_A_SPACE)
