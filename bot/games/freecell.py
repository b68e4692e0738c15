"""FreeCell, with Microsoft's deal numbers."""

from types import MappingProxyType

from bot.engine.about import About, Family, Skill
from bot.engine.column_game import ColumnGame
from bot.engine.column_rules import Builds, Fills, Lifts, Rules
from bot.text import Text


class FreeCell(ColumnGame):
    key, title = "freecell", Text("FreeCell")
    about = About(Family.CELLS, 6, Skill.MUCH, 99)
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
        Text("Find the aces and twos, and plan how to free them before you move."),
        Text("Fill a cell only when you know how its card will leave."),
        Text("An empty column is worth more than a cell."),
    )
    sections = MappingProxyType(
        {
            Text("Deal numbers"): Text(
                "They are Microsoft's, so 617 is hard and 11982 cannot be won."
            )
        }
    )
