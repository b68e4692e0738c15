"""Canfield."""

from bot.engine.about import About, Family, Skill
from bot.engine.column_game import ColumnGame
from bot.engine.column_rules import Builds, Fills, Lifts, Rules, StartsHome
from bot.engine.column_scores import CANFIELD
from bot.engine.draws import Draws
from bot.text import Text


class Canfield(ColumnGame):
    key, title = "canfield", Text("Canfield")
    about = About(Family.KLONDIKE, 5, Skill.SOME, 71, names=("demon",))
    has_easy_deals = True
    rules = Rules(
        Builds.OTHER_COLOUR,
        Lifts.RUN,
        Fills.RESERVE,
        Draws.FOR_EVER,
        dealt=(1,) * 4,
        turn=3,
        reserve=13,
        starts_home=StartsHome.ONE_CARD,
        scores=CANFIELD,
    )
    tips = (
        Text("The reserve decides the game: play from it before the waste."),
        Text("Joining two columns brings a card out of the reserve."),
        Text("Each card taken from the waste changes which ones the next pass shows."),
    )
