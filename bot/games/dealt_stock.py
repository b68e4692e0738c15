"""Games whose stock is dealt onto the columns or the reserve."""

from bot.engine.about import About, Family, Skill
from bot.engine.column_game import ColumnGame
from bot.engine.column_rules import Builds, Fills, Homes, Lifts, Rules, Sinks, StartsHome
from bot.engine.draws import Draws
from bot.games import advice
from bot.text import Text


class Gypsy(ColumnGame):
    key, title = "gypsy", Text("Gypsy")
    about = About(Family.DEALT, skill=Skill.MUCH, names=("gipsy",))
    rules = Rules(
        Builds.OTHER_COLOUR,
        Lifts.RUN,
        Fills.ANY_CARD,
        Draws.ONTO_COLUMNS,
        Homes.GIVE_BACK,
        dealt=(3,) * 8,
        face_down=(2,) * 8,
        decks=2,
    )
    tips = (
        advice.BEFORE_A_DEAL,
        Text("Send low cards home before a deal buries them. They can come back."),
    )


class Easthaven(ColumnGame):
    key, title = "easthaven", Text("Easthaven")
    about = About(Family.DEALT, skill=Skill.SOME, names=("east haven",))
    has_easy_deals = True
    rules = Rules(
        Builds.OTHER_COLOUR,
        Lifts.RUN,
        Fills.ANY_CARD,
        Draws.ONTO_COLUMNS,
        Homes.GIVE_BACK,
        dealt=(3,) * 7,
        face_down=(2,) * 7,
    )
    tips = (
        Text("Turn up all that you can before each deal."),
        Text("An empty column is the way to get a king off the cards under it."),
    )


class AgnesBernauer(ColumnGame):
    key, title = "agnes-bernauer", Text("Agnes Bernauer")
    about = About(Family.DEALT, skill=Skill.SOME)
    rules = Rules(
        Builds.OTHER_COLOUR,
        Lifts.RUN,
        Fills.KINGS,
        Draws.ONTO_RESERVE,
        dealt=range(1, 8),
        reserve=1,
        reserve_piles=7,
        starts_home=StartsHome.ONE_CARD,
    )
    tips = (advice.BEFORE_A_DEAL, advice.RESERVE_BEFORE_A_DEAL)


class Bristol(ColumnGame):
    key, title = "bristol", Text("Bristol")
    about = About(Family.DEALT, skill=Skill.SOME)
    rules = Rules(
        Builds.ANY_SUIT,
        Lifts.ONE_CARD,
        Fills.NOTHING,
        Draws.ONTO_RESERVE,
        Homes.ANY_SUIT,
        dealt=(3,) * 8,
        reserve=1,
        reserve_piles=3,
        sinks=Sinks.KINGS,
    )
    tips = (advice.NO_REFILL, advice.RESERVE_BEFORE_A_DEAL)


class Nomad(ColumnGame):
    key, title = "nomad", Text("Nomad")
    about = About(Family.DEALT, skill=Skill.MUCH)
    rules = Rules(
        Builds.OTHER_COLOUR,
        Lifts.RUN,
        Fills.ANY_CARD,
        Draws.ONTO_COLUMNS,
        Homes.GIVE_BACK,
        dealt=(4,) * 8,
        decks=2,
        cells=1,
    )
    tips = (advice.BEFORE_A_DEAL, advice.SPARE_THE_CELLS)


class Blockade(ColumnGame):
    key, title = "blockade", Text("Blockade")
    about = About(Family.DEALT, skill=Skill.SOME)
    rules = Rules(
        Builds.SAME_SUIT,
        Lifts.RUN,
        Fills.WASTE,
        Draws.ONTO_COLUMNS,
        Homes.GIVE_BACK,
        dealt=(1,) * 12,
        decks=2,
    )
    tips = (
        advice.BEFORE_A_DEAL,
        Text("Each column that you empty brings a card from the stock, and buries nothing."),
    )
